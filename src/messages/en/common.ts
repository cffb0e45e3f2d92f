// Words that several pages share.
export const common = {
  "common.tinsel": "Tinsel",
} as const;

// Words that several pages share.
export const common = {
  "common.tinsel": "Tinsel",
  "common.listMiddle": "{others}, {next}",
  "common.listEnd": "{others} and {last}",
  "common.ordinal": { ordinal: true, one: "{count}st", two: "{count}nd", few: "{count}rd", other: "{count}th" },
} as const;

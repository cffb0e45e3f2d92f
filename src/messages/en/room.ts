// What a room says: its refusals, its games' verdicts, and awards.
export const room = {
  "refusal.notHost": "Only a host can do that.",
} as const;

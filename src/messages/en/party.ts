// The home page, and the lobby, rounds and podium on a phone and a TV.
export const party = {
  "party.start": "Start",
} as const;

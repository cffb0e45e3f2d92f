// Solo play, profiles, leaderboards and leagues.
export const solo = {
  "solo.leagues": "Leagues",
} as const;

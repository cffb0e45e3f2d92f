// The party games' own screens.
export const games = {
  "game.spelling-test.name": "Spelling test",
} as const;

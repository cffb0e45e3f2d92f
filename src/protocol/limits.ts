export const LIMITS = {
  playersPerRoom: 50,
  tvsPerRoom: 10,
  /** How many looks a player can pick from. */
  looks: 200,
  nameLength: 20,
  frameBytes: 4 * 1024,
  framesPerSecond: 20,
  frameBurst: 40,
  reactionsPerSecond: 1,
  reactionBurst: 5,
  bonusWordsPerRound: 20,
  bodyBytes: 16 * 1024,
  packBytes: 128 * 1024,
  /** Of a workbook or a document, which the editor turns into text. */
  documentBytes: 10 * 1024 * 1024,
  packWords: 500,
  packWordMaxLetters: 24,
  otherSpellings: 3,
  listLines: 3000,
  listsPerRoom: 60,
  listNameLength: 60,
  listColumns: 20,
  hintLength: 120,
  testTries: 5,
  /** Of one wrong spelling, as a report keeps it. */
  typedLength: 60,
  /** Of tests and homework. */
  reportsPerRoom: 400,
  scrambleReports: 100,
  classPupils: 300,
  /** Missed words that come back in one homework. */
  reviewWords: 5,
  homeworkPupils: 300,
  /** At once, in one game, or in one homework. */
  namesPerDevice: 6,
  marksPerReply: 50_000,
  savedWords: 5000,
  leagueNameLength: 40,
  leagueMembers: 50,
  leaguesPerProfile: 10,
} as const;

export const TOKEN_PATTERN = /^[A-Za-z0-9_-]{22,128}$/;

import { afterAll, beforeAll, expect, test } from "vitest";
import { puzzleView, withAttempt } from "../../../src/games/kit/puzzles.ts";
import { GAMES } from "../../../src/games/registry.ts";
import { format } from "../../../src/protocol/migrations.ts";
import { Party } from "./party.ts";
import { SECOND } from "./world.ts";

/** Unlike any game that ships: each player writes two words of their own, then all vote, and votes are the points. */
const writeAndVote = {
  options: {},
  format: format("round"),
  canPlay: () => true,
  learnPace: (_, { pace }) => ({ ms: 1, weight: (pace?.weight ?? 0) + 1 }),
  commands: {
    "rub-out": { fields: {}, run: ({ round, playerId }) => ({ round: withAttempt(round, playerId, { state: [] }) }) },
  },
  supply: () => Number.POSITIVE_INFINITY,
  deal: () => ({ seconds: 45, shared: { stage: "write", wordsEach: 2 } }),
  assign: ({ id, level, pace }) => ({ id, playerIds: [], level, puzzle: { roundsPlayed: pace?.weight ?? 0 } }),
  nextStage({ shared, attempts }) {
    const written = Object.entries(attempts).map(([id, { state }]) => [state.join(" "), id]);
    if (shared.stage === "write")
      return { seconds: 20, shared: { stage: "vote", authors: Object.fromEntries(written) } };
  },
  cards: () => [],
  judge({ round }, { answer }, words = []) {
    const state = [...words, answer];
    return { correct: round.shared.stage === "vote", finished: state.length >= (round.shared.wordsEach ?? 1), state };
  },
  score({ shared, attempts }) {
    const points = {};
    for (const id of Object.values(shared.authors ? attempts : {}).map(({ state }) => shared.authors[state[0]]))
      points[id] = 7 + (points[id] ?? 0);
    return { placements: [], points, isProvisional: true };
  },
  view: puzzleView({
    puzzle: ({ round: { shared } }) => ({ stage: shared.stage, choices: Object.keys(shared.authors ?? {}) }),
    own: ({ puzzle }, words = []) => ({ ...puzzle, wordNumber: words.length + 1 }),
    reveal: () => ({ answer: "" }),
  }),
  botMove: ({ round }) => ({ answer: Object.keys(round.shared.authors ?? { beep: 1 })[0], afterMs: SECOND }),
};

const shipped = GAMES.ghotidle;
beforeAll(() => Object.assign(GAMES, { ghotidle: writeAndVote }));
afterAll(() => Object.assign(GAMES, { ghotidle: shipped }));

const settings = { gameType: "ghotidle", totalQuestions: 2 };

test("a game has its own commands, puzzles for each player, stages and scoring, with no help from the room", () => {
  const party = new Party({ levels: ["teen", "teen"], settings }).start();
  const [ann, bob] = party.phones;
  expect(party.tv.challenge.words.map(({ playerIds }) => playerIds)).toEqual([[ann.id], [bob.id]]);

  ann.answer("read");
  ann.inRound("rub-out");
  ann.answer("red");
  expect([ann.challenge.wordNumber, bob.challenge.wordNumber]).toEqual([2, 1]);
  ann.answer("hat");
  bob.answer("owl");
  party.reloadState();
  party.wait(45 * SECOND);
  const late = party.addPhone("Late");
  const voting = { stage: "vote", choices: ["red hat", "owl"], questionNumber: 1, durationMs: 20 * SECOND };
  for (const phone of [ann, bob, late]) {
    expect(phone.challenge).toMatchObject({ ...voting, finished: false });
    phone.answer(phone === ann ? "owl" : "red hat");
  }
  expect(party.tv.results.points).toEqual({ [ann.id]: 14, [bob.id]: 7, [late.id]: 0 });

  party.tv.do("end");
  party.reloadState();
  const newcomer = party.addPhone("New");
  party.start();
  expect([ann.challenge.roundsPlayed, newcomer.challenge.roundsPlayed]).toEqual([1, 0]);
});

test("the preview's bots play each of its stages", () => {
  const party = new Party({ preview: true, levels: ["teen"], settings }).start();
  party.wait(46 * SECOND);
  expect(party.tv.challenge.words[0]).toMatchObject({ stage: "vote", choices: ["beep beep"] });
  expect(party.tv.seen("progress")).toMatchObject({ answered: 2, total: 3 });
});

import { format } from "../../protocol/migrations.ts";
import { wordNumberSchema } from "../../protocol/schemas/commands.ts";
import type { GameRules } from "../game-rules.ts";
import { scoreByPlace } from "../kit/by-level.ts";
import { ON } from "../kit/options.ts";
import { allowingForLuck, learnPace, paceMsOf, paceOf, runLengthFor } from "../kit/pace.ts";
import { puzzleView } from "../kit/puzzles.ts";
import { tileWords } from "../scramble/deal.ts";
import { fallTimesMs, judge, laneOf, stuckAtMs, swap, withNextWord } from "./lane.ts";
import { featsOf, views } from "./views.ts";
import { lengthsIn, packFor, type Race, wordsOf } from "./words.ts";

const SECONDS = 60;
/** A bot takes between these shares of a word's expected time. */
const BOT_TAKES = { from: 0.6, to: 1.5 };

/** Each player has a lane, whose assignment has the player's own id. */
export const sleighRace: GameRules<Race> = {
  options: { hints: ON, tiles: ON },
  format: format("Sleigh Race round"),
  night: { kind: "finale", rounds: 1, mostRounds: 1, minutes: () => 1 },
  keepsAttempts: true,
  canPlay: () => true,
  turnKind: () => "timed",

  // Words come back, newly scrambled, once all have been seen.
  supply: ({ pack }) => (tileWords(pack).length > 0 ? Number.POSITIVE_INFINITY : 0),

  deal({ players, rounds, isBrief }) {
    // A pace that only single words have taught is too rough for a whole game of races.
    const warmUp = !isBrief && rounds.length === 0 && players.some((player) => paceOf(player)?.bestMs === undefined);
    return { seconds: SECONDS, shared: { warmUp }, warmUp: warmUp || undefined };
  },

  assign(player, round, context) {
    const { id, level, language, headStart } = player;
    const guided = player.notReading || undefined;
    const { deck, words } = packFor(context, { guided, language });
    const [paceMs, bestMs] = [paceMsOf(player), paceOf(player)?.bestMs];
    const runMs = ((context.clock.durationMs ?? SECONDS * 1000) / 2) * (1 - (headStart ?? 0));
    const { usual, longest } = lengthsIn(words, level);
    const runLength = round.shared?.warmUp ? null : runLengthFor(paceMs, runMs, usual, longest);
    const assignment = {
      id,
      playerIds: [],
      level,
      puzzle: { deck, paceMs: Math.round(paceMs), bestMs, runLength, guided, language, headStart },
    };
    const leftMs = Math.round(allowingForLuck(runMs, runLength ?? 1, context.players.length));
    const start = { past: [], distance: headStart ?? 0, leftMs, samples: { totalMs: 0, count: 0 } };
    const state = withNextWord(start, assignment, round, context);
    return state && { ...assignment, state };
  },

  cards: (context) => wordsOf(laneOf(context)).map((key) => ({ deck: context.puzzle.deck, key })),
  judge,
  commands: { "swap-word": { fields: { wordNumber: wordNumberSchema }, run: swap } },

  timers: {
    dueAtMs: ({ round }) =>
      Object.values(round.attempts).flatMap(({ state: lane, finished }) =>
        lane && !finished ? [stuckAtMs(lane), ...fallTimesMs(lane, round)] : [],
      ),
  },

  score: ({ solverIds, attempts }) => ({
    ...scoreByPlace(solverIds),
    distances: Object.fromEntries(Object.entries(attempts).map(([id, { state }]) => [id, state?.distance ?? 0])),
  }),

  learnPace(context, player) {
    const { guided } = context.puzzle;
    const pace = learnPace(paceOf({ ...player, notReading: guided }), laneOf(context).samples);
    return pace && { ...pace, guided };
  },

  highlights: (rounds) => ({ feats: rounds.flatMap(featsOf) }),
  view: puzzleView(views),

  botMove(context, _, random) {
    const { word, expectedMs } = laneOf(context).current;
    return {
      answer: word,
      afterMs: Math.round(expectedMs * (BOT_TAKES.from + random() * (BOT_TAKES.to - BOT_TAKES.from))),
    };
  },
};

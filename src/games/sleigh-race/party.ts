import { format } from "../../protocol/migrations.ts";
import { hintLanguageOf } from "../../words/hint-language.ts";
import { lettersOf } from "../../words/letters.ts";
import { withLettersFixed } from "../../words/orders.ts";
import { scoreByPlace } from "../by-level.ts";
import { type Feat, ON, type PartyGame, type PlayerInfo, type PuzzleContext, type RoundData } from "../party-game.ts";
import { tileWords } from "../scramble/deal.ts";
import { fallTimesMs, fixedCountOf, judge, solvedCountOf, stuckAtMs, swap, withNextWord } from "./lane.ts";
import { allowingForLuck, FIRST_GUESS_MS, learnPace, type Pace, runLengthFor } from "./pace.ts";
import { type Lane, lengthsIn, packFor, type Race, wordsOf } from "./words.ts";

const SECONDS = 60;
/** Enough to reward a good night, and little enough that anyone can still win it. See docs/fairness.md. */
const LEADERS_HEAD_START = 0.2;
/** A bot takes between these shares of a word's expected time. */
const BOT_TAKES = { from: 0.6, to: 1.5 };

function paceOf({ memory, notReading }: PlayerInfo<Race>): Pace | undefined {
  return Boolean(memory?.guided) === Boolean(notReading) ? memory : undefined;
}

function laneOf({ id, round }: PuzzleContext<Race>): Lane {
  const lane = round.attempts[id]?.state;
  if (!lane) throw new RangeError("A lane has no word");
  return lane;
}

/** Of a round with enough words to tell. */
function measuredMs(lane: Lane | undefined): number {
  return lane && lane.samples.count > 1 ? lane.samples.totalMs / lane.samples.count : Number.POSITIVE_INFINITY;
}

function quickestMs({ assignments, attempts }: RoundData<Race>): number {
  return Math.min(...assignments.flatMap(({ id, puzzle }) => (puzzle.guided ? [] : measuredMs(attempts[id]?.state))));
}

/** Each player has a lane, whose assignment has the player's own id. */
export const sleighRaceParty: PartyGame<Race> = {
  options: { hints: ON, tiles: ON },
  format: format("Sleigh Race round"),
  playsOnTv: true,
  placesAtReveal: false,
  keepsAttempts: true,
  dealsPictures: true,
  isFinale: true,

  memory: {
    format: format("Sleigh Race pace"),
    learn(context, player) {
      const { guided } = context.puzzle;
      const pace = learnPace(paceOf({ ...player, notReading: guided }), laneOf(context).samples);
      return pace && { ...pace, guided };
    },
  },

  // Words come back, newly scrambled, once all have been seen.
  supply: ({ pack }) => (tileWords(pack).length > 0 ? Number.POSITIVE_INFINITY : 0),

  deal({ players, rounds }) {
    const warmUp = rounds.length === 0 && players.some((player) => !paceOf(player));
    return { seconds: SECONDS, shared: { warmUp }, warmUp: warmUp || undefined };
  },

  assign(player, round, context) {
    const { id, level } = player;
    const guided = player.notReading || undefined;
    const { deck, words } = packFor(context, guided);
    const { ms: paceMs = FIRST_GUESS_MS[level], bestMs } = paceOf(player) ?? {};
    const headStart =
      player.lead === undefined ? undefined : Math.round(1000 * LEADERS_HEAD_START * player.lead ** 2) / 1000;
    const runMs = ((context.clock.durationMs ?? SECONDS * 1000) / 2) * (1 - (headStart ?? 0));
    const { usual, longest } = lengthsIn(words, level);
    const runLength = round.shared?.warmUp ? null : runLengthFor(paceMs, runMs, usual, longest);
    const assignment = {
      id,
      playerIds: [],
      level,
      puzzle: { deck, paceMs: Math.round(paceMs), bestMs, runLength, guided, headStart },
    };
    const leftMs = Math.round(allowingForLuck(runMs, runLength ?? 1, context.players.length));
    const start = { past: [], distance: headStart ?? 0, leftMs, samples: { totalMs: 0, count: 0 } };
    const state = withNextWord(start, assignment, round, context);
    return state && { ...assignment, state };
  },

  cards: (context) => wordsOf(laneOf(context)).map((key) => ({ deck: context.puzzle.deck, key })),
  judge,
  swap,
  score: ({ solverIds, attempts }) => ({
    ...scoreByPlace(solverIds),
    distances: Object.fromEntries(Object.entries(attempts).map(([id, { state }]) => [id, state?.distance ?? 0])),
  }),

  paceMs: (player) => paceOf(player)?.ms ?? FIRST_GUESS_MS[player.level],

  feats: (rounds) =>
    rounds.flatMap(({ assignments, attempts }) =>
      assignments.flatMap(({ id: playerId, puzzle }): Feat[] => {
        const lane = attempts[playerId]?.state;
        const paceMs = measuredMs(lane);
        const solved = lane?.past.filter(({ answer }) => answer !== undefined) ?? [];
        const length = Math.max(0, ...solved.map(({ word }) => lettersOf(word).length));
        const gain = (puzzle.bestMs ?? 0) / paceMs;
        return [
          { playerId, title: "Personal best", detail: "Raced quicker than ever before", merit: gain > 1 ? 1 : 0 },
          {
            playerId,
            title: "Quickest pace",
            detail: "The fastest unscrambler in the race",
            merit: puzzle.guided ? 0 : 1e6 / paceMs,
          },
          { playerId, title: "Longest word", detail: `Solved one of ${length} letters`, merit: length },
        ];
      }),
    ),

  publicView: ({ puzzle }) => ({ runLength: puzzle.runLength, headStart: puzzle.headStart }),

  playerView(context, lane = laneOf(context)) {
    const { word, hint, picture, language } = lane.current;
    const isHome = lane.finishMs !== undefined;
    const fixedCount = fixedCountOf(lane, context);
    const hasFallen = fixedCount > lane.current.fixedCount;
    const tiles = hasFallen
      ? withLettersFixed(lane.current.tiles, lettersOf(word, language), fixedCount, language)
      : lane.current.tiles;
    return {
      scrambled: tiles.join(""),
      tiles,
      fixedCount,
      hint,
      picture,
      language,
      hintLanguage: hintLanguageOf(hint, language),
      guide: context.puzzle.guided && lettersOf(word),
      wordNumber: lane.past.length + (isHome ? 0 : 1),
      solvedCount: solvedCountOf(lane),
      distance: lane.distance,
      canSwap: !isHome && context.elapsedMs >= stuckAtMs(lane),
    };
  },

  tvProgress: (lane) => ({ distance: lane?.distance ?? 0, solvedCount: lane ? solvedCountOf(lane) : 0 }),

  playerProgress({ attempts }) {
    const sleighs = Object.entries(attempts).map(([playerId, { state }]) => ({
      playerId,
      distance: state?.distance ?? 0,
    }));
    sleighs.sort((a, b) => a.distance - b.distance);
    return new Map(
      sleighs.map((own) => [own.playerId, { ahead: sleighs.find(({ distance }) => distance > own.distance) }]),
    );
  },

  reveal(context) {
    const lane = laneOf(context);
    const { current, distance, finishMs } = lane;
    const { bestMs = 0, guided } = context.puzzle;
    const paceMs = measuredMs(lane);
    return {
      answer: current.word,
      hint: current.hint,
      language: current.language,
      missed: finishMs === undefined || undefined,
      distance,
      solvedCount: solvedCountOf(lane),
      finishMs,
      personalBest: paceMs < bestMs || undefined,
      quickest: (Number.isFinite(paceMs) && !guided && paceMs === quickestMs(context.round)) || undefined,
    };
  },

  nextChangeMs(context) {
    const lane = laneOf(context);
    if (context.round.attempts[context.id]?.finished) return undefined;
    const moments = [stuckAtMs(lane), ...fallTimesMs(lane, context.round)].filter((atMs) => atMs > context.elapsedMs);
    return moments.length > 0 ? Math.min(...moments) : undefined;
  },

  botMove(context, _, random) {
    const { word, expectedMs } = laneOf(context).current;
    return {
      answer: word,
      afterMs: Math.round(expectedMs * (BOT_TAKES.from + random() * (BOT_TAKES.to - BOT_TAKES.from))),
    };
  },
};

// What the screens and the podium show of a race. Nobody's slowness is ever told.
import { hintLanguageOf } from "../../words/hint-language.ts";
import { lettersOf } from "../../words/letters.ts";
import { withLettersFixed } from "../../words/orders.ts";
import type { Feat, RoundData } from "../game-rules.ts";
import type { PuzzleViews } from "../kit/puzzles.ts";
import { fixedCountOf, laneOf, solvedCountOf, stuckAtMs } from "./lane.ts";
import type { Lane, Race } from "./words.ts";

/** A lane's pace in this round, or infinity if it has too few words to tell. */
function measuredMs(lane: Lane | undefined): number {
  return lane && lane.samples.count > 1 ? lane.samples.totalMs / lane.samples.count : Number.POSITIVE_INFINITY;
}

function quickestMs({ assignments, attempts }: RoundData<Race>): number {
  return Math.min(...assignments.flatMap(({ id, puzzle }) => (puzzle.guided ? [] : measuredMs(attempts[id]?.state))));
}

export function featsOf({ assignments, attempts }: RoundData<Race>): Feat[] {
  return assignments.flatMap(({ id: playerId, puzzle }): Feat[] => {
    const lane = attempts[playerId]?.state;
    const paceMs = measuredMs(lane);
    const solved = lane?.past.filter(({ answer }) => answer !== undefined) ?? [];
    const count = Math.max(0, ...solved.map(({ word }) => lettersOf(word).length));
    return [
      { playerId, id: "personalBest", merit: paceMs < (puzzle.bestMs ?? 0) ? 1 : 0 },
      { playerId, id: "quickestPace", merit: puzzle.guided ? 0 : 1e6 / paceMs },
      { playerId, id: "longestWord", params: { count }, merit: count },
    ];
  });
}

export const views: PuzzleViews<Race> = {
  puzzle: ({ puzzle }) => ({ runLength: puzzle.runLength, headStart: puzzle.headStart }),

  own(context, lane = laneOf(context)) {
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
      guide: context.puzzle.guided && lettersOf(word, language),
      wordNumber: lane.past.length + (isHome ? 0 : 1),
      solvedCount: solvedCountOf(lane),
      distance: lane.distance,
      canSwap: !isHome && context.elapsedMs >= stuckAtMs(lane),
    };
  },

  ownProgress({ attempts }, ownId) {
    const own = attempts[ownId]?.state?.distance ?? 0;
    let ahead: { playerId: string; distance: number } | undefined;
    for (const playerId in attempts) {
      const distance = attempts[playerId]?.state?.distance ?? 0;
      if (distance > own && (!ahead || distance < ahead.distance)) ahead = { playerId, distance };
    }
    return { ahead };
  },

  tried: (lane) => ({ distance: lane?.distance ?? 0, solvedCount: lane ? solvedCountOf(lane) : 0 }),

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
};

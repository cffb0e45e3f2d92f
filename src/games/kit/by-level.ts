// For games in which each level gets one puzzle, and solvers score by place.
import { LEVELS, type Level } from "../../protocol/levels.ts";
import { lettersOf } from "../../words/letters.ts";
import type {
  Assignment,
  Feat,
  GameData,
  GameRules,
  PlayerInfo,
  PuzzleContext,
  RoundData,
  Score,
} from "../game-rules.ts";
import type { Random } from "../random.ts";

const POINTS_BY_PLACE = [30, 20];
const POINTS_FOR_SOLVING = 10;
/** A bot solves between these shares of the round: beatable, but not by dawdling. */
const BOT_SOLVES = { from: 0.16, to: 0.44 };

/** Deals a puzzle for every level, present or not, so that anyone can join late. If one level has none, nothing is dealt. */
export function dealByLevel<Data extends GameData>(
  puzzleFor: (level: Level) => Data["puzzle"] | undefined,
): Assignment<Data>[] | undefined {
  const assignments = LEVELS.map((level) => ({ id: level, playerIds: [], level, puzzle: puzzleFor(level) }));
  return assignments.every(({ puzzle }) => puzzle !== undefined) ? assignments : undefined;
}

export function assignByLevel<Data extends GameData>(
  player: PlayerInfo,
  { assignments }: RoundData<Data>,
): Assignment<Data> | undefined {
  return assignments.find(({ level }) => level === player.level);
}

/** Scores 30, 20, then 10 each, for players in order of merit. `adjust` makes a game's own points from those. */
export function scoreByPlace(
  playerIds: readonly string[],
  adjust: (points: number, playerId: string) => number = (points) => points,
): Score {
  const placements = playerIds.map((playerId, index) => ({
    playerId,
    place: index + 1,
    points: adjust(POINTS_BY_PLACE[index] ?? POINTS_FOR_SOLVING, playerId),
  }));
  return { placements, points: Object.fromEntries(placements.map(({ playerId, points }) => [playerId, points])) };
}

/** The `highlights` of a game that honours the longest word solved. */
export function longestWord<Data extends GameData>(
  wordOf: (puzzle: Data["puzzle"]) => string,
): GameRules<Data>["highlights"] {
  const featsOf = ({ assignments, solverIds }: RoundData<Data>): Feat[] =>
    assignments.flatMap(({ puzzle, playerIds }) => {
      const count = lettersOf(wordOf(puzzle)).length;
      const solvers = playerIds.filter((id) => solverIds.includes(id));
      return solvers.map((playerId) => ({ playerId, id: "longestWord", params: { count }, merit: count }));
    });
  return (rounds) => ({ feats: rounds.flatMap(featsOf) });
}

export function botSolvingMs({ durationMs }: PuzzleContext, usualSeconds: number, random: Random): number {
  const share = BOT_SOLVES.from + random() * (BOT_SOLVES.to - BOT_SOLVES.from);
  return Math.round((durationMs ?? usualSeconds * 1000) * share);
}

/** Version 1 of a round held one deal for all levels, and kept a solver's extra points apart from their tries. */
export interface RoundV1<Deal, Tries> {
  deal: Deal;
  players: { id: string; tier: Level }[];
  plays: Record<string, { attempt?: Tries; finished: boolean }>;
  solves: { playerId: string; multiplier: number; bonus: number }[];
}

export function fromVersion1<Data extends GameData, Deal, Tries>(
  puzzleOf: (deal: Deal, level: Level) => Data["puzzle"],
  stateOf: (tries: Tries | undefined, solve?: { multiplier: number; bonus: number }) => Data["state"],
): (round: RoundV1<Deal, Tries>) => RoundData<Data> {
  return ({ deal, players, plays, solves }) => ({
    stageNumber: 1,
    assignments: LEVELS.map((level) => ({
      id: level,
      playerIds: players.filter(({ tier }) => tier === level).map(({ id }) => id),
      level,
      puzzle: puzzleOf(deal, level),
    })),
    attempts: Object.fromEntries(
      Object.entries(plays).map(([id, { attempt, finished }]) => {
        const solve = solves.find(({ playerId }) => playerId === id);
        return [id, { state: stateOf(attempt, solve), finished }];
      }),
    ),
    solverIds: solves.map(({ playerId }) => playerId),
  });
}

/** Adds up points from `[playerId, points]` pairs. */
export function totalled(won: readonly (readonly [string, number])[]): Record<string, number> {
  const points: Record<string, number> = {};
  for (const [playerId, each] of won) points[playerId] = (points[playerId] ?? 0) + each;
  return points;
}

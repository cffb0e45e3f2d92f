// Each pupil's result for a word, as its round ends.
import { PARTY_GAMES } from "../../games/registry.ts";
import { LIMITS } from "../../protocol/limits.ts";
import { asTyped, type PackWord } from "../../protocol/pack.ts";
import { refusal } from "../../protocol/refusal.ts";
import { type Mark, type ReportKind, wasAsked } from "../../protocol/reports.ts";
import type { GameType } from "../../protocol/settings.ts";
import type { Game, MarkedWord, Player, ReportWord, Room, Round, RoundResult, RuleContext } from "../state.ts";
import { lastSeatOf, seatOf } from "../state.ts";
import { elapsedMs } from "./clock.ts";
import { assignedIds, canPlay, dealContext, puzzleContext } from "./dealing.ts";
import { awayMs, quietSince } from "./presence.ts";
import { isTeacher } from "./teacher.ts";

export const TOO_MANY_REPORTS = refusal(
  409,
  "too-many-reports",
  `A room keeps ${LIMITS.reportsPerRoom} reports of tests and homework at most. Erase one first.`,
);

/** How a round came to its end, if not by its clock or by everyone finishing. */
export type Cut = "skipped" | "ended";

export function reportWordOf(entry: Pick<PackWord, "word" | "typed">): ReportWord {
  return { word: entry.word, shown: asTyped(entry) };
}

export function reportKindOf(room: Room, gameType: GameType): ReportKind | undefined {
  return PARTY_GAMES[gameType].marking?.kind(room.options[gameType]);
}

/** Numbered as its first round will be, so no two of a room's reports share an id. */
export function reportFor(room: Room, plan: readonly GameType[], now: number): Game["report"] {
  const gameTypes = [...new Set(plan)].filter((type) => reportKindOf(room, type));
  const kind = gameTypes[0] && reportKindOf(room, gameTypes[0]);
  return kind && { id: `${kind}-${room.nextId}`, kind, startedAt: now, gameTypes };
}

/** Undefined for a pupil who has sent nothing. */
function markOfTries(round: Round, playerId: string): Mark | undefined {
  const { state, passed } = round.attempts[playerId] ?? {};
  const tries = state === undefined ? undefined : PARTY_GAMES[round.gameType].marking?.triesOf(state);
  const typed = tries?.wrong?.length ? { typed: tries.wrong } : undefined;
  if (!round.solverIds.includes(playerId)) return typed || passed ? { outcome: "wrong", ...typed } : undefined;
  return { outcome: tries?.helped ? "helped" : typed ? "right-later" : "right-first-time", ...typed };
}

/** A pupil's result for a round that has ended, for as long as its attempts are kept. */
export function markOf(
  round: Round,
  { excusedIds, isWithdrawn }: Excuses,
  playerId: string,
  isAssigned: boolean,
): Mark {
  if (isAssigned && !excusedIds?.includes(playerId)) return markOfTries(round, playerId) ?? { outcome: "wrong" };
  return { outcome: isWithdrawn ? "not-asked" : "absent" };
}

type Excuses = Pick<RoundResult, "excusedIds" | "isWithdrawn">;

export function hasAnyAnswer(round: Round): boolean {
  return [...assignedIds(round)].some((id) => markOfTries(round, id));
}

/** Sending nothing is wrong only for a pupil who was there for at least half of the word's time. */
export function excusesFor(room: Room, game: Game, round: Round, context: RuleContext, cut?: Cut): Excuses {
  const { now } = context;
  const assigned = assignedIds(round);
  const silent = game.players.filter(({ id }) => assigned.has(id) && !markOfTries(round, id));
  // Once someone has answered, Skip means that the rest have had long enough.
  const isWithdrawn = cut === "ended" || (cut === "skipped" && !hasAnyAnswer(round));
  const wasAway = (player: Player): boolean => {
    const seat = lastSeatOf(room, player);
    if (!seat || isTeacher(room, game, seat)) return true;
    const since = player.offlineSince ?? quietSince(seat, context);
    return 2 * awayMs(game, round, player, since, now) > elapsedMs(game.clock, now);
  };
  const excused = isWithdrawn ? silent : silent.filter(wasAway);
  return {
    excusedIds: excused.length > 0 ? excused.map(({ id }) => id) : undefined,
    isWithdrawn: isWithdrawn || undefined,
  };
}

/** The round's word, and the way in which the teacher typed it. */
export function markedWordOf(room: Room, game: Game, round: Round): ReportWord {
  const [assignment] = round.assignments;
  const puzzle = assignment && puzzleContext(game, round, assignment, 0);
  const word = (puzzle && PARTY_GAMES[round.gameType].marking?.wordOf(puzzle)) ?? "";
  return reportWordOf(room.customPack.find((entry) => entry.word === word) ?? { word });
}

/** Every seat is on the register, so that a pupil who never came is listed as absent. One who has left keeps a mark. */
export function markWord(room: Room, game: Game, round: Round, excuses: Excuses, context: RuleContext): MarkedWord[] {
  const assigned = assignedIds(round);
  // A word that nobody was dealt can come again.
  if (!game.report || assigned.size === 0) return [];
  const { id, kind, startedAt } = game.report;
  const { pack } = dealContext(room, [], round.gameType, context);
  const seated = room.seats.filter(
    (seat) => (assigned.has(seat.id) || canPlay(seat, round.gameType)) && !isTeacher(room, game, seat),
  );
  const gone = game.players.filter((player) => !seatOf(room, player.id));
  const marks = [...seated, ...gone]
    .map(({ id, name, nameKey }) => ({ id, name, nameKey, mark: markOf(round, excuses, id, assigned.has(id)) }))
    .filter(({ id, mark }) => seatOf(room, id) || wasAsked(mark));
  const packName = room.settings.pack.replace(/^./, (first) => first.toUpperCase());
  return [
    {
      report: {
        id,
        kind,
        startedAt,
        name: pack.list?.name ?? packName,
        listId: pack.list?.id,
        language: pack.language,
      },
      listWords: pack.list && kind === "test" ? pack.words.map(reportWordOf) : [],
      word: markedWordOf(room, game, round),
      isWithdrawn: excuses.isWithdrawn,
      marks,
    },
  ];
}

/** For each round, whether the player spelt its word. Null where they never had it. */
export function solvedBy(playerId: string, rounds: readonly Round[]): (boolean | null)[] {
  return rounds.map(({ assignments, result, solverIds }) => {
    const isAssigned = assignments.some(({ playerIds }) => playerIds.includes(playerId));
    return isAssigned && !result?.excusedIds?.includes(playerId) ? solverIds.includes(playerId) : null;
  });
}

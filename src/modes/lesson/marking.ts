// Marking: each pupil's result for a word as its round ends, which goes into the game's report.
import { GAMES } from "../../games/registry.ts";
import { ENGLISH } from "../../protocol/languages.ts";
import { asTyped, listName, type PackWord, packInPlay } from "../../protocol/pack.ts";
import { type Mark, type ReportKind, wasAsked } from "../../protocol/reports.ts";
import type { GameType } from "../../protocol/settings.ts";
import { type Text, text } from "../../protocol/text.ts";
import type { RuleContext } from "../../room/context.ts";
import { elapsedMs } from "../../room/rules/clock.ts";
import { awayMs, quietSince } from "../../room/rules/presence.ts";
import { playerInfo } from "../../room/rules/seats.ts";
import {
  assignedIds,
  type GameState,
  lastSeatOf,
  type Player,
  playerSeats,
  type Room,
  type Round,
  seatOf,
} from "../../room/state.ts";
import type { Cut, Mode } from "../mode.ts";

/** A game's `modeData`, in a mode that marks. */
export interface Lesson {
  /** The lasting report that the rounds of these games go into. */
  report?: { id: string; kind: ReportKind; startedAt: number; gameTypes: GameType[] };
  /** True if a test has paused by itself, as nobody could say the word. */
  awaitsTeacher?: true;
}

/** A marked round's `modeData`: why a pupil who sent nothing may not be to blame. */
interface Excuses {
  excusedIds?: string[];
  /** True if the round was cut short, so that it counts as not asked for whoever had sent nothing. */
  isWithdrawn?: true;
}

/** A word of a report. `word` is in lower case, and `shown` is as the teacher typed it. */
export interface ReportWord {
  word: string;
  shown: string;
}

/** What a round that has just ended adds to its report. */
export interface MarkedWord {
  report: { id: string; kind: ReportKind; startedAt: number; name: Text | string; listId?: string; language: string };
  /** All that the game means to ask, where that is known. */
  listWords: readonly PackWord[];
  word: ReportWord;
  isWithdrawn?: true;
  marks: { name: string; nameKey: string; mark: Mark }[];
}

export function lessonOf(game: GameState | null): Lesson {
  return game?.modeData ?? {};
}

function excusesOf({ result }: Round): Excuses {
  return result?.modeData ?? {};
}

export function reportWordOf(entry: Pick<PackWord, "word" | "typed">): ReportWord {
  return { word: entry.word, shown: asTyped(entry) };
}

/** The word that a marked round asked. */
export function entryOf({ gameType, assignments: [first] }: Round): Pick<PackWord, "word"> & Partial<PackWord> {
  return GAMES[gameType].marking?.entryOf(first?.puzzle) ?? { word: "" };
}

/** The mark that a pupil's tries have earned, or nothing if they sent none. */
function markOfTries(round: Round, playerId: string): Mark | undefined {
  const { state, passed } = round.attempts[playerId] ?? {};
  const tries = state === undefined ? undefined : GAMES[round.gameType].marking?.triesOf(state);
  const typed = tries?.wrong?.length ? { typed: tries.wrong } : undefined;
  if (!round.solverIds.includes(playerId)) return typed || passed ? { outcome: "wrong", ...typed } : undefined;
  return { outcome: tries?.helped ? "helped" : typed ? "right-later" : "right-first-time", ...typed };
}

/** A pupil's mark for a round that has ended. Their wrong spellings are in it for as long as the round keeps its attempts. */
export function markOf(round: Round, playerId: string, { excusedIds, isWithdrawn } = excusesOf(round)): Mark {
  const isAssigned = round.assignments.some(({ playerIds }) => playerIds.includes(playerId));
  if (isAssigned && !excusedIds?.includes(playerId)) return markOfTries(round, playerId) ?? { outcome: "wrong" };
  return { outcome: isWithdrawn ? "not-asked" : "absent" };
}

/** Sending nothing is wrong only for a pupil who was there for at least half of the word's time. */
function excusesFor(room: Room, game: GameState, round: Round, context: RuleContext, cut?: Cut): Excuses {
  const { now } = context;
  const assigned = assignedIds(round);
  const pupils = game.players.filter(({ id }) => assigned.has(id));
  const silent = pupils.filter(({ id }) => !markOfTries(round, id));
  // Once someone has answered, Skip means that the rest have had long enough.
  const isWithdrawn = cut === "ended" || (cut === "skipped" && silent.length === pupils.length);
  const wasAway = (player: Player): boolean => {
    const seat = lastSeatOf(room, player);
    const since = player.offlineSince ?? quietSince(seat, context);
    return !seat || 2 * awayMs(game, round, player, since, now) > elapsedMs(game.clock, now);
  };
  const excusedIds = (isWithdrawn ? silent : silent.filter(wasAway)).map(({ id }) => id);
  return { excusedIds: excusedIds.length > 0 ? excusedIds : undefined, isWithdrawn: isWithdrawn || undefined };
}

/** Every seat is on the register, so that a pupil who never came is listed as absent. One who has left keeps a mark. */
export function markWord(room: Room, game: GameState, round: Round, excuses: Excuses = {}): MarkedWord | undefined {
  const { report } = lessonOf(game);
  const assigned = assignedIds(round);
  // A word that nobody was dealt can come again.
  if (!report?.gameTypes.includes(round.gameType) || assigned.size === 0) return undefined;
  const pack = packInPlay(room.settings, report.startedAt);
  const list = pack === "custom" ? room.list : undefined;
  const { canPlay } = GAMES[round.gameType];
  const seated = playerSeats(room).filter((seat) => assigned.has(seat.id) || canPlay(playerInfo(room, seat)));
  const marks = [...seated, ...game.players.filter(({ id }) => !seatOf(room, id))]
    .map(({ id, name, nameKey }) => ({ id, name, nameKey, mark: markOf(round, id, excuses) }))
    .filter(({ id, mark }) => seatOf(room, id) || wasAsked(mark));
  const name = pack === "custom" ? listName(list ?? { name: "" }) : text(`report.pack.${pack}`);
  const { id, kind, startedAt } = report;
  const entry = entryOf(round);
  return {
    report: { id, kind, startedAt, name, listId: list?.id, language: list?.language ?? ENGLISH },
    listWords: list && kind === "test" ? room.customPack : [],
    word: reportWordOf(room.customPack.find(({ word }) => word === entry.word) ?? entry),
    isWithdrawn: excuses.isWithdrawn,
    marks,
  };
}

/** A finished game without what its pupils typed, which stays only in the report, from where it can be erased. */
export function withoutTries(game: GameState): GameState {
  const last = game.rounds.at(-1);
  const isMarked = last && lessonOf(game).report?.gameTypes.includes(last.gameType);
  return isMarked ? { ...game, rounds: game.rounds.with(-1, { ...last, attempts: {} }) } : game;
}

/** The part of a mode that files a report, if any of its games is set to have one. */
export const marking: Pick<Mode, "dataFor" | "needsKey" | "endRound"> = {
  dataFor({ settings, nextId }, plan, now): Lesson {
    const kindOf = (type: GameType): ReportKind | undefined => GAMES[type].marking?.kind(settings);
    const gameTypes = [...new Set(plan)].filter(kindOf);
    const kind = gameTypes[0] && kindOf(gameTypes[0]);
    // The report is numbered as its first round will be, so no two of a room's reports share an id.
    return { report: kind && { id: `${kind}-${nextId}`, kind, startedAt: now, gameTypes } };
  },

  needsKey: ({ game }) => lessonOf(game).report !== undefined,

  endRound(room, game, round, context, cut) {
    if (!lessonOf(game).report?.gameTypes.includes(round.gameType)) return undefined;
    const excuses = excusesFor(room, game, round, context, cut);
    const marked = markWord(room, game, round, excuses);
    if (marked) context.emit(marked);
    return excuses;
  },
};

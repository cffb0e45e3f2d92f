// Erases results from the reports, and from what the room itself remembers of the game that made them.
import { lessonOf } from "../modes/lesson/marking.ts";
import { type Refusal, refusal } from "../protocol/refusal.ts";
import { text } from "../protocol/text.ts";
import { forgetPlayers, idleLeavers } from "../room/rules/seats.ts";
import { type GameState, NO_HISTORY, nameKeyOf, type Room, runningGame } from "../room/state.ts";
import { keyOfName } from "../words/names.ts";
import { pupilIdOf } from "./report.ts";
import type { ReportStore } from "./report-store.ts";

export const REPORT_NOT_FOUND = refusal(404, "report-not-found", text("refusal.reportNotFound"));
export const PUPIL_NOT_FOUND = refusal(404, "pupil-not-found", text("refusal.pupilNotFound"));
const STILL_RUNNING = refusal(409, "game-running", text("refusal.stillRunning"));

type Named = { nameKey?: string };

function resultWithout(result: GameState["result"], goneIds: ReadonlySet<string>): GameState["result"] {
  return result && { ...result, standings: result.standings.filter(({ playerId }) => !goneIds.has(playerId)) };
}

function gameWithout(game: GameState, goneIds: ReadonlySet<string>): GameState {
  const stays = (id: string): boolean => !goneIds.has(id);
  const rounds = game.rounds.map((round) => ({
    ...round,
    assignments: round.assignments.map((own) => ({ ...own, playerIds: own.playerIds.filter(stays) })),
    solverIds: round.solverIds.filter(stays),
    result: round.result && {
      ...round.result,
      placements: round.result.placements.filter(({ playerId }) => stays(playerId)),
      points: Object.fromEntries(Object.entries(round.result.points).filter(([id]) => stays(id))),
    },
  }));
  const players = game.players.filter(({ id }) => stays(id));
  return { ...game, rounds, players, result: resultWithout(game.result, goneIds) };
}

/** The last game no longer names the pupils. Nor does the history's copy of its podium. */
function withoutMarks(room: Room, pupilIds: readonly string[]): Room {
  const { game, history } = room;
  if (!game) return room;
  const goneIds = new Set(game.players.filter(isOneOf(pupilIds)).map(({ id }) => id));
  return {
    ...room,
    game: gameWithout(game, goneIds),
    history: { ...history, last: resultWithout(history.last, goneIds) },
  };
}

/** Once its report has gone, a podium no longer offers it, and a test's tells nobody their result. */
export function withoutReport(room: Room): Room {
  const { report } = lessonOf(room.game);
  if (!room.game || !report) return room;
  const game = { ...room.game, modeData: undefined };
  const goneIds = new Set(report.kind === "test" ? game.players.map(({ id }) => id) : []);
  return { ...room, game: gameWithout(game, goneIds) };
}

/** Erases a report, but not while its game is in play, whose next word would bring a part of it back. */
export function eraseReport(room: Room, store: ReportStore, reportId: string): Room | Refusal {
  if (lessonOf(runningGame(room)).report?.id === reportId) return STILL_RUNNING;
  if (!store.erase(reportId)) return REPORT_NOT_FOUND;
  return lessonOf(room.game).report?.id === reportId ? withoutReport(room) : room;
}

function isOneOf(pupilIds: readonly string[]): (named: Named) => boolean {
  return ({ nameKey }) => nameKey !== undefined && pupilIds.includes(pupilIdOf(nameKey));
}

/** Whether the running game's report has one of these pupils, other than one who left without playing. */
function hasPlayed(room: Room, store: ReportStore, pupilIds: readonly string[]): boolean {
  const runningId = lessonOf(runningGame(room)).report?.id;
  const idleIds = idleLeavers(room).map(({ nameKey }) => pupilIdOf(nameKey));
  return runningId !== undefined && pupilIds.some((id) => store.pupil(runningId, id) && !idleIds.includes(id));
}

/** Erases pupils from one report. If its game is in play, only a pupil who never played can go. */
export function eraseFromReport(
  room: Room,
  store: ReportStore,
  pupilIds: readonly string[],
  reportId: string,
): Room | Refusal {
  const isRunning = lessonOf(runningGame(room)).report?.id === reportId;
  if (isRunning && hasPlayed(room, store, pupilIds)) return STILL_RUNNING;
  if (!store.erasePupils(pupilIds, reportId)) return PUPIL_NOT_FOUND;
  if (isRunning) return forgetPlayers(room, idleLeavers(room).filter(isOneOf(pupilIds)));
  return lessonOf(room.game).report?.id === reportId ? withoutMarks(room, pupilIds) : room;
}

/** Erases pupils from every report and from the room. While a game is in play, only a typed name that never played can go. */
export function erasePupils(room: Room, store: ReportStore, pupilIds: readonly string[]): Room | Refusal {
  const isListed = room.pupils?.some(({ id }) => pupilIds.includes(id));
  const game = runningGame(room);
  const idle = idleLeavers(room).filter(isOneOf(pupilIds));
  const isInGame = game?.players.filter(isOneOf(pupilIds)).some((player) => !idle.includes(player));
  if (game && (isListed || isInGame || hasPlayed(room, store, pupilIds))) return STILL_RUNNING;
  if (!store.erasePupils(pupilIds, null) && !isListed) return PUPIL_NOT_FOUND;
  if (game) return withoutNamed(forgetPlayers(room, idle), pupilIds);
  // A night has a report of only some of its rounds, so taking a pupil's marks out of it is not enough.
  const { report } = lessonOf(room.game);
  const isAllMarked = report && room.game?.rounds.every(({ gameType }) => report.gameTypes.includes(gameType));
  return (isListed ? withoutListed : withoutNamed)(isAllMarked ? withoutMarks(room, pupilIds) : room, pupilIds);
}

/** Keeps the players who stay in the room's last game, history and list of the removed. Past winners are known by name alone. */
function keepingOnly(room: Room, stays: (named: Named) => boolean, nameStays: (name: string) => boolean): Room {
  const { game, history } = room;
  return {
    ...room,
    removed: room.removed.filter(stays),
    // A party game's rounds hold what its players wrote, so the whole of it goes.
    game: game?.players.every(stays) ? game : null,
    history: {
      ...history,
      wins: history.wins.filter(stays),
      games: history.games.map((past) => ({ ...past, winners: past.winners.filter(nameStays) })),
      last: history.last?.standings.every(({ name }) => nameStays(name)) ? history.last : undefined,
    },
  };
}

/** Takes pupils who are known by a typed name out of the room. The key's holder stays seated. */
function withoutNamed(room: Room, pupilIds: readonly string[]): Room {
  const stays = (named: Named): boolean => !isOneOf(pupilIds)(named);
  const seats = room.seats.filter((seat) => seat.hasKey || stays(seat));
  return keepingOnly({ ...room, seats }, stays, (name) => stays({ nameKey: keyOfName(name) }));
}

/**
 * Takes pupils off the class list, with their cards and their seats. A game or the history may know them by a name that
 * they had before, so those keep only what is plainly another pupil's.
 */
function withoutListed(room: Room, pupilIds: readonly string[]): Room {
  const { pupils: before = [] } = room;
  const pupils = before.filter(({ id }) => !pupilIds.includes(id));
  const keys = new Set(pupils.map(nameKeyOf));
  const names = new Set(pupils.map(({ name }) => name));
  for (const { id, name } of before) if (pupilIds.includes(id)) names.delete(name);
  const seats = room.seats.filter((seat) => !isOneOf(pupilIds)(seat));
  return keepingOnly(
    { ...room, pupils, seats, history: { ...room.history, last: undefined } },
    ({ nameKey }) => nameKey === undefined || keys.has(nameKey),
    (name) => names.has(name),
  );
}

/** Erases every pupil, report and game. The room keeps its lists, its settings and its key. */
export function eraseClass(room: Room, store: ReportStore): Room | Refusal {
  if (runningGame(room)) return STILL_RUNNING;
  store.eraseUntouchedSince(Number.MAX_SAFE_INTEGER);
  const seats = room.seats.filter(({ hasKey }) => hasKey);
  return { ...room, pupils: undefined, seats, removed: [], game: null, history: NO_HISTORY, memory: undefined };
}

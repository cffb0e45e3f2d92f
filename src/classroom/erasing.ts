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

/** The last game, if it made one of these reports, no longer names the pupils. Nor does the history's copy of its podium. */
function withoutPupils(room: Room, pupilIds: readonly string[], reportId: string | undefined): Room {
  const { game, history } = room;
  const { report } = lessonOf(game);
  if (!game || !report || (reportId ?? report.id) !== report.id) return room;
  const goneIds = new Set(
    game.players.filter(({ nameKey }) => pupilIds.includes(pupilIdOf(nameKey))).map(({ id }) => id),
  );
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

/** Erases pupils from one report, or with no `reportId` from all. In a game that is in play, only a pupil who never played can go. */
export function erasePupils(
  room: Room,
  store: ReportStore,
  pupilIds: readonly string[],
  reportId?: string,
): Room | Refusal {
  const runningId = lessonOf(runningGame(room)).report?.id;
  const idle = idleLeavers(room).filter(({ nameKey }) => pupilIds.includes(pupilIdOf(nameKey)));
  const isPlaying = (id: string): boolean => !idle.some(({ nameKey }) => pupilIdOf(nameKey) === id);
  const touchesGame = runningId !== undefined && (reportId ?? runningId) === runningId;
  if (touchesGame && pupilIds.some((id) => store.pupil(runningId, id) && isPlaying(id))) return STILL_RUNNING;
  const isListed = !reportId && room.pupils?.some(({ id }) => pupilIds.includes(id));
  const players = runningGame(room)?.players;
  const isInGame = players?.some((player) => pupilIds.includes(pupilIdOf(player.nameKey)) && !idle.includes(player));
  if ((isListed && players) || (!reportId && isInGame)) return STILL_RUNNING;
  if (!store.erasePupils(pupilIds, reportId ?? null) && !isListed) return PUPIL_NOT_FOUND;
  if (players && reportId) return touchesGame ? forgetPlayers(room, idle) : room;
  if (players) return withoutNamed(forgetPlayers(room, idle), pupilIds);
  if (reportId) return withoutPupils(room, pupilIds, reportId);
  // A night has a report of only some of its rounds, so taking a pupil's marks out of it is not enough.
  const isAllMarked = room.game?.rounds.every(({ gameType }) =>
    lessonOf(room.game).report?.gameTypes.includes(gameType),
  );
  const unmarked = isAllMarked ? withoutPupils(room, pupilIds, reportId) : room;
  return (isListed ? withoutListed : withoutNamed)(unmarked, pupilIds);
}

/** Takes pupils who are known by a typed name out of the room's seats, last game and history. The key's holder stays seated. */
function withoutNamed(room: Room, pupilIds: readonly string[]): Room {
  const { game, history } = room;
  const stays = ({ nameKey }: { nameKey?: string }): boolean =>
    nameKey === undefined || !pupilIds.includes(pupilIdOf(nameKey));
  const isAnothers = (name: string): boolean => stays({ nameKey: keyOfName(name) });
  return {
    ...room,
    seats: room.seats.filter((seat) => seat.hasKey || stays(seat)),
    removed: room.removed.filter(stays),
    game: game?.players.every(stays) ? game : null,
    history: {
      ...history,
      wins: history.wins.filter(stays),
      games: history.games.map((past) => ({ ...past, winners: past.winners.filter(isAnothers) })),
      last: history.last?.standings.every(({ name }) => isAnothers(name)) ? history.last : undefined,
    },
  };
}

/**
 * Takes pupils off the class list, with their cards and their seats. A game or the history may know them by a name that
 * they had before, so those keep only what is plainly another pupil's.
 */
function withoutListed(room: Room, pupilIds: readonly string[]): Room {
  const { pupils: before = [], game, history } = room;
  const pupils = before.filter(({ id }) => !pupilIds.includes(id));
  const keys = new Set(pupils.map(nameKeyOf));
  const names = new Set(pupils.map(({ name }) => name));
  for (const { id, name } of before) if (pupilIds.includes(id)) names.delete(name);
  const stays = ({ nameKey }: { nameKey?: string }): boolean => nameKey === undefined || keys.has(nameKey);
  return {
    ...room,
    pupils,
    seats: room.seats.filter(({ nameKey }) => !pupilIds.includes(pupilIdOf(nameKey))),
    removed: room.removed.filter(stays),
    // A party game's rounds hold what its players wrote, so the whole of it goes.
    game: game?.players.every(stays) ? game : null,
    history: {
      ...history,
      wins: history.wins.filter(stays),
      games: history.games.map((past) => ({ ...past, winners: past.winners.filter((name) => names.has(name)) })),
      last: undefined,
    },
  };
}

/** Erases every pupil, report and game. The room keeps its lists, its settings and its key. */
export function eraseClass(room: Room, store: ReportStore): Room | Refusal {
  if (runningGame(room)) return STILL_RUNNING;
  store.eraseUntouchedSince(Number.MAX_SAFE_INTEGER);
  const seats = room.seats.filter(({ hasKey }) => hasKey);
  return { ...room, pupils: undefined, seats, removed: [], game: null, history: NO_HISTORY, memory: undefined };
}

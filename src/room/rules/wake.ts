// When the alarm must next wake the room.
import { GAMES } from "../../games/registry.ts";
import type { RuleContext } from "../context.ts";
import { currentRound, type Room, runningGame } from "../state.ts";
import { DURATIONS_MS, deadlineOf } from "./clock.ts";
import { momentOf } from "./dealing.ts";
import { givenUpAt } from "./passing.ts";
import { earlyEndAt, isLive, standInPlan } from "./presence.ts";
import { expiresAt } from "./setup.ts";
import { clockOfTurn } from "./turns.ts";

/** The runtime hibernates an object after 10 s idle, so a look for silence may come this late to let it sleep. */
const SLEEP = { ms: 11_000, latenessMs: 1000 };
const IDLE = { restShare: 1 / 20, longestRestMs: 600_000 };

type Moment = number | null | undefined;

function gameMoments(room: Room, context: RuleContext): Moment[] {
  const game = runningGame(room);
  if (!game || game.clock.pausedAt !== null) return [];
  const round = currentRound(game);
  if (!round || round.result) return [deadlineOf(game.clock)];
  const dueAtMs = GAMES[round.gameType].timers?.dueAtMs(momentOf(room, game, round, context.now)) ?? [];
  const turns = Object.values(round.turns ?? {});
  // A game's timers run on each player's own clock.
  const startsMs = [0, ...turns.flatMap(({ beganAtMs, end }) => (end ? [] : (beganAtMs ?? [])))];
  const offsetsMs = [round.botMoves[0]?.atMs, ...startsMs.flatMap((startMs) => dueAtMs.map((atMs) => startMs + atMs))];
  return [
    deadlineOf(game.clock),
    ...turns.flatMap((turn) => clockOfTurn(game.clock, turn) ?? []).map(deadlineOf),
    ...Object.keys(round.turns ?? {}).map((id) => givenUpAt(room, game, round, id, context)),
    earlyEndAt(room, game, round, context),
    ...offsetsMs.map((offsetMs) => offsetMs && game.clock.startedAt + offsetMs),
  ];
}

/**
 * How long the room may go between looks for silence. Each look writes a row, so while no clock is running the gap
 * grows with the time since anyone sent a command.
 */
function restMs(room: Room, { sockets, now }: RuleContext): number {
  const game = runningGame(room);
  if (game && game.clock.pausedAt === null && (game.phase === "round" || game.clock.durationMs !== null)) return 0;
  const idleMs = now - Math.max(...sockets.map(({ spokeAt }) => spokeAt));
  return Math.min(IDLE.longestRestMs, idleMs * IDLE.restShare);
}

/** Pings wake nobody, so the alarm is what notices a socket fall silent, or speak again. */
function presenceMoments(room: Room, context: RuleContext): Moment[] {
  const { sockets, now } = context;
  const greeted = sockets.filter(({ identity }) => identity.role !== "guest");
  const hasOthersToTell = greeted.filter((socket) => isLive(socket, now)).length > 1;
  const soonest = now + restMs(room, context);
  return greeted.map((socket) => {
    const silentAt = socket.heardAt + DURATIONS_MS.silence;
    // The longer a silence, the less likely its end, so the gaps grow.
    if (silentAt <= now) return Math.max(soonest, now + Math.max(SLEEP.ms, (now - silentAt) / 2));
    const dueAt = Math.min(Math.max(silentAt, now + SLEEP.ms), silentAt + SLEEP.latenessMs);
    return hasOthersToTell ? Math.max(soonest, dueAt) : null;
  });
}

/** The next moment at which `advance` could have work to do. For a room with one screen or none, that is its expiry. */
export function nextWakeAt(room: Room, context: RuleContext): number {
  const guests = context.sockets.filter(({ identity }) => identity.role === "guest");
  const moments = [
    ...gameMoments(room, context),
    ...presenceMoments(room, context),
    room.reports && room.reports.oldestAt + DURATIONS_MS.report,
    ...guests.map(({ openedAt }) => openedAt + DURATIONS_MS.join),
    standInPlan(room, context)?.at,
    room.locked && room.emptySince === null ? room.lastUsedAt + DURATIONS_MS.lockRollCall : null,
  ];
  return Math.ceil(Math.min(expiresAt(room), ...moments.flatMap((at) => (at && at > context.now ? [at] : []))));
}

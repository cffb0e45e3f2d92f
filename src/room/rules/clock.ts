import type { Timing } from "../../protocol/messages.ts";
import type { Clock } from "../state.ts";

const SECOND = 1000;
const MINUTE = 60 * SECOND;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

export const DURATIONS_MS = {
  leadIn: 3 * SECOND,
  /** How long the rules of a new game wait for players who never say that they are ready. */
  longestWait: 45 * SECOND,
  longestExplanation: 10 * SECOND,
  /** A socket silent for this long is offline. */
  silence: 15 * SECOND,
  /** How long a round waits for an offline player. */
  grace: 15 * SECOND,
  /** How long a stage waits for a player whose page says that they are idle. */
  idle: 15 * SECOND,
  /** How long a shared device waits for the player whose turn is next. */
  passing: 30 * SECOND,
  join: 15 * SECOND,
  standIn: 30 * SECOND,
  /** How stale a "last seen" or "last used" may grow before it is worth a write. */
  freshness: 15 * MINUTE,
  /** A seat empty for this long leaves the lobby, and gives way to a newcomer in a full room. */
  longAbsence: HOUR,
  lock: HOUR,
  /** How often a locked room notes that it is in use, since a restart would not tell it who was connected. */
  lockRollCall: 30 * MINUTE,
  podium: HOUR,
  abandonedGame: 12 * HOUR,
  previewRoom: HOUR,
  unusedRoom: 7 * DAY,
  /** How long a report is kept after its last change. A room lasts longer, so it seldom needs a write to outlast one. */
  report: 380 * DAY,
  usedRoom: 400 * DAY,
} as const;

export function startClock(now: number, durationMs: number | null): Clock {
  return { startedAt: now, durationMs, pausedAt: null };
}

export function pauseClock(clock: Clock, now: number): Clock {
  return { ...clock, pausedAt: clock.pausedAt ?? now };
}

export function resumeClock(clock: Clock, now: number): Clock {
  return { ...clock, startedAt: now - elapsedMs(clock, now), pausedAt: null, resumedAt: now };
}

export function elapsedMs(clock: Clock, now: number): number {
  return (clock.pausedAt ?? now) - clock.startedAt;
}

export function deadlineOf({ startedAt, durationMs, pausedAt }: Clock): number | null {
  return durationMs === null || pausedAt !== null ? null : startedAt + durationMs;
}

export function timingOf(clock: Clock): Timing {
  const { durationMs, pausedAt } = clock;
  if (pausedAt === null || durationMs === null) return { endsAt: deadlineOf(clock), durationMs };
  return { endsAt: null, durationMs, remainingMs: durationMs - elapsedMs(clock, pausedAt) };
}

export function toMs(seconds: number | null): number | null {
  return seconds === null ? null : seconds * 1000;
}

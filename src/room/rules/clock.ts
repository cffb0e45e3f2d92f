import type { Timing } from "../../protocol/messages.ts";
import type { Clock } from "../state.ts";

export function startClock(now: number, durationMs: number | null): Clock {
  return { startedAt: now, durationMs, pausedAt: null };
}

export function pauseClock(clock: Clock, now: number): Clock {
  return { ...clock, pausedAt: clock.pausedAt ?? now };
}

export function resumeClock(clock: Clock, now: number): Clock {
  return { ...clock, startedAt: now - elapsedMs(clock, now), pausedAt: null };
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

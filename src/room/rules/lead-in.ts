// The lead-in before a game's first round. The rules of a game that is new to the room can wait until its players are ready.
import { type Refusal, refusal } from "../../protocol/refusal.ts";
import type { GameType } from "../../protocol/settings.ts";
import { text } from "../../protocol/text.ts";
import type { RuleContext } from "../context.ts";
import { type GameState, playerSeats, type Room, runningGame, type Seat } from "../state.ts";
import { DURATIONS_MS, startClock } from "./clock.ts";
import { isOnline, socketOf } from "./presence.ts";
import { matesOf } from "./sharing.ts";

export const NO_LEAD_IN = refusal(409, "stale-round", text("refusal.staleRound"));

export function isNewTo({ metGames = [] }: Room, gameType: GameType): boolean {
  return !metGames.includes(gameType);
}

/** The phase and clock of a lead-in. One that waits still has an end, so that nobody can strand the room. */
export function leadIn(
  room: Room,
  gameType: GameType,
  usualMs: number,
  now: number,
): Pick<GameState, "phase" | "clock" | "readyIds"> {
  const waits = room.settings.waitForReady && isNewTo(room, gameType);
  return {
    phase: "lead-in",
    clock: startClock(now, waits ? DURATIONS_MS.longestWait : usualMs),
    readyIds: waits ? [] : undefined,
  };
}

/** One press answers for everyone on the device, since they read the rules together. */
export function markReady(room: Room, seat: Seat): Room | Refusal {
  const game = runningGame(room);
  if (game?.phase !== "lead-in") return NO_LEAD_IN;
  const { readyIds } = game;
  const newIds = [seat, ...matesOf(room, seat)].map(({ id }) => id).filter((id) => !readyIds?.includes(id));
  return readyIds && newIds.length > 0 ? { ...room, game: { ...game, readyIds: [...readyIds, ...newIds] } } : room;
}

/** True once someone is ready, and nobody is left to wait for. Bots, a TV's seat, and whoever is away or idle don't count. */
export function isEveryoneReady(room: Room, { readyIds = [] }: GameState, context: RuleContext): boolean {
  const awaited = playerSeats(room).filter(
    (seat) => !seat.bot && !seat.onTv && isOnline(seat, context) && !socketOf(seat.tokenHash, context)?.isIdle,
  );
  return (
    readyIds.length > 0 &&
    awaited.every((seat) => [seat, ...matesOf(room, seat)].some(({ id }) => readyIds.includes(id)))
  );
}

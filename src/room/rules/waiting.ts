import type { Scene } from "../scene.ts";
import { type Game, type Player, type Room, type Round, seatOf } from "../state.ts";
import { DURATIONS_MS } from "./durations.ts";
import { linkOf } from "./presence.ts";
import { playersIn } from "./table.ts";

export interface Waiting {
  finished: Player[];
  /** Still playing, and not offline for so long that the round goes on without them. */
  awaited: Player[];
  absent: Player[];
}

export function waitingIn(room: Room, game: Game, round: Round, now: number): Waiting {
  const waiting: Waiting = { finished: [], awaited: [], absent: [] };
  for (const player of playersIn(game, round)) {
    if (!seatOf(room, player.id)) continue;
    if (round.plays[player.id]?.finished) waiting.finished.push(player);
    else if (player.offlineSince !== null && now - player.offlineSince >= DURATIONS_MS.grace)
      waiting.absent.push(player);
    else waiting.awaited.push(player);
  }
  return waiting;
}

/**
 * When the round can end early if nobody is heard from again; undefined if nobody is being kept waiting. So when the
 * whole house loses its wifi, the round keeps its time.
 */
export function earlyEndAt(room: Room, game: Game, round: Round, scene: Scene): number | undefined {
  const { finished, awaited, absent } = waitingIn(room, game, round, scene.now);
  if (awaited.length + absent.length === 0) return scene.now;
  const isPerson = ({ id }: Player): boolean => !seatOf(room, id)?.simulated;
  if (!awaited.every(isPerson)) return undefined;
  if (!finished.some((player) => isPerson(player) && player.offlineSince === null)) return undefined;
  const givenUpAt = ({ id, offlineSince }: Player): number =>
    (offlineSince ?? linkOf(seatOf(room, id)?.tokenHash, scene)?.heardAt ?? scene.now) + DURATIONS_MS.grace;
  return Math.max(scene.now, ...awaited.map(givenUpAt));
}

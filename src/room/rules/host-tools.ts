// What a host can do about who is in the room.
import type { Aid, Level } from "../../protocol/levels.ts";
import { LIMITS } from "../../protocol/limits.ts";
import { isRefusal, type Refusal, refusal } from "../../protocol/refusal.ts";
import { text } from "../../protocol/text.ts";
import type { RuleContext } from "../context.ts";
import { type Room, runningGame, seatOf, withSeat } from "../state.ts";
import { takeDownWork } from "./moves.ts";
import {
  aidsOf,
  awaySeats,
  dropSeats,
  forgetPlayers,
  handOver,
  idleLeavers,
  strikeOut,
  withRemoval,
  wordsIn,
} from "./seats.ts";
import { GAME_RUNNING } from "./setup.ts";

const NO_SUCH_PLAYER = refusal(404, "no-such-player", text("refusal.noSuchPlayer"));
const NOT_REMOVED = refusal(404, "no-such-player", text("refusal.notRemoved"));
const NO_SUCH_TEAM = refusal(404, "no-such-team", text("refusal.noSuchTeam"));
const NO_CLAIM = refusal(409, "no-claim", text("refusal.noClaim"));
const HOLDS_KEY = refusal(403, "holds-key", text("refusal.holdsKey"));

function tvOf(tvId: string | undefined, { sockets }: RuleContext): { tvId: string; hasKey: boolean } | undefined {
  return sockets.flatMap(({ identity }) => (identity.role === "tv" && identity.tvId === tvId ? [identity] : [])).at(-1);
}

/** A player who has left the running game can still be removed, which strikes them out of its result. */
export function removePlayer(room: Room, playerId: string, withKey: boolean, context: RuleContext): Room | Refusal {
  const seat = seatOf(room, playerId) ?? runningGame(room)?.players.find(({ id }) => id === playerId)?.left;
  if (!seat) return NO_SUCH_PLAYER;
  if (seat.hasKey && !withKey) return HOLDS_KEY;
  const without = takeDownWork(strikeOut(room, playerId), playerId, context);
  // A bot has no token to come back with.
  return seat.bot
    ? without
    : withRemoval(without, {
        id: seat.id,
        name: seat.name,
        nameKey: seat.nameKey,
        deviceHash: seat.tokenHash,
        sharedHash: seat.device?.hash,
      });
}

export function removeTv(room: Room, tvId: string, context: RuleContext): Room | Refusal {
  const tv = tvOf(tvId, context);
  if (!tv || tv.hasKey) return tv ? HOLDS_KEY : NO_SUCH_PLAYER;
  const hostTvIds = room.hostTvIds.filter((id) => id !== tvId);
  return withRemoval({ ...room, hostTvIds }, { id: tvId, name: text("room.removedTv"), deviceHash: tvId });
}

/** Whoever is let back in also passes a lock, once. */
export function readmit(room: Room, removedId: string): Room | Refusal {
  const welcome = room.removed.filter(({ id }) => id === removedId);
  if (welcome.length === 0) return NOT_REMOVED;
  const readmitted = [...(room.readmitted ?? []), ...welcome.map(({ deviceHash }) => deviceHash)];
  const removed = room.removed.filter((removal) => !welcome.includes(removal));
  return { ...room, removed, readmitted: readmitted.slice(-LIMITS.playersPerRoom) };
}

/** The key's holder also clears the names of those who came and went without playing. */
export function clearAway(room: Room, withKey: boolean, context: RuleContext): Room {
  const away = awaySeats(room, context).filter(({ hasKey }) => withKey || !hasKey);
  return dropSeats(withKey ? forgetPlayers(room, idleLeavers(room)) : room, away, context.now);
}

export function setHost(
  room: Room,
  { playerId = "", tvId }: { playerId?: string; tvId?: string },
  host: boolean,
  context: RuleContext,
): Room | Refusal {
  const target = seatOf(room, playerId) ?? tvOf(tvId, context);
  if (!target) return NO_SUCH_PLAYER;
  if (target.hasKey && !host) return HOLDS_KEY;
  if (!("tvId" in target)) return withSeat(room, { ...target, host });
  const others = room.hostTvIds.filter((id) => id !== target.tvId);
  return { ...room, hostTvIds: host ? [...others, target.tvId].slice(-LIMITS.tvsPerRoom) : others };
}

/** Sets a player's level, aids or language. Aids and a language change the puzzle from the next round. */
export function setNeeds(
  room: Room,
  playerId: string,
  needs: { tier: Level } | { aids: Aid[] } | { language: string },
): Room | Refusal {
  const seat = seatOf(room, playerId);
  if (!seat) return NO_SUCH_PLAYER;
  if ("language" in needs) {
    const words = wordsIn(needs.language);
    return isRefusal(words) ? words : withSeat(room, { ...seat, ...words });
  }
  if ("aids" in needs) return withSeat(room, { ...seat, aids: aidsOf(needs.aids) });
  return runningGame(room) ? GAME_RUNNING : withSeat(room, { ...seat, level: needs.tier });
}

export function setTeam(room: Room, playerId: string, team: number): Room | Refusal {
  const seat = seatOf(room, playerId);
  if (!seat) return NO_SUCH_PLAYER;
  if (!Number.isInteger(team) || team < 1 || team > (room.settings.teams ?? 0)) return NO_SUCH_TEAM;
  return withSeat(room, { ...seat, team, isPlaced: true });
}

export function answerClaim(room: Room, playerId: string, allow: boolean): Room | Refusal {
  const seat = seatOf(room, playerId);
  if (!seat?.claim) return seat ? NO_CLAIM : NO_SUCH_PLAYER;
  return allow ? handOver(room, seat, seat.claim) : withSeat(room, { ...seat, claim: undefined });
}

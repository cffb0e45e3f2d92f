// Dealing players into teams, and scoring them.
import { paceMsOf } from "../../games/kit/pace.ts";
import type { TeamStanding } from "../../protocol/game-result.ts";
import type { RuleContext } from "../context.ts";
import {
  assignedIds,
  type GameState,
  lastSeatOf,
  type Player,
  playerSeats,
  type Room,
  type Round,
  runningGame,
  type Seat,
} from "../state.ts";
import { isGivenUp, isOnline } from "./presence.ts";
import { playerInfo } from "./seats.ts";
import { hasActed } from "./turns.ts";

export function teamOf({ settings }: Room, { team }: Seat): number | undefined {
  return team !== undefined && team <= (settings.teams ?? 0) ? team : undefined;
}

function teamNumbers({ settings }: Room): number[] {
  return Array.from({ length: settings.teams ?? 0 }, (_, index) => index + 1);
}

/** A player's words a second. */
function speedOf(room: Room, seat: Seat): number {
  return 1000 / paceMsOf(playerInfo(room, seat));
}

/** Deals the loose seats out, quickest first. Each goes to the smallest team, or among equals to the slowest. */
function dealIntoTeams(room: Room, loose: readonly Seat[], settled: readonly Seat[]): Room {
  const teams = teamNumbers(room).map((team) => {
    const members = settled.filter((seat) => seat.team === team);
    return { team, size: members.length, speed: members.reduce((sum, seat) => sum + speedOf(room, seat), 0) };
  });
  const dealt = new Map<Seat, number>();
  for (const { seat, speed } of loose
    .map((seat) => ({ seat, speed: speedOf(room, seat) }))
    .sort((a, b) => b.speed - a.speed)) {
    const [neediest] = teams.sort((a, b) => a.size - b.size || a.speed - b.speed || a.team - b.team);
    if (!neediest) break;
    dealt.set(seat, neediest.team);
    Object.assign(neediest, { size: neediest.size + 1, speed: neediest.speed + speed });
  }
  return {
    ...room,
    seats: room.seats.map((seat) => (dealt.has(seat) ? { ...seat, team: dealt.get(seat), isPlaced: undefined } : seat)),
  };
}

/**
 * Keeps the teams even between games, so that Start moves nobody. An arrival deals them afresh, and a departure moves
 * one player at a time. Those whom a host has placed stay, and in a game so does everyone.
 */
export function balanceTeams(room: Room, context: RuleContext): Room {
  if (room.settings.teams === null) return room;
  const running = runningGame(room);
  const online = playerSeats(room).filter((seat) => isOnline(seat, context));
  const stays = (seat: Seat): boolean => teamOf(room, seat) !== undefined && (seat.isPlaced ?? running !== null);
  const loose = online.filter((seat) => !stays(seat));
  if (!online.every((seat) => teamOf(room, seat))) return dealIntoTeams(room, loose, online.filter(stays));
  const sizes = teamNumbers(room).map((team) => online.filter((seat) => seat.team === team).length);
  const spare = loose.findLast(({ team = 0 }) => (sizes[team - 1] ?? 0) > Math.min(...sizes) + 1);
  return spare
    ? dealIntoTeams(
        room,
        [spare],
        online.filter((seat) => seat !== spare),
      )
    : room;
}

/** Each team's mean, over those who had the whole round. Someone who came late or dropped out counts only if they raise it. */
export function teamPointsOf(
  room: Room,
  game: GameState,
  round: Round,
  points: Record<string, number>,
  absentIds: readonly string[],
  now: number,
): number[] | undefined {
  if (room.settings.teams === null) return undefined;
  const assigned = assignedIds(round);
  // A round's last stage has no place for one who has left, and does not wait for one who has nothing to send.
  const tookPart = ({ id }: Player): boolean => assigned.has(id) || id in points;
  const hasDroppedOut = (player: Player): boolean =>
    absentIds.includes(player.id) || (!hasActed(round, player.id) && isGivenUp(player, now));
  const mean = (ids: readonly string[]): number =>
    ids.reduce((sum, id) => sum + (points[id] ?? 0), 0) / Math.max(1, ids.length);
  return teamNumbers(room).map((team) => {
    const members = game.players.filter((player) => tookPart(player) && lastSeatOf(room, player)?.team === team);
    const whole = members
      .filter((player) => player.lateIn !== round.id && !player.left && !hasDroppedOut(player))
      .map(({ id }) => id);
    const others = members.map(({ id }) => id).filter((id) => !whole.includes(id) && (points[id] ?? 0) > mean(whole));
    return mean([...whole, ...others]);
  });
}

/** Sorts entries, best first, and ranks them. `lead` is above 0 if its first is ahead, and equals share a rank. */
export function ranked<Entry>(
  entries: readonly Entry[],
  lead: (a: Entry, b: Entry) => number,
): (Entry & { rank: number })[] {
  return entries
    .toSorted((a, b) => lead(b, a))
    .map((own) => ({ ...own, rank: 1 + entries.filter((other) => lead(other, own) > 0).length }));
}

/** The teams by score, which is the sum of their rounds' means. A team with nobody in it comes last. */
export function teamStandingsOf(
  room: Room,
  game: GameState | null,
  seats: readonly Seat[],
): TeamStanding[] | undefined {
  if (room.settings.teams === null) return undefined;
  const teams = teamNumbers(room).map((team) => {
    const total = game?.rounds.reduce((sum, { result }) => sum + (result?.teamPoints?.[team - 1] ?? 0), 0) ?? 0;
    const playerIds = seats.filter((seat) => seat.team === team && !seat.role).map(({ id }) => id);
    return { team, score: Math.round(100 * total) / 100, playerIds };
  });
  return ranked(teams, (a, b) => Math.sign(a.playerIds.length) - Math.sign(b.playerIds.length) || a.score - b.score);
}

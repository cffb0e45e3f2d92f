import { PARTY_GAMES } from "../../games/registry.ts";
import type { TeamStanding } from "../../protocol/messages.ts";
import { GAME_TYPES } from "../../protocol/settings.ts";
import {
  finaleOf,
  type Game,
  lastSeatOf,
  type Room,
  type Round,
  type RuleContext,
  runningGame,
  type Seat,
} from "../state.ts";
import { assignedIds, playerInfo } from "./dealing.ts";
import { isOnline } from "./presence.ts";
import { isTeacher, isTest } from "./teacher.ts";

export function teamOf({ settings }: Room, { team }: Seat): number | undefined {
  return team !== undefined && team <= (settings.teams ?? 0) ? team : undefined;
}

function teamNumbers({ settings }: Room): number[] {
  return Array.from({ length: settings.teams ?? 0 }, (_, index) => index + 1);
}

/** Words a second, from a game that has learned it, or else going by the level. */
function speedOf(room: Room, seat: Seat): number {
  const [paceMs = 1] = GAME_TYPES.flatMap((type) => PARTY_GAMES[type].paceMs?.(playerInfo(room, seat, type)) ?? []);
  return 1000 / paceMs;
}

/** The quickest first, each to the smallest team, and of those the slowest. */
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
  const online = room.seats.filter((seat) => isOnline(seat, context) && !isTeacher(room, running, seat));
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
  game: Game,
  round: Round,
  points: Record<string, number>,
  absentIds: readonly string[],
): number[] | undefined {
  if (room.settings.teams === null) return undefined;
  const assigned = assignedIds(round);
  const mean = (ids: readonly string[]): number =>
    ids.reduce((sum, id) => sum + (points[id] ?? 0), 0) / Math.max(1, ids.length);
  return teamNumbers(room).map((team) => {
    const members = game.players.filter((player) => assigned.has(player.id) && lastSeatOf(room, player)?.team === team);
    const whole = members
      .filter(({ id, lateIn, left }) => lateIn !== round.id && !left && !absentIds.includes(id))
      .map(({ id }) => id);
    const others = members.map(({ id }) => id).filter((id) => !whole.includes(id) && (points[id] ?? 0) > mean(whole));
    return mean([...whole, ...others]);
  });
}

/** A team's score is the sum of its rounds' means. A finale decides first, and a team with nobody in it comes last. */
export function teamStandingsOf(room: Room, game: Game | null, seats: readonly Seat[]): TeamStanding[] | undefined {
  if (room.settings.teams === null || isTest(game?.choice ?? room.settings.gameType)) return undefined;
  const rounds = game?.rounds ?? [];
  const teams = teamNumbers(room).map((team) => {
    const pointsIn = ({ result }: Round): number => result?.teamPoints?.[team - 1] ?? 0;
    const score = Math.round(100 * rounds.reduce((sum, round) => sum + pointsIn(round), 0)) / 100;
    const playerIds = seats.filter((seat) => seat.team === team && !isTeacher(room, game, seat)).map(({ id }) => id);
    const finale = finaleOf(game);
    const distances = playerIds.flatMap((id) => finale?.distances?.[id] ?? []);
    const total = distances.reduce((sum, distance) => sum + distance, 0);
    const distance = finale && Math.round((1000 * total) / Math.max(1, distances.length)) / 1000;
    return { team, score, playerIds, distance, finalePoints: finale?.teamPoints?.[team - 1] ?? 0 };
  });
  const lead = (a: (typeof teams)[number], b: (typeof teams)[number]): number =>
    Math.sign(a.playerIds.length) - Math.sign(b.playerIds.length) ||
    a.finalePoints - b.finalePoints ||
    (a.distance ?? 0) - (b.distance ?? 0) ||
    a.score - b.score;
  return teams
    .toSorted((a, b) => lead(b, a))
    .map((own) => ({
      team: own.team,
      score: own.score,
      playerIds: own.playerIds,
      finalePoints: own.distance === undefined ? undefined : Math.round(100 * own.finalePoints) / 100,
      distance: own.distance,
      rank: 1 + teams.filter((other) => lead(other, own) > 0).length,
    }));
}

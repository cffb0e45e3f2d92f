// Who is shown where at the end of a game.
import type { FinalStanding, GameResult } from "../../../../src/protocol/messages.ts";
import { counted } from "../../../ui/format.ts";
import { teamOf, teamScore } from "../teams/teams.ts";
import { hasPlace } from "../wording.ts";

/** Past this many players, only the top five are shown to the room. */
export const LARGEST_SMALL_ROOM = 12;
export const TOP = 5;
const STEPS = 3;

/** A player, or a team. */
export type Entrant = { key: string; name: string; rank: number; score: number; distance?: number } & (
  | { player: FinalStanding; team?: never }
  | { team: number; members: FinalStanding[]; player?: never }
);

function playerEntrant(player: FinalStanding): Entrant {
  const { playerId, name, rank, score, distance } = player;
  return { key: playerId, name, rank, score, distance, player };
}

function entrantsOf({ standings, teamStandings }: GameResult): Entrant[] {
  if (!teamStandings) return standings.map(playerEntrant);
  return teamStandings
    .filter(({ playerIds }) => playerIds.length > 0)
    .map(({ team, rank, score, distance, playerIds }) => {
      const members = standings.filter(({ playerId }) => playerIds.includes(playerId));
      return { key: `team ${team}`, name: teamOf(team).name, rank, score: teamScore(score), distance, team, members };
    });
}

/**
 * What placed an entrant in a finale, such as "Finished" or "72% of the way". It has a decimal, or their points,
 * only where those settled the order. It is undefined for a game with no finale.
 */
export function finishOf(
  { distance, rank, score }: Pick<Entrant, "distance" | "rank" | "score">,
  result: GameResult,
): string | undefined {
  if (distance === undefined) return undefined;
  const rivals = entrantsOf(result).filter((other) => other.rank !== rank);
  const isLevel = rivals.some((other) => other.distance === distance);
  if (distance >= 1) return "Finished";
  const percent = (share = 0, steps = 1): number => Math.floor(share * 100 * steps + 1e-6) / steps;
  const isClose = rivals.some((other) => other.distance !== distance && percent(other.distance) === percent(distance));
  return `${percent(distance, isClose ? 10 : 1)}% of the way${isLevel ? `, ${counted(score, "point")}` : ""}`;
}

export interface Places {
  /** Best first. All who tie share a step, and nobody without points is on one. */
  steps: { rank: number; entrants: Entrant[] }[];
  rest: Entrant[];
  /** With teams, in a small room: the players, for their awards. */
  teamPlayers: Entrant[];
  /** How many players are not shown. */
  unlistedCount: number;
}

export function placesOf(result: GameResult): Places {
  const entrants = entrantsOf(result);
  const isLarge = result.standings.length > LARGEST_SMALL_ROOM;
  const onSteps = entrants.filter((entrant) => entrant.rank <= STEPS && hasPlace(entrant));
  const others = entrants.filter((entrant) => !onSteps.includes(entrant));
  const rest = others.filter((entrant) => entrant.team || !isLarge || (entrant.rank <= TOP && hasPlace(entrant)));
  return {
    steps: [...new Set(onSteps.map(({ rank }) => rank))].map((rank) => ({
      rank,
      entrants: onSteps.filter((entrant) => entrant.rank === rank),
    })),
    rest,
    teamPlayers: result.teamStandings && !isLarge ? result.standings.map(playerEntrant) : [],
    unlistedCount: others.length - rest.length,
  };
}

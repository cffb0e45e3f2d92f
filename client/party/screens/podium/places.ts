// Who is shown where at the end of a game.

import type { FinalStanding, GameResult } from "../../../../src/protocol/game-result.ts";
import { t } from "../../../ui/text.ts";
import { teamOf, teamScore } from "../teams/teams.ts";

/** Past this many players, only the top five are shown to the room. */
export const LARGEST_SMALL_ROOM = 12;
export const TOP = 5;
const STEPS = 3;

/** A player, or a team. */
export type Entrant = {
  key: string;
  name: string;
  rank: number;
  score: number;
  distance?: number;
  finalePoints?: number;
} & ({ player: FinalStanding; team?: never } | { team: number; members: FinalStanding[]; player?: never });

/** Whether a player or a team is given a place at all. That takes a point, or some distance in a finale. */
export function hasPlace({ score, distance = 0 }: { score: number; distance?: number }): boolean {
  return score + distance > 0;
}

function playerEntrant(player: FinalStanding): Entrant {
  const { playerId, name, rank, score, distance } = player;
  return { key: playerId, name, rank, score, distance, player };
}

function entrantsOf({ standings, teamStandings }: GameResult): Entrant[] {
  if (!teamStandings) return standings.map(playerEntrant);
  return teamStandings
    .filter(({ playerIds }) => playerIds.length > 0)
    .map(({ team, rank, score, distance, finalePoints, playerIds }) => {
      const members = standings.filter(({ playerId }) => playerIds.includes(playerId));
      return {
        key: `team ${team}`,
        name: teamOf(team).name,
        rank,
        score: teamScore(score),
        distance,
        finalePoints,
        team,
        members,
      };
    });
}

type Finish = Pick<Entrant, "rank" | "score" | "distance" | "finalePoints">;

/**
 * Says what placed an entrant in a finale, such as "Finished" or "72% of the way". A team is placed first by its points
 * in the race. Each later figure, and a decimal, is given only where it settled the order.
 */
export function finishOf({ rank, score, distance, finalePoints }: Finish, result: GameResult): string | undefined {
  if (distance === undefined) return undefined;
  if (distance >= 1 && finalePoints === undefined) return t("podium.finished");
  const rivals = entrantsOf(result).filter((other) => other.rank !== rank && other.finalePoints === finalePoints);
  const percent = (share = 0, steps = 1): number => Math.floor(share * 100 * steps + 1e-6) / steps;
  const isClose = rivals.some((other) => other.distance !== distance && percent(other.distance) === percent(distance));
  const figures = [
    finalePoints && t("podium.inTheRace", { points: t("amount.points", { count: teamScore(finalePoints) }) }),
    (!finalePoints || rivals.length > 0) && t("race.percentOfWay", { percent: percent(distance, isClose ? 10 : 1) }),
    rivals.some((other) => other.distance === distance) && t("amount.points", { count: score }),
  ];
  return figures.filter(Boolean).join(", ");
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

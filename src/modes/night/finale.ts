// How a night is won: a crown for each game, head starts from the points, and then the finale's own order.
import { GAMES } from "../../games/registry.ts";
import type { Crown, GameResult, StoredAward, TeamStanding } from "../../protocol/game-result.ts";
import { ranked, teamStandingsOf } from "../../room/rules/teams.ts";
import { type GameState, type Room, type Round, type RoundResult, scoredRounds } from "../../room/state.ts";
import { contestantsOf } from "../podium.ts";

/** No head start reaches `furthest`, and `halfwayPoints` buy half of it. See docs/fairness.md. */
const GRID = { furthest: 0.9, halfwayPoints: 450 };

export function isFinale({ gameType, warmUp }: Round): boolean {
  return GAMES[gameType].night?.kind === "finale" && !warmUp;
}

function finaleResultOf({ rounds }: GameState): RoundResult | undefined {
  return rounds.find(isFinale)?.result;
}

/**
 * The head start that each player's points have bought, by player id. With teams, a team's members share its own. Every
 * point moves a sleigh forward, and later ones move it less, so that anyone can still win. The finale's own points add none.
 */
export function gridOf(room: Room, game: GameState): Record<string, number> {
  const before = { ...game, rounds: game.rounds.filter((round) => !isFinale(round)) };
  const players = contestantsOf(room, game);
  const teams = teamStandingsOf(
    room,
    before,
    players.map(({ seat }) => seat),
  );
  const finalePoints = finaleResultOf(game)?.points;
  const starts = players.map(({ id, score }) => {
    const points = teams?.find(({ playerIds }) => playerIds.includes(id))?.score ?? score - (finalePoints?.[id] ?? 0);
    return [id, Math.round((1000 * GRID.furthest * points) / (points + GRID.halfwayPoints)) / 1000];
  });
  return Object.fromEntries(starts);
}

/** A crown for whoever won most in each game whose turn is over. The finale's winner gets the night instead. */
export function crownsOf(room: Room, game: GameState): Crown[] {
  const ended = scoredRounds(game).filter((round) => round.result && !isFinale(round));
  const ids = contestantsOf(room, game).map(({ id }) => id);
  const coming = game.phase === "podium" ? undefined : game.plan[ended.length];
  return [...Map.groupBy(ended, ({ gameType }) => gameType)].flatMap(([gameType, rounds]) => {
    const totalOf = (id: string): number => rounds.reduce((sum, { result }) => sum + (result?.points[id] ?? 0), 0);
    const most = Math.max(...ids.map(totalOf));
    return most > 0 && gameType !== coming ? [{ gameType, playerIds: ids.filter((id) => totalOf(id) === most) }] : [];
  });
}

/** Once the finale has been run, teams are ranked by their points in it, then by distance, and only then by score. */
export function teamsByFinale(game: GameState, teams: TeamStanding[] | undefined): TeamStanding[] | undefined {
  const finale = finaleResultOf(game);
  if (!finale || !teams) return teams;
  const measured = teams.map((own) => {
    const distances = own.playerIds.flatMap((id) => finale.distances?.[id] ?? []);
    const mean = distances.reduce((sum, distance) => sum + distance, 0) / Math.max(1, distances.length);
    const finalePoints = Math.round(100 * (finale.teamPoints?.[own.team - 1] ?? 0)) / 100;
    return { ...own, finalePoints, distance: Math.round(1000 * mean) / 1000 };
  });
  return ranked(measured, (a, b) => a.finalePoints - b.finalePoints || a.distance - b.distance || b.rank - a.rank);
}

/** Once the finale has been run, players are ranked by their place in it, then by distance, and only then by points. */
export function rankedByFinale(game: GameState, result: GameResult<StoredAward>): GameResult<StoredAward> {
  const finale = finaleResultOf(game);
  if (!finale) return result;
  const places = new Map(finale.placements.map(({ playerId, place }) => [playerId, place]));
  const placeOf = ({ playerId }: { playerId: string }): number => places.get(playerId) ?? places.size + 1;
  const measured = result.standings.map((own) => ({ ...own, distance: finale.distances?.[own.playerId] ?? 0 }));
  const standings = ranked(measured, (a, b) => placeOf(b) - placeOf(a) || a.distance - b.distance || a.score - b.score);
  return { ...result, standings, teamStandings: teamsByFinale(game, result.teamStandings), byFinale: true };
}

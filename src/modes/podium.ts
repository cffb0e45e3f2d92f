// The result of a game that ranks its players by points.
import { GAMES } from "../games/registry.ts";
import type { GameResult, StoredAward } from "../protocol/game-result.ts";
import { rewardsOf } from "../room/rules/scoring.ts";
import { ranked, teamOf, teamStandingsOf } from "../room/rules/teams.ts";
import { type GameState, lastSeatOf, type Player, type Room, type Seat, scoredRounds } from "../room/state.ts";
import { awardsOf } from "./awards.ts";

/** Everyone whose result stands: all who have played in the game, unless a host removed them. */
export function contestantsOf(room: Room, game: GameState): (Player & { seat: Seat })[] {
  return game.players.flatMap((player) => {
    const seat = lastSeatOf(room, player);
    return seat ? [{ ...player, seat }] : [];
  });
}

export function resultOf(room: Room, game: GameState): GameResult<StoredAward> {
  const contestants = contestantsOf(room, game);
  const ids = new Set(contestants.map(({ id }) => id));
  const rounds = scoredRounds(game).filter(({ result }) => result);
  const highlights = [...Map.groupBy(rounds, ({ gameType }) => gameType)].flatMap(
    ([type, own]) => GAMES[type].highlights?.(own, ids) ?? [],
  );
  const awards = awardsOf(
    contestants,
    rounds,
    highlights.flatMap(({ feats }) => feats),
  );
  const placements = rounds.flatMap(({ result }) => result?.placements ?? []);
  const standings = contestants.map(({ id, name, score, lettersGiven, bonusWords, seat }) => {
    const own = placements.filter(({ playerId }) => playerId === id);
    const firsts = own.filter(({ place, helped }) => place === 1 && !helped).length;
    const extras = { lettersGiven, bonusWords, team: teamOf(room, seat), award: awards.get(id) };
    return { playerId: id, name, score, look: seat.avatarIndex, solved: own.length, firsts, ...extras };
  });
  return {
    standings: ranked(standings, (a, b) => a.score - b.score),
    teamStandings: teamStandingsOf(
      room,
      game,
      contestants.map(({ seat }) => seat),
    ),
    ...Object.assign({}, ...highlights.map(({ feats: _, ...keepsakes }) => keepsakes)),
    rounds: rounds.length,
    ...rewardsOf(game),
  };
}

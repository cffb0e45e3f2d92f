import type { Score } from "../../games/party-game.ts";
import { PARTY_GAMES } from "../../games/registry.ts";
import type { Award, Crown, FinalStanding, GameResult, Placement } from "../../protocol/messages.ts";
import {
  finaleOf,
  type Game,
  type History,
  lastSeatOf,
  type Player,
  type Room,
  type Round,
  type Seat,
  scoredRounds,
} from "../state.ts";
import { awardsOf, bestFeats } from "./awards.ts";
import { isTeacher, isTest } from "./teacher.ts";
import { teamOf, teamStandingsOf } from "./teams.ts";

const HELPED_POINTS = 10;
const KEPT_GAMES = 20;
const KEPT_WINNERS = 100;

/** Those who were helped place after the rest, so that help costs nobody else anything. */
export function scoreOf(round: Round): Score {
  if (round.warmUp) return { placements: [], points: {} };
  const helpedIds = round.solverIds.filter((id) => round.attempts[id]?.givenCount);
  const solverIds = round.solverIds.filter((id) => !helpedIds.includes(id));
  const { placements, points, ...stars } = PARTY_GAMES[round.gameType].score({ ...round, solverIds });
  const helped = helpedIds.map(
    (playerId, index): Placement => ({
      playerId,
      place: placements.length + index + 1,
      points: HELPED_POINTS,
      helped: true,
    }),
  );
  return {
    ...stars,
    placements: [...placements, ...helped],
    points: { ...points, ...Object.fromEntries(helpedIds.map((id) => [id, HELPED_POINTS])) },
  };
}

export function ornamentsOf(game: Game | null): number {
  return game?.players.reduce((sum, { bonusWords = 0 }) => sum + bonusWords, 0) ?? 0;
}

export function starsOf(game: Game | null): { stars: number; goldStars: number } {
  const starred = game?.rounds.filter(({ result }) => result?.star) ?? [];
  return { stars: starred.length, goldStars: starred.filter(({ result }) => result?.gold).length };
}

/** Everyone whose result stands: all who have played in the game, unless a host removed them. */
export function contestantsOf(room: Room, game: Game): (Player & { seat: Seat })[] {
  return game.players.flatMap((player) => {
    const seat = lastSeatOf(room, player);
    return seat && !isTeacher(room, game, seat) ? [{ ...player, seat }] : [];
  });
}

/** Equal totals share a rank, unless a finale has placed them: first by its places, and then by distance. */
function standingsOf(room: Room, game: Game, awards: Map<string, Award>): FinalStanding[] {
  const placements = game.rounds.flatMap(({ result }) => result?.placements ?? []);
  const finale = finaleOf(game);
  const rows = contestantsOf(room, game).map(({ id, name, score, lettersGiven, bonusWords, seat }) => {
    const own = placements.filter(({ playerId }) => playerId === id);
    const firsts = own.filter(({ place, helped }) => place === 1 && !helped).length;
    const distance = finale && (finale.distances?.[id] ?? 0);
    const extras = { lettersGiven, bonusWords, distance, team: teamOf(room, seat), award: awards.get(id) };
    return { playerId: id, name, score, look: seat.avatarIndex, solved: own.length, firsts, ...extras };
  });
  const places = new Map(finale?.placements.map(({ playerId, place }) => [playerId, place]));
  const placeOf = (playerId: string): number => places.get(playerId) ?? places.size + 1;
  const lead = (a: Omit<FinalStanding, "rank">, b: Omit<FinalStanding, "rank">): number =>
    placeOf(b.playerId) - placeOf(a.playerId) || (a.distance ?? 0) - (b.distance ?? 0) || a.score - b.score;
  return rows
    .toSorted((a, b) => lead(b, a))
    .map((player) => ({ ...player, rank: 1 + rows.filter((other) => lead(other, player) > 0).length }));
}

/** For each game of a night whose turn is over. The finale's winner gets the night instead. */
export function crownsOf(room: Room, game: Game): Crown[] {
  if (game.choice !== "game-night") return [];
  const ended = scoredRounds(game).filter(({ result, finale }) => result && !finale);
  const contestantIds = contestantsOf(room, game).map(({ id }) => id);
  const coming = game.phase === "podium" ? undefined : game.plan[ended.length];
  return [...Map.groupBy(ended, ({ gameType }) => gameType)].flatMap(([gameType, rounds]) => {
    const totalOf = (id: string): number => rounds.reduce((sum, { result }) => sum + (result?.points[id] ?? 0), 0);
    const most = Math.max(...contestantIds.map(totalOf));
    const playerIds = contestantIds.filter((id) => totalOf(id) === most);
    return most > 0 && gameType !== coming ? [{ gameType, playerIds }] : [];
  });
}

export function resultOf(room: Room, game: Game): GameResult {
  if (game.result) return game.result;
  if (isTest(game.choice)) return { standings: [], rounds: game.rounds.length, stars: 0, goldStars: 0 };
  const contestants = contestantsOf(room, game);
  const feats = bestFeats({ ...game, players: contestants });
  const crowns = crownsOf(room, game);
  const creations = [...Map.groupBy(game.rounds, ({ gameType }) => gameType)]
    .flatMap(([type, rounds]) => PARTY_GAMES[type].creations?.(rounds) ?? [])
    .filter(({ authorId }) => contestants.some(({ id }) => id === authorId));
  return {
    standings: standingsOf(room, game, awardsOf(feats)),
    teamStandings: teamStandingsOf(
      room,
      game,
      contestants.map(({ seat }) => seat),
    ),
    crowns: crowns.length > 0 ? crowns : undefined,
    byFinale: finaleOf(game) && true,
    favourite: feats.find(({ creation }) => creation)?.creation,
    creations: creations.length > 0 ? creations : undefined,
    rounds: scoredRounds(game).length,
    ornaments: ornamentsOf(game),
    ...starsOf(game),
  };
}

export function recordGame(room: Room, game: Game, now: number): History {
  const { history } = room;
  if (scoredRounds(game).length === 0 || isTest(game.choice)) return history;
  const last = resultOf(room, game);
  const { standings, stars, goldStars } = last;
  const firsts = (last.teamStandings ?? standings).filter(
    ({ rank, score, distance = 0 }) => rank === 1 && score + distance > 0,
  );
  const winners = firsts
    .flatMap((first) => ("playerIds" in first ? first.playerIds : first.playerId))
    .flatMap((id) => game.players.find((player) => player.id === id) ?? []);
  const winsOf = (key: string): number => history.wins.find(({ nameKey }) => nameKey === key)?.wins ?? 0;
  const wins = [
    ...winners.map(({ nameKey, name }) => ({ nameKey, name, wins: winsOf(nameKey) + 1 })),
    ...history.wins.filter(({ nameKey }) => !winners.some((winner) => winner.nameKey === nameKey)),
  ];
  const names = winners.map(({ name }) => name);
  const past = { endedAt: now, gameType: game.choice, playerCount: standings.length, winners: names, stars };
  return {
    gameCount: history.gameCount + 1,
    ornaments: (history.ornaments ?? 0) + ornamentsOf(game),
    stars: history.stars + stars,
    goldStars: history.goldStars + goldStars,
    games: [past, ...history.games].slice(0, KEPT_GAMES),
    wins: wins.slice(0, KEPT_WINNERS),
    last,
  };
}

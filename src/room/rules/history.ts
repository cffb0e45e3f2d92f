import { type Game, type History, type Room, seatOf } from "../state.ts";
import { standingsOf, starsOf } from "./scoring.ts";

const KEPT_GAMES = 20;
const KEPT_WINNERS = 100;

export function recordGame(room: Room, game: Game, now: number): History {
  const { history } = room;
  if (game.rounds.length === 0) return history;
  const standings = standingsOf(room, game);
  const winners = standings.flatMap(
    ({ playerId, rank, score }) => (rank === 1 && score > 0 && seatOf(room, playerId)) || [],
  );
  const winsOf = (key: string): number => history.wins.find(({ nameKey }) => nameKey === key)?.wins ?? 0;
  const wins = [
    ...winners.map(({ nameKey, name }) => ({ nameKey, name, wins: winsOf(nameKey) + 1 })),
    ...history.wins.filter(({ nameKey }) => !winners.some((winner) => winner.nameKey === nameKey)),
  ];
  const { stars, goldStars } = starsOf(game);
  const names = winners.map(({ name }) => name);
  const past = { endedAt: now, gameType: game.choice, playerCount: standings.length, winners: names, stars };
  return {
    gameCount: history.gameCount + 1,
    stars: history.stars + stars,
    goldStars: history.goldStars + goldStars,
    games: [past, ...history.games].slice(0, KEPT_GAMES),
    wins: wins.slice(0, KEPT_WINNERS),
  };
}

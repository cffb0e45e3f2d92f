import { PARTY_GAMES } from "../../games/registry.ts";
import type { GameOverMessage, HistoryMessage, ReportMessage } from "../../protocol/messages.ts";
import { standingsOf, starsOf } from "../rules/scoring.ts";
import { bandsIn, turnOf } from "../rules/table.ts";
import type { Game, History, Room } from "../state.ts";

export function gameOverView(room: Room, game: Game): GameOverMessage {
  return { type: "game-over", standings: standingsOf(room, game), rounds: game.rounds.length, ...starsOf(game) };
}

export function historyView({ gameCount, stars, goldStars, games, wins }: History): HistoryMessage {
  const winners = wins.map(({ name, wins }) => ({ name, wins })).sort((a, b) => b.wins - a.wins);
  return { type: "history", gameCount, stars, goldStars, games, wins: winners };
}

export function reportView(game: Game, now: number): ReportMessage {
  const words = game.rounds.map((round) => {
    const turns = bandsIn(game, round).map(({ tier }) => turnOf(game, round, tier, now));
    return [...new Set(turns.map((turn) => PARTY_GAMES[round.gameType].reveal(turn).answer))].join(" / ");
  });
  const players = game.players.map(({ id, name }) => ({
    name,
    solved: game.rounds.map(({ playerIds, solves }) =>
      playerIds.includes(id) ? solves.some(({ playerId }) => playerId === id) : null,
    ),
  }));
  return { type: "report", words, players };
}

// Points and stars, and what the room's history keeps of a game.
import type { Score } from "../../games/game-rules.ts";
import { GAMES } from "../../games/registry.ts";
import type { GameResult, StoredAward } from "../../protocol/game-result.ts";
import { type GameState, type History, type Player, type Room, type Round, withRound } from "../state.ts";
import { teamPointsOf } from "./teams.ts";

const KEPT_GAMES = 20;
const KEPT_WINNERS = 100;

export function scoreOf(round: Round): Score {
  return round.warmUp ? { placements: [], points: {} } : GAMES[round.gameType].score(round);
}

/** A player's totals, with a round that has just ended added to them. */
export function withTally(player: Player, { attempts, gifts = [] }: Round, { points }: Score): Player {
  const { id, score, lettersGiven = 0, bonusWords = 0 } = player;
  return {
    ...player,
    score: score + (points[id] ?? 0),
    lettersGiven: lettersGiven + gifts.filter(({ fromId }) => fromId === id).length || undefined,
    bonusWords: bonusWords + (attempts[id]?.bonusWords?.length ?? 0) || undefined,
  };
}

/** Stores a round that a host has changed. If it is over, its result and the totals follow. */
export function withRoundRescored(room: Room, game: GameState, round: Round, now: number): GameState {
  const { result: before } = round;
  if (!before) return withRound(game, round);
  const score = scoreOf(round);
  const teamPoints = teamPointsOf(room, game, round, score.points, before.absentIds ?? [], now);
  const players = game.players.map((player) => ({
    ...player,
    score: player.score - (before.points[player.id] ?? 0) + (score.points[player.id] ?? 0),
  }));
  return withRound({ ...game, players }, { ...round, result: { ...before, ...score, teamPoints } });
}

/** What the family has earned together in a game's ended rounds. Each bonus word is an ornament. */
export function rewardsOf(game: GameState | null): { stars: number; goldStars: number; ornaments: number } {
  const starred = game?.rounds.filter(({ result }) => result?.star) ?? [];
  return {
    stars: starred.length,
    goldStars: starred.filter(({ result }) => result?.gold).length,
    ornaments: game?.players.reduce((sum, { bonusWords = 0 }) => sum + bonusWords, 0) ?? 0,
  };
}

export function recordGame(history: History, game: GameState, last: GameResult<StoredAward>, now: number): History {
  const { standings, stars, goldStars, ornaments = 0 } = last;
  const winners = (last.teamStandings ?? standings)
    .filter(({ rank, score, distance = 0 }) => rank === 1 && score + distance > 0)
    .flatMap((first) => ("playerIds" in first ? first.playerIds : first.playerId))
    .flatMap((id) => game.players.find((player) => player.id === id) ?? []);
  const winsOf = (key: string): number => history.wins.find(({ nameKey }) => nameKey === key)?.wins ?? 0;
  const wins = [
    ...winners.map(({ nameKey, name }) => ({ nameKey, name, wins: winsOf(nameKey) + 1 })),
    ...history.wins.filter(({ nameKey }) => !winners.some((winner) => winner.nameKey === nameKey)),
  ];
  const names = winners.map(({ name }) => name);
  const past = {
    endedAt: now,
    gameType: game.choice,
    plan: game.plan,
    playerCount: standings.length,
    winners: names,
    stars,
  };
  return {
    gameCount: history.gameCount + 1,
    ornaments: (history.ornaments ?? 0) + ornaments,
    stars: history.stars + stars,
    goldStars: history.goldStars + goldStars,
    games: [past, ...history.games].slice(0, KEPT_GAMES),
    wins: wins.slice(0, KEPT_WINNERS),
    last,
  };
}

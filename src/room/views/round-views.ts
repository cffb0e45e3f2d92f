import { PARTY_GAMES } from "../../games/registry.ts";
import type {
  ChallengeMessage,
  PlayerChallengeMessage,
  ProgressMessage,
  ResultsMessage,
  RoundHeader,
} from "../../protocol/messages.ts";
import { firmPlacements } from "../rules/answers.ts";
import { timingOf } from "../rules/clock.ts";
import { placementsOf, pointsOf } from "../rules/scoring.ts";
import { bandsIn, turnOf } from "../rules/table.ts";
import { waitingIn } from "../rules/waiting.ts";
import type { Game, Room, Round } from "../state.ts";

function headerOf(game: Game, round: Round): RoundHeader {
  return {
    gameType: round.gameType,
    roundId: round.id,
    questionNumber: game.rounds.length,
    totalQuestions: game.plan.length,
    ...timingOf(game.clock),
  };
}

export function challengeView(game: Game, round: Round, now: number): ChallengeMessage {
  const words = bandsIn(game, round).map(({ tier, playerIds }) => ({
    difficulty: tier,
    ...PARTY_GAMES[round.gameType].panel(turnOf(game, round, tier, now)),
    playerIds,
  }));
  return { type: "challenge", ...headerOf(game, round), words };
}

/** By player id. Players of a band who have done nothing yet share one message, which is then encoded once. */
export function playerChallengeViews(game: Game, round: Round, now: number): Map<string, PlayerChallengeMessage> {
  const rules = PARTY_GAMES[round.gameType];
  const placements = firmPlacements(round);
  const solvers = new Set(round.solves.map(({ playerId }) => playerId));
  const views = new Map<string, PlayerChallengeMessage>();
  for (const { tier, playerIds } of bandsIn(game, round)) {
    const turn = turnOf(game, round, tier, now);
    const untouched: PlayerChallengeMessage = {
      type: "player-challenge",
      ...headerOf(game, round),
      difficulty: tier,
      ...rules.panel(turn),
      ...rules.own(turn, undefined),
      solved: false,
      finished: false,
    };
    for (const id of playerIds) {
      const play = round.plays[id];
      const own = play && { ...rules.own(turn, play.attempt), solved: solvers.has(id), finished: play.finished };
      views.set(id, own ? { ...untouched, ...own, ...placements.get(id) } : untouched);
    }
  }
  return views;
}

export function progressView(room: Room, game: Game, round: Round, now: number): ProgressMessage {
  const { finished, awaited } = waitingIn(room, game, round, now);
  const { answered, total } = round.ending ?? { answered: finished.length, total: finished.length + awaited.length };
  return { type: "progress", roundId: round.id, answered, total };
}

export function tvProgressView(progress: ProgressMessage, round: Round): ProgressMessage {
  const placements = firmPlacements(round);
  const solvers = new Set(round.solves.map(({ playerId }) => playerId));
  const players = Object.entries(round.plays).map(([playerId, { attempt }]) => ({
    playerId,
    solved: solvers.has(playerId),
    place: placements.get(playerId)?.place,
    ...PARTY_GAMES[round.gameType].glance(attempt),
  }));
  return { ...progress, players };
}

export function resultsView(game: Game, round: Round, now: number): ResultsMessage {
  const answers = bandsIn(game, round).map(({ tier, playerIds }) => ({
    difficulty: tier,
    ...PARTY_GAMES[round.gameType].reveal(turnOf(game, round, tier, now)),
    playerIds,
  }));
  return {
    type: "challenge-results",
    ...headerOf(game, round),
    answers,
    placements: placementsOf(round),
    points: pointsOf(game, round),
    teamStar: round.solves.length > 0,
    goldStar: round.ending?.gold === true,
  };
}

import type { Submission, Verdict } from "../../games/party-game.ts";
import { PARTY_GAMES } from "../../games/registry.ts";
import { say } from "../../messages/say.ts";
import type { AnswerMessage, Placement } from "../../protocol/messages.ts";
import type { SubmitAnswer } from "../../protocol/schemas/commands.ts";
import { type Game, type Room, type Round, type RuleContext, withAttempt, withRound } from "../state.ts";
import { dealContext, ownPuzzle, rulesOf, seatsIn } from "./dealing.ts";
import { scoreOf } from "./scoring.ts";

type Judgement = Omit<AnswerMessage, "type" | "id">;

const NOT_JUDGED = {
  "round-over": "That round is over.",
  paused: "The game is paused. Send it again when it resumes.",
  "already-solved": "You have already solved this one.",
  finished: "You have no tries left in this round.",
  passed: "You have passed on this one.",
  "not-playing": "You are not in this round.",
} as const;

function notJudged(reason: keyof typeof NOT_JUDGED): Judgement {
  return { correct: false, reason, message: NOT_JUDGED[reason] };
}

/** A solver's place and points, in a game where they can't change before the reveal. A helped one's place still can. */
export function firmPlacements(round: Round): Map<string, Partial<Omit<Placement, "playerId">>> {
  if (PARTY_GAMES[round.gameType].placesAtReveal) return new Map();
  const { placements } = round.result ?? scoreOf(round);
  return new Map(placements.map(({ playerId, place, ...rest }) => [playerId, rest.helped ? rest : { place, ...rest }]));
}

function judgementOf(
  { correct, finished, reason, message, detail }: Verdict,
  round: Round,
  playerId: string,
): Judgement {
  return {
    ...detail,
    correct,
    reason,
    message: message && say(message),
    ...(correct && finished && firmPlacements(round).get(playerId)),
  };
}

function withVerdict(round: Round, playerId: string, { correct, finished = false, ...verdict }: Verdict): Round {
  const before = round.attempts[playerId];
  const state = verdict.state ?? before?.state;
  if (!finished && state === before?.state) return round;
  const noted = withAttempt(round, playerId, { state, finished, ...(finished && { askedAtMs: undefined }) });
  return correct && finished ? { ...noted, solverIds: [...round.solverIds, playerId] } : noted;
}

/** The same round comes back when there is nothing to remember. */
export function play(
  room: Room,
  game: Game,
  round: Round,
  { playerId, ...submission }: Submission & { playerId: string },
  context: RuleContext,
): [Round, Judgement] {
  const puzzle = ownPuzzle(game, round, playerId, context.now);
  if (!puzzle) return [round, notJudged(round.result ? "round-over" : "not-playing")];
  const attempt = round.attempts[playerId];
  const hasSolved = round.solverIds.includes(playerId);
  const verdict = rulesOf(round, puzzle).judge(
    // What has been shown since must not rule out an answer that was right when it was given.
    hasSolved ? { ...puzzle, elapsedMs: 0, givenCount: 0 } : puzzle,
    submission,
    attempt?.state,
    dealContext(room, seatsIn(room, game), round.gameType, context),
  );

  // A reply can be lost on its way, so a player who asks again is told the same again.
  if (verdict.isRepeat || (hasSolved && verdict.correct)) return [round, judgementOf(verdict, round, playerId)];
  if (hasSolved) return [round, notJudged("already-solved")];
  if (round.result) return [round, notJudged("round-over")];
  if (game.clock.pausedAt !== null) return [round, notJudged("paused")];
  if (attempt?.finished) return [round, notJudged(attempt.passed ? "passed" : "finished")];
  const next = withVerdict(round, playerId, verdict);
  return [next, judgementOf(verdict, next, playerId)];
}

export function submitAnswer(
  room: Room,
  playerId: string,
  { type: _, id, roundId, ...submission }: SubmitAnswer,
  connectedAt: number,
  context: RuleContext,
): { room: Room; reply: AnswerMessage } {
  const { game } = room;
  const round = game?.rounds.find((candidate) => candidate.id === roundId);
  if (!game || !round) return { room, reply: { type: "answer-submitted", id, ...notJudged("round-over") } };
  const { backAt = 0 } = game.players.find((player) => player.id === playerId) ?? {};
  const undisturbedMs = context.now - Math.max(connectedAt, backAt, game.clock.resumedAt ?? 0);
  const [next, judgement] = play(room, game, round, { ...submission, playerId, undisturbedMs }, context);
  return {
    room: next === round ? room : { ...room, game: withRound(game, next) },
    reply: { type: "answer-submitted", id, ...judgement },
  };
}

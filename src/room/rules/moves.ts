// What a player does in a round: answers, passes, and the commands that its game declares.
import type { GameData, Move, Submission, Verdict } from "../../games/game-rules.ts";
import { FINISHED, puzzleOf, withAttempt } from "../../games/kit/puzzles.ts";
import { GAMES } from "../../games/registry.ts";
import type { GameCommand } from "../../protocol/game-views.ts";
import type { Placement, UnwordedReply } from "../../protocol/messages.ts";
import { isRefusal, type Refusal, refusal } from "../../protocol/refusal.ts";
import type { Command, SubmitAnswer } from "../../protocol/schemas/commands.ts";
import { text } from "../../protocol/text.ts";
import {
  currentRound,
  type GameState,
  type Room,
  type Round,
  type RuleContext,
  runningGame,
  withRound,
} from "../state.ts";
import { dealContext, momentOf, seatsIn } from "./dealing.ts";
import { scoreOf } from "./scoring.ts";

export const STALE_ROUND = refusal(409, "stale-round", text("refusal.staleRound"));
const PAUSED = refusal(409, "paused", text("refusal.paused"));
const NOT_PLAYING = refusal(409, "not-playing", text("verdict.not-playing"));
const NOT_IN_THIS_GAME = refusal(409, "not-in-this-game", text("refusal.notInThisGame"));

type Judgement = Pick<Verdict, "correct" | "reason" | "message">;
type Played = { room: Room; reply?: UnwordedReply };

function notJudged(
  reason: "round-over" | "paused" | "already-solved" | "finished" | "passed" | "not-playing",
): Judgement {
  return { correct: false, reason, message: text(`verdict.${reason}`) };
}

/** False for a command that names a stage which is over. */
export function isForThisStage(round: Round, named: { stageNumber?: number; wordNumber?: number }): boolean {
  const { stageNumber = named.wordNumber ?? round.stageNumber } = named;
  return stageNumber === round.stageNumber || !GAMES[round.gameType].nextStage;
}

/** Each solver's place and points, as far as they can no longer change. A helped solver's place still can. */
export function firmPlacements(round: Round): Map<string, Partial<Omit<Placement, "playerId">>> {
  const { placements, isProvisional } = round.result ?? scoreOf(round);
  if (isProvisional) return new Map();
  return new Map(placements.map(({ playerId, place, ...rest }) => [playerId, rest.helped ? rest : { place, ...rest }]));
}

function judgementOf(
  { correct, finished, reason, message, detail }: Verdict,
  round: Round,
  playerId: string,
): Judgement {
  return { ...detail, correct, reason, message, ...(correct && finished && firmPlacements(round).get(playerId)) };
}

function withVerdict(round: Round, playerId: string, { correct, finished = false, ...verdict }: Verdict): Round {
  const before = round.attempts[playerId];
  const state = verdict.state ?? before?.state;
  if (!finished && state === before?.state) return round;
  const noted = withAttempt(round, playerId, { state, finished });
  return correct && finished ? { ...noted, solverIds: [...round.solverIds, playerId] } : noted;
}

/** Judges an answer. The same round comes back when there is nothing to remember. */
export function play(
  room: Room,
  game: GameState,
  round: Round,
  { playerId, ...submission }: Submission & { playerId: string },
  context: RuleContext,
): [Round, Judgement] {
  const puzzle = puzzleOf(momentOf(room, game, round, context.now), playerId);
  if (!puzzle) return [round, notJudged(round.result ? "round-over" : "not-playing")];
  const attempt = round.attempts[playerId];
  const hasSolved = round.solverIds.includes(playerId);
  const verdict = GAMES[round.gameType].judge(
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
): Played {
  const { game } = room;
  const round = game?.rounds.findLast((candidate) => candidate.id === roundId);
  if (!game || !round) return { room, reply: { type: "answer-submitted", id, ...notJudged("round-over") } };
  const { backAt = 0 } = game.players.find((player) => player.id === playerId) ?? {};
  const undisturbedMs = context.now - Math.max(connectedAt, backAt, game.clock.resumedAt ?? 0);
  const [next, judgement] = play(room, game, round, { ...submission, playerId, undisturbedMs }, context);
  return {
    room: next === round ? room : { ...room, game: withRound(game, next) },
    reply: { type: "answer-submitted", id, ...judgement },
  };
}

type RoundCommand = GameCommand | Extract<Command, { type: "pass" }>;

const pass: Move<GameData, RoundCommand>["run"] = ({ round, playerId }) =>
  round.attempts[playerId]?.finished
    ? FINISHED
    : { round: withAttempt(round, playerId, { finished: true, passed: true }) };

/** Runs `pass`, or routes a command to the game in play. */
export function makeMove(room: Room, playerId: string, command: RoundCommand, context: RuleContext): Played | Refusal {
  const game = runningGame(room);
  const round = currentRound(game);
  if (!game || round?.id !== command.roundId || round.result) return STALE_ROUND;
  if (command.type === "pass" && !isForThisStage(round, command)) return STALE_ROUND;
  const puzzle = puzzleOf(momentOf(room, game, round, context.now), playerId);
  if (!puzzle) return NOT_PLAYING;
  if (game.clock.pausedAt !== null) return PAUSED;
  const run = command.type === "pass" ? pass : (GAMES[round.gameType].commands?.[command.type]?.run as typeof pass);
  const dealing = dealContext(room, seatsIn(room, game), round.gameType, context);
  const outcome = run?.({ ...puzzle, playerId }, command, dealing) ?? NOT_IN_THIS_GAME;
  if (isRefusal(outcome)) return outcome;
  const next = outcome.round === round ? room : { ...room, game: withRound(game, { ...round, ...outcome.round }) };
  return { room: next, reply: outcome.reply };
}

/** Lets the game do whatever has fallen due by itself. */
export function runTimers(room: Room, { now }: RuleContext): Room {
  const game = runningGame(room);
  const round = currentRound(game);
  if (!game || !round || round.result) return room;
  const next = GAMES[round.gameType].timers?.run?.(momentOf(room, game, round, now)) ?? round;
  return next === round ? room : { ...room, game: withRound(game, { ...round, ...next }) };
}

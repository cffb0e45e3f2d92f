// What a player does in a round: answers, passes, and the commands that its game declares.
import type { GameData, HostMove, Move, Submission, Verdict } from "../../games/game-rules.ts";
import { FINISHED, puzzleOf, refused, withAttempt } from "../../games/kit/puzzles.ts";
import { GAMES } from "../../games/registry.ts";
import type { GameCommand } from "../../protocol/game-views.ts";
import type { Placement, UnwordedReply } from "../../protocol/messages.ts";
import { isRefusal, type Refusal, refusal } from "../../protocol/refusal.ts";
import type { Command, SubmitAnswer } from "../../protocol/schemas/commands.ts";
import { text } from "../../protocol/text.ts";
import type { RuleContext } from "../context.ts";
import { currentRound, type GameState, type Room, type Round, runningGame, withRound } from "../state.ts";
import { dealContextIn, momentOf } from "./dealing.ts";
import { scoreOf, withRoundRescored } from "./scoring.ts";
import { isYetToBegin, withSolver } from "./turns.ts";

export const STALE_ROUND = refusal(409, "stale-round", text("refusal.staleRound"));
export const PAUSED = refusal(409, "paused", text("refusal.paused"));
const NOT_PLAYING = refusal(409, "not-playing", text("verdict.not-playing"));
const NOT_YOUR_TURN = refusal(409, "not-your-turn", text("sharing.notYourTurn"));
const TIME_UP = refusal(409, "time-up", text("sharing.timeUp"));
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

/** Each solver's place and points, as far as they can no longer change. A helped solver's place still can, and so can any while others have turns. */
export function firmPlacements(round: Round): Map<string, Partial<Omit<Placement, "playerId">>> {
  const { placements, isProvisional } = round.result ?? scoreOf(round);
  if (isProvisional || round.turns) return new Map();
  return new Map(placements.map(({ playerId, place, ...rest }) => [playerId, rest.helped ? rest : { place, ...rest }]));
}

function judgementOf(
  { correct, finished, reason, message, detail }: Verdict,
  round: Round,
  playerId: string,
): Judgement {
  return { ...detail, correct, reason, message, ...(correct && finished && firmPlacements(round).get(playerId)) };
}

function withVerdict(
  round: Round,
  playerId: string,
  { correct, finished = false, ...verdict }: Verdict,
  tookMs: number,
  isTimed: boolean,
): Round {
  const before = round.attempts[playerId];
  const state = verdict.state ?? before?.state;
  if (!finished && state === before?.state) return round;
  if (!correct || !finished) return withAttempt(round, playerId, { state, finished });
  const solvedAtMs = isTimed ? tookMs : undefined;
  return withSolver(withAttempt(round, playerId, { state, finished, solvedAtMs }), playerId, tookMs);
}

/** Judges an answer. The same round comes back when there is nothing to remember. */
export function play(
  room: Room,
  game: GameState,
  round: Round,
  { playerId, isDraft, ...submission }: Submission & { playerId: string; isDraft?: true },
  context: RuleContext,
): [Round, Judgement] {
  const puzzle = puzzleOf(momentOf(room, game, round, context.now), playerId);
  if (!puzzle) return [round, notJudged(round.result ? "round-over" : "not-playing")];
  if (isYetToBegin(round, playerId)) return [round, round.result ? notJudged("round-over") : refused(NOT_YOUR_TURN)];
  const attempt = round.attempts[playerId];
  const hasSolved = round.solverIds.includes(playerId);
  const verdict = GAMES[round.gameType].judge(
    // What has been shown since must not rule out an answer that was right when it was given.
    hasSolved ? { ...puzzle, elapsedMs: 0, givenCount: 0 } : puzzle,
    submission,
    attempt?.state,
    dealContextIn(room, game, round.gameType, puzzle, context),
  );

  // A reply can be lost on its way, so a player who asks again is told the same again.
  if (verdict.isRepeat || (hasSolved && verdict.correct)) return [round, judgementOf(verdict, round, playerId)];
  if (hasSolved) return [round, notJudged("already-solved")];
  if (round.result) return [round, notJudged("round-over")];
  if (game.clock.pausedAt !== null) return [round, notJudged("paused")];
  if (attempt?.finished) return [round, notJudged(attempt.passed ? "passed" : "finished")];
  if (puzzle.clockOf?.(playerId).isRunning === false && !isDraft) return [round, refused(TIME_UP)];
  const isTimed = (submission.undisturbedMs ?? 0) >= puzzle.elapsedMs;
  const next = withVerdict(round, playerId, verdict, puzzle.elapsedMs, isTimed);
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
  if (isYetToBegin(round, playerId)) return NOT_YOUR_TURN;
  // Whoever has finished may still help, or find bonus words, while the others have their turns.
  if (puzzle.clockOf?.(playerId).isRunning === false && !round.attempts[playerId]?.finished) return TIME_UP;
  const move = command.type === "pass" ? { run: pass } : GAMES[round.gameType].commands?.[command.type];
  const run = move && "run" in move ? (move.run as typeof pass) : undefined;
  const dealing = dealContextIn(room, game, round.gameType, puzzle, context);
  const outcome = run?.({ ...puzzle, playerId }, command, dealing) ?? NOT_IN_THIS_GAME;
  if (isRefusal(outcome)) return outcome;
  const next = outcome.round === round ? room : { ...room, game: withRound(game, { ...round, ...outcome.round }) };
  return { room: next, reply: outcome.reply };
}

/** The types of the commands that games declare for hosts. */
export const HOST_MOVES = new Set(
  Object.values(GAMES).flatMap(({ commands = {} }) =>
    Object.entries(commands).flatMap(([type, move]) => ("runAsHost" in move ? type : [])),
  ),
);

export function makeHostMove(room: Room, command: GameCommand, { now }: RuleContext): Room | Refusal {
  const game = runningGame(room);
  const round = currentRound(game);
  if (!game || round?.id !== command.roundId) return STALE_ROUND;
  const move = GAMES[round.gameType].commands?.[command.type] as HostMove<GameData, GameCommand> | undefined;
  const outcome = move?.runAsHost(momentOf(room, game, round, now), command) ?? NOT_IN_THIS_GAME;
  if (isRefusal(outcome)) return outcome;
  return { ...room, game: withRoundRescored(room, game, { ...round, ...outcome.round }, now) };
}

/** Lets the game in play take down what a removed player made. */
export function takeDownWork(room: Room, playerId: string, { now }: RuleContext): Room {
  const game = runningGame(room);
  const round = currentRound(game);
  if (!game || !round) return room;
  const next = GAMES[round.gameType].withoutWorkOf?.(momentOf(room, game, round, now), playerId) ?? round;
  return next === round ? room : { ...room, game: withRoundRescored(room, game, { ...round, ...next }, now) };
}

/** Lets the game do whatever has fallen due by itself. */
export function runTimers(room: Room, { now }: RuleContext): Room {
  const game = runningGame(room);
  const round = currentRound(game);
  if (!game || !round || round.result) return room;
  const next = GAMES[round.gameType].timers?.run?.(momentOf(room, game, round, now)) ?? round;
  return next === round ? room : { ...room, game: withRound(game, { ...round, ...next }) };
}

import type { Verdict } from "../../games/party-game.ts";
import { PARTY_GAMES } from "../../games/registry.ts";
import type { AnswerMessage, Placement } from "../../protocol/messages.ts";
import type { SubmitAnswer } from "../../protocol/schemas/commands.ts";
import { type Game, type Room, type Round, withRound } from "../state.ts";
import { placementsOf } from "./scoring.ts";
import { turnOf } from "./table.ts";

type Judgement = Omit<AnswerMessage, "type" | "id">;

const NOT_JUDGED = {
  "round-over": "That round is over.",
  paused: "The game is paused. Send it again when it resumes.",
  "already-solved": "You have already solved this one.",
  finished: "You have no tries left in this round.",
  "not-playing": "You are not in this round.",
} as const;

function notJudged(reason: keyof typeof NOT_JUDGED): Judgement {
  return { correct: false, reason, message: NOT_JUDGED[reason] };
}

/** A solver's place and points, in a game where they can't change before the reveal. */
export function firmPlacements(round: Round): Map<string, Omit<Placement, "playerId">> {
  if (PARTY_GAMES[round.gameType].placesAtReveal) return new Map();
  return new Map(placementsOf(round).map(({ playerId, ...placement }) => [playerId, placement]));
}

function judgementOf(verdict: Verdict, round: Round, playerId: string): Judgement {
  if (verdict.outcome === "solved") return { ...verdict.detail, correct: true, ...firmPlacements(round).get(playerId) };
  const { detail, reason, message, bonus } = verdict;
  return { ...detail, correct: false, reason, message, points: bonus };
}

function withVerdict(round: Round, playerId: string, verdict: Verdict): Round {
  const before = round.plays[playerId];
  const attempt = verdict.attempt ?? before?.attempt;
  if (verdict.outcome === "open" && attempt === before?.attempt) return round;
  const play = { attempt, finished: verdict.outcome !== "open", bonus: verdict.bonus ?? before?.bonus ?? 0 };
  const plays = { ...round.plays, [playerId]: play };
  if (verdict.outcome !== "solved") return { ...round, plays };
  const { rankKey, multiplier, bonus } = verdict;
  return { ...round, plays, solves: [...round.solves, { playerId, rankKey, multiplier, bonus }] };
}

/** The same round comes back when there is nothing to remember. */
export function play(game: Game, round: Round, playerId: string, answer: string, now: number): [Round, Judgement] {
  const player = game.players.find(({ id }) => id === playerId);
  if (!player || !round.playerIds.includes(playerId))
    return [round, notJudged(round.ending ? "round-over" : "not-playing")];
  const own = round.plays[playerId];
  const hasSolved = round.solves.some((solve) => solve.playerId === playerId);
  const turn = turnOf(game, round, player.tier, now);
  // What has been shown since must not rule out an answer that was right when it was given.
  const verdict = PARTY_GAMES[round.gameType].judge(hasSolved ? { ...turn, elapsedMs: 0 } : turn, answer, own?.attempt);

  // A reply can be lost on its way, so a player who asks again is told the same again.
  if (verdict.outcome !== "solved" && verdict.isRepeat) return [round, judgementOf(verdict, round, playerId)];
  if (hasSolved) {
    return [round, verdict.outcome === "solved" ? judgementOf(verdict, round, playerId) : notJudged("already-solved")];
  }
  if (round.ending) return [round, notJudged("round-over")];
  if (game.clock.pausedAt !== null) return [round, notJudged("paused")];
  if (own?.finished) return [round, notJudged("finished")];
  const next = withVerdict(round, playerId, verdict);
  return [next, judgementOf(verdict, next, playerId)];
}

export function submitAnswer(
  room: Room,
  playerId: string,
  { id, roundId, answer }: SubmitAnswer,
  now: number,
): { room: Room; reply: AnswerMessage } {
  const { game } = room;
  const round = game?.rounds.find((candidate) => candidate.id === roundId);
  if (!game || !round) return { room, reply: { type: "answer-submitted", id, ...notJudged("round-over") } };
  const [next, judgement] = play(game, round, playerId, answer, now);
  return {
    room: next === round ? room : { ...room, game: withRound(game, next) },
    reply: { type: "answer-submitted", id, ...judgement },
  };
}

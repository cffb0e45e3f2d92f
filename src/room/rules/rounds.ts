// A round's course: its stages, and its end.
import type { Stage } from "../../games/game-rules.ts";
import { PACE_FORMAT } from "../../games/kit/pace.ts";
import { puzzleOf } from "../../games/kit/puzzles.ts";
import { GAMES } from "../../games/registry.ts";
import type { Cut } from "../../modes/mode.ts";
import { modeOf } from "../../modes/registry.ts";
import type { GameType } from "../../protocol/settings.ts";
import type { RuleContext, StepContext } from "../context.ts";
import { assignedIds, type GameState, type Room, type Round, type Seat, withRound } from "../state.ts";
import { elapsedMs, startClock, toMs } from "./clock.ts";
import { dealContext, enterPlayers, hasPlayersFor, momentOf, seatsIn, withCardsShown } from "./dealing.ts";
import { handInDrafts } from "./drafts.ts";
import { playersByStatus } from "./presence.ts";
import { scoreOf, withTally } from "./scoring.ts";
import { playerInfo } from "./seats.ts";
import { teamPointsOf } from "./teams.ts";
import { queueUp } from "./turns.ts";

const BLANK_STAGE = {
  assignments: [],
  attempts: {},
  solverIds: [],
  botMoves: [],
  turns: undefined,
  solvedInMs: undefined,
};

/** A host's time for a round replaces the game's own, in the round's first stage. */
function startStage(
  room: Room,
  game: GameState,
  before: Round,
  { seconds, isWait, ...data }: Stage,
  context: RuleContext,
): Room {
  const dealt = { ...before, ...BLANK_STAGE, ...data, stageNumber: before.stageNumber + 1 };
  const round = queueUp(room, dealt, [...assignedIds(dealt)]);
  const { roundSeconds } = room.settings;
  const clock = startClock(
    context.now,
    toMs(round.stageNumber === 1 && !isWait && roundSeconds !== "auto" ? roundSeconds : seconds),
  );
  return enterPlayers(withCardsShown(room, { ...game, phase: "round", clock }, round), context);
}

/** Starts a round of a game, or gives nothing if it has no word left or nobody who can play it. */
export function startRound(room: Room, game: GameState, gameType: GameType, context: RuleContext): Room | undefined {
  const rules = GAMES[gameType];
  const seats = seatsIn(room, game);
  const stage = hasPlayersFor(room, seats, gameType) && rules.deal(dealContext(room, seats, gameType, context));
  if (!stage) return undefined;
  const round = { id: `r${room.nextId}`, gameType, version: rules.format.version, stageNumber: 0, ...BLANK_STAGE };
  // What players typed is erased as the next round begins, unless its game still needs it.
  const stale = game.rounds.at(-1);
  const keeps = !stale || GAMES[stale.gameType].keepsAttempts;
  const { rounds } = keeps ? game : withRound(game, { ...stale, attempts: {}, gifts: undefined });
  return startStage(
    { ...room, nextId: room.nextId + 1, metGames: [...new Set(room.metGames).add(gameType)] },
    { ...game, rounds: [...rounds, round], readyIds: undefined },
    round,
    stage,
    context,
  );
}

function withPace(room: Room, game: GameState, round: Round, seat: Seat, now: number): Seat {
  const { learnPace } = GAMES[round.gameType];
  const puzzle = learnPace && puzzleOf(momentOf(room, game, round, now), seat.id);
  const isAway = game.players.some(({ id, offlineSince }) => id === seat.id && offlineSince !== null);
  const value = puzzle && learnPace(puzzle, { ...playerInfo(room, seat), isAway });
  return value ? { ...seat, pace: { version: PACE_FORMAT.version, value } } : seat;
}

function withMemory({ memory: all }: Room, round: Round): Room["memory"] {
  const { memory } = GAMES[round.gameType];
  if (!memory) return all;
  const before = all?.[round.gameType];
  const value = memory.after(round, before && memory.format.read(before));
  return { ...all, [round.gameType]: { version: memory.format.version, value } };
}

/** Ends a round and shows its results. Points reach the totals here, and only a host's move changes them later. */
export function endRound(
  room: Room,
  game: GameState,
  round: Round,
  context: StepContext,
  cut?: Cut,
): Room & { game: GameState } {
  const { now } = context;
  const { finished, awaited, absent } = playersByStatus(room, game, round, now);
  const score = scoreOf(round);
  const absentIds = absent.map(({ id }) => id);
  const isSolvedByAll =
    finished.length > 0 && [...finished, ...awaited].every(({ id }) => round.solverIds.includes(id));
  const result = {
    ...score,
    elapsedMs: elapsedMs(game.clock, now),
    durationMs: game.clock.durationMs,
    answered: finished.length,
    total: finished.length + awaited.length,
    star: score.star ?? (!round.warmUp && round.solverIds.length > 0),
    gold: score.gold ?? (!round.warmUp && isSolvedByAll),
    teamPoints: teamPointsOf(room, game, round, score.points, absentIds, now),
    skipped: cut === "skipped" || undefined,
    absentIds: absentIds.length > 0 ? absentIds : undefined,
    modeData: modeOf(room).endRound?.(room, game, round, context, cut),
  };
  const present = [...finished, ...awaited.filter(({ offlineSince }) => offlineSince === null)].map(({ id }) => id);
  const ended = { ...round, result, botMoves: [], drafts: undefined };
  const noted = withCardsShown(room, game, ended);
  return {
    ...noted,
    memory: withMemory(room, ended),
    seats: room.seats.map((seat) =>
      withPace(room, game, ended, present.includes(seat.id) ? { ...seat, hasPlayed: true } : seat, now),
    ),
    game: {
      ...noted.game,
      phase: "results",
      clock: startClock(now, toMs(room.settings.resultsSeconds)),
      players: game.players.map((player) => withTally(player, round, score)),
    },
  };
}

/** Hands in what players had typed, and then starts the round's next stage or ends it. */
export function endStage(room: Room, before: GameState, unsent: Round, context: StepContext): Room {
  const round = handInDrafts(room, before, unsent, context);
  const game = withRound(before, round);
  const dealing = dealContext({ ...room, game }, seatsIn(room, game), round.gameType, context);
  const stage = GAMES[round.gameType].nextStage?.(round, dealing);
  return stage ? startStage(room, game, round, stage, context) : endRound(room, game, round, context);
}

/** A round that is skipped before anyone has answered is withdrawn, along with whatever was half typed. */
export function skipRound(room: Room, game: GameState, round: Round, context: StepContext): Room {
  const isAnswered = Object.keys(round.attempts).length > 0;
  return endRound(room, game, isAnswered ? handInDrafts(room, game, round, context) : round, context, "skipped");
}

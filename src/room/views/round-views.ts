// The messages about a round: the room's own fields, joined by those of the game's view.
import type { RoundView } from "../../games/game-rules.ts";
import { GAMES } from "../../games/registry.ts";
import type { ProgressMessage, RoundHeader, ViewMessage } from "../../protocol/messages.ts";
import { timingOf } from "../rules/clock.ts";
import { momentOf } from "../rules/dealing.ts";
import { firmPlacements } from "../rules/moves.ts";
import { playersByStatus } from "../rules/presence.ts";
import { isYetToBegin } from "../rules/turns.ts";
import { type GameState, type Room, type Round, scoredRounds } from "../state.ts";
import { remembered } from "./remembered.ts";
import { runningClockOf, turnCounts, turnViews, watchedTiming } from "./turn-views.ts";

function headerOf(game: GameState, round: Round, now: number): RoundHeader {
  const { id, gameType, warmUp, stageNumber } = round;
  return {
    gameType,
    roundId: id,
    questionNumber: warmUp ? 0 : scoredRounds(game).length,
    totalQuestions: game.plan.length,
    stageNumber: GAMES[gameType].nextStage && stageNumber,
    warmUp,
    ...watchedTiming(game, round, now),
  };
}

/** A message with a game's fields added. With none it is the same object, so that it is encoded once for all. */
function adding(message: object, fields: object | undefined): ViewMessage {
  return (fields ? { ...message, ...fields } : message) as ViewMessage;
}

/** Gives a player's messages, or with no id those of a screen that watches the whole round. */
export function roundViews(
  room: Room,
  game: GameState,
  round: Round,
  now: number,
): (playerId?: string) => ViewMessage[] {
  const { attempts, result } = round;
  const moment = momentOf(room, game, round, now);
  const viewOf = remembered((playerId?: string): RoundView => GAMES[round.gameType].view(moment, playerId));
  const header = headerOf(game, round, now);
  const placements = firmPlacements(round);
  const solvers = new Set(round.solverIds);
  const { finished, awaited } = playersByStatus(room, game, round, now);
  const { answered, total } = result ??
    turnCounts(round) ?? { answered: finished.length, total: finished.length + awaited.length };
  const turns = round.turns && !result ? { ...header, players: turnViews(game, round) } : undefined;
  const counts: ProgressMessage = { type: "progress", roundId: round.id, answered, total, turns };
  const results = result && {
    type: "challenge-results",
    ...header,
    ...viewOf(undefined).results,
    placements: result.placements,
    points: Object.fromEntries(game.players.map(({ id }) => [id, result.points[id] ?? 0])),
    teamStar: result.star,
    goldStar: result.gold,
    skipped: result.skipped,
    solvedInMs: GAMES[round.gameType].turnKind?.(round) === "timed" ? round.solvedInMs : undefined,
    absentIds: result.absentIds,
  };

  function forScreen(): ViewMessage[] {
    const { challenge, progress, tries } = viewOf(undefined);
    const players = Object.entries(attempts).map(([playerId, { passed }]) => {
      return {
        playerId,
        solved: solvers.has(playerId),
        place: placements.get(playerId)?.place,
        passed,
        ...tries?.[playerId],
      };
    });
    const watched = adding(counts, { players, ...progress });
    return results
      ? [watched, adding(results, undefined)]
      : [adding({ type: "challenge", ...header }, challenge), watched];
  }

  function forPlayer(playerId: string): ViewMessage[] {
    if (turns && isYetToBegin(round, playerId)) return [counts];
    const view = viewOf(playerId);
    const progress = adding(counts, view.progress);
    if (results) return [progress, adding(results, view.results)];
    if (!view.challenge) return [progress];
    const { finished = false, passed } = attempts[playerId] ?? {};
    const clock = turns && runningClockOf(game, round, playerId, now);
    const timeUp = (turns && !clock && !finished) || undefined;
    const own = {
      solved: solvers.has(playerId),
      finished: timeUp ?? finished,
      passed,
      timeUp,
      turn: round.turns?.[playerId] && (clock ? "playing" : "over"),
      ...placements.get(playerId),
    };
    const timing = clock && timingOf(clock);
    return [adding({ type: "player-challenge", ...header, ...timing, ...view.challenge }, own), progress];
  }

  // Players on one puzzle who have done nothing yet see the same, so the first of them stands for the rest.
  const proxyOf = new Map<string | undefined, string>();
  for (const { playerIds } of round.assignments) {
    const untouched = playerIds.filter((id) => !attempts[id] && !round.turns?.[id]);
    for (const id of untouched) proxyOf.set(id, untouched[0] ?? id);
  }
  const messagesFor = remembered((playerId?: string) => (playerId === undefined ? forScreen() : forPlayer(playerId)));
  return (playerId) => messagesFor(proxyOf.get(playerId) ?? playerId);
}

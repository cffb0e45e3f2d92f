// What players have typed or built but not sent. It is handed in for them when the time is up.

import { puzzleOf } from "../../games/kit/puzzles.ts";
import { GAMES } from "../../games/registry.ts";
import type { RuleContext } from "../context.ts";
import { currentRound, type GameState, type Room, type Round, runningGame, withRound } from "../state.ts";
import { resumeClock } from "./clock.ts";
import { momentOf } from "./dealing.ts";
import { isForThisStage, play } from "./moves.ts";
import { seatHeldBy } from "./presence.ts";

function draftsOn(sockets: RuleContext["sockets"], room: Room, round: Round): [playerId: string, answer: string][] {
  if (!GAMES[round.gameType].fromDraft) return [];
  return sockets.flatMap(({ identity, draft }) => {
    const seat = draft?.roundId === round.id && isForThisStage(round, draft) && seatHeldBy(room, identity);
    return seat && !round.attempts[seat.id]?.finished ? [[seat.id, draft.answer]] : [];
  });
}

/** A draft is handed in as the stage ends, so it must not change once its player's own time is over. */
export function mayDraft(room: Room, playerId: string, { now }: RuleContext): boolean {
  const game = runningGame(room);
  const round = currentRound(game);
  return !game || !round || (momentOf(room, game, round, now).clockOf?.(playerId).isRunning ?? true);
}

/** Stores the draft of a socket that is closing, which would otherwise go with it. */
export function keepDrafts(room: Room, { sockets }: RuleContext): Room {
  const game = runningGame(room);
  const round = currentRound(game);
  if (!game || !round || round.result) return room;
  const closing = sockets.filter(({ closed }) => closed);
  const news = draftsOn(closing, room, round).filter(([id, answer]) => round.drafts?.[id] !== answer);
  if (news.length === 0) return room;
  return { ...room, game: withRound(game, { ...round, drafts: { ...round.drafts, ...Object.fromEntries(news) } }) };
}

export function handInDrafts(room: Room, game: GameState, round: Round, context: RuleContext): Round {
  const drafts = new Map([...Object.entries(round.drafts ?? {}), ...draftsOn(context.sockets, room, round)]);
  // A host can end a stage during a pause, in which no answer is judged.
  const running = { ...game, clock: resumeClock(game.clock, context.now) };
  return [...drafts].reduce<Round>(
    (played, [playerId, draft]) => {
      const puzzle = puzzleOf(momentOf(room, running, played, context.now), playerId);
      const answer = puzzle && GAMES[round.gameType].fromDraft?.(puzzle, draft, context.random);
      return answer ? play(room, running, played, { playerId, answer, isDraft: true }, context)[0] : played;
    },
    { ...round, drafts: undefined },
  );
}

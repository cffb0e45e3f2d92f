// What players have typed or built but not sent. It is handed in for them when the time is up.
import { PARTY_GAMES } from "../../games/registry.ts";
import { currentRound, type Game, type Room, type Round, type RuleContext, runningGame, withRound } from "../state.ts";
import { play } from "./answers.ts";
import { resumeClock } from "./clock.ts";
import { ownPuzzle } from "./dealing.ts";
import { seatHeldBy } from "./presence.ts";

/** False for a command that names a stage which is over. */
export function isStageOf(round: Round, { wordNumber }: { wordNumber?: number }): boolean {
  const present = PARTY_GAMES[round.gameType].stageNumber?.(round);
  return wordNumber === undefined || present === undefined || wordNumber === present;
}

function draftsOn(sockets: RuleContext["sockets"], room: Room, round: Round): [playerId: string, answer: string][] {
  if (!PARTY_GAMES[round.gameType].fromDraft) return [];
  return sockets.flatMap(({ identity, draft }) => {
    const seat = draft?.roundId === round.id && isStageOf(round, draft) && seatHeldBy(room, identity);
    return seat && !round.attempts[seat.id]?.finished ? [[seat.id, draft.answer]] : [];
  });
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

export function handInDrafts(room: Room, game: Game, round: Round, context: RuleContext): Round {
  const drafts = new Map([...Object.entries(round.drafts ?? {}), ...draftsOn(context.sockets, room, round)]);
  // A host can end a stage during a pause, in which no answer is judged.
  const running = { ...game, clock: resumeClock(game.clock, context.now) };
  return [...drafts].reduce<Round>(
    (played, [playerId, draft]) => {
      const puzzle = ownPuzzle(running, played, playerId, context.now);
      const answer = puzzle && PARTY_GAMES[round.gameType].fromDraft?.(puzzle, draft, context.random);
      return answer ? play(room, running, played, { playerId, answer }, context)[0] : played;
    },
    { ...round, drafts: undefined },
  );
}

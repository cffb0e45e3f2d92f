// What the games share in which everyone writes something, the TV shows each in turn, and all vote for a favourite.
import { text } from "../../protocol/text.ts";
import type { DealContext, GameData, RoundData, Verdict } from "../game-rules.ts";
import { shuffled } from "../random.ts";
import { isOwnWord } from "./own-word.ts";
import { refused } from "./puzzles.ts";

export const MOST_SHOWN = 8;
export const FAVOURITE_POINTS = 20;

export interface Authored {
  id: string;
  authorId: string;
}

/** False for the work of a player who was removed. That of one who has left still stands. */
export function stands({ authorId }: Authored, { players, leftIds }: DealContext): boolean {
  return leftIds.includes(authorId) || players.some(({ id }) => id === authorId);
}

/** Puts new works in the order in which they are shown: by lot, but first those whose authors have had fewest shown. */
export function inTurn<Work extends Authored>(
  works: readonly Work[],
  shownBefore: readonly Authored[],
  { random }: DealContext,
): Work[] {
  const timesShown = ({ authorId }: Work): number => shownBefore.filter((other) => other.authorId === authorId).length;
  return shuffled(works, random).sort((a, b) => timesShown(a) - timesShown(b));
}

/** The ids of the works that a player may vote for, which are all but their own. */
export function candidatesFor(playerId: string, shown: readonly Authored[]): string[] {
  return shown.filter(({ authorId }) => authorId !== playerId).map(({ id }) => id);
}

export function judgeVote(
  playerId: string,
  chosen: Authored | undefined,
  before: string | undefined,
): Omit<Verdict, "state"> & { state?: { vote: string } } {
  if (!chosen) return refused({ code: "not-offered", message: text("verdict.voteForShown") });
  if (chosen.authorId === playerId) return refused({ code: "own-creation", message: text("verdict.ownVote") });
  if (before && before !== chosen.id) return refused({ code: "finished", message: text("verdict.alreadyVoted") });
  return { correct: true, finished: true, state: { vote: chosen.id } };
}

/** Whoever had voted for a work that is taken down votes again, unless that leaves the stage with nothing to do. */
export function withoutVotesFor<Data extends GameData & { state: { vote?: string } }>(
  round: RoundData<Data>,
  workId: string,
  isSpent: boolean,
): RoundData<Data> {
  const stays = (playerId: string): boolean => round.attempts[playerId]?.state?.vote !== workId;
  const attempts = Object.fromEntries(Object.entries(round.attempts).filter(([id]) => stays(id)));
  const spent = isSpent ? round.assignments.filter((own) => !isOwnWord(own)) : [];
  for (const { id } of spent) attempts[id] = { ...attempts[id], finished: true };
  return { ...round, attempts, solverIds: round.solverIds.filter(stays) };
}

/** Counts the votes. Every work that ties for the most is a favourite. */
export function withVotes<Work extends Authored>(
  shown: readonly Work[],
  attempts: Record<string, { state?: { vote?: string } }>,
): (Work & { votes: number; favourite: boolean })[] {
  const votes = Object.values(attempts).map(({ state }) => state?.vote);
  const counted = shown.map((work) => ({ ...work, votes: votes.filter((id) => id === work.id).length }));
  const most = Math.max(1, ...counted.map((work) => work.votes));
  return counted.map((work) => ({ ...work, favourite: work.votes === most }));
}

/** The one favourite that the podium names: the most voted for, and among equals that of the author loved most often. */
export function bestLoved<Work extends Authored & { votes: number; favourite: boolean }>(
  works: readonly Work[],
): Work | undefined {
  const favourites = works.filter(({ favourite }) => favourite);
  const timesLoved = (work: Work): number => favourites.filter(({ authorId }) => authorId === work.authorId).length;
  return favourites.toSorted((a, b) => b.votes - a.votes || timesLoved(b) - timesLoved(a))[0];
}

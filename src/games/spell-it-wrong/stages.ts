// A round's course: write, then read and reveal each creation, then vote.

import type { Guess, RevealedCreation, SpellPlayerView } from "../../protocol/spell-it-wrong.ts";
import { REVEAL_MS } from "../../protocol/spell-it-wrong.ts";
import type { DealContext, Moment, NewAssignment, PlayerInfo, RoundData, Score, Stage } from "../game-rules.ts";
import { totalled } from "../kit/by-level.ts";
import { draw } from "../kit/deck.ts";
import { FAVOURITE_POINTS, inTurn, MOST_SHOWN, stands, withoutVotesFor, withVotes } from "../kit/write-show-vote.ts";
import { shuffled } from "../random.ts";
import { BORROWING_ORDER } from "../scramble/deal.ts";
import { type Creation, create, entries, type Kit, kitOf, surprise } from "./creations.ts";

export const DECK = "spell-it-wrong";
const SECONDS = { write: 45, read: 15, vote: 20 };
const SHOWN_IN_A_NIGHT = 4;
const OTHER_CHOICES = 3;
/** The author of a creation whose player was removed. */
const NOBODY = "";
const POINTS = { reader: 10, author: 10, bestAuthor: 30 };

export interface Written extends Creation {
  authorId: string;
}

interface Shared {
  stage: "write" | "read" | "reveal" | "vote";
  /** The creations that are not yet revealed, in turn. While reading, the first is on the TV. */
  queue: Written[];
  shown: RevealedCreation[];
  creationCount: number;
  choices?: SpellPlayerView["choices"];
}

export interface Spell {
  type: "spell-it-wrong";
  puzzle: { kit?: Kit; getsChoices?: true };
  state: { creation?: Creation; reading?: Omit<Guess, "playerId">; vote?: string };
  shared: Shared;
}

type Context = DealContext<Spell>;

export function sharedOf({ shared }: RoundData<Spell>): Shared {
  if (!shared) throw new RangeError("A round has no stage");
  return shared;
}

/** The creations that can be voted for. */
export function ballotOf({ shown }: Shared): RevealedCreation[] {
  return shown.filter(({ authorId }) => authorId !== NOBODY);
}

/** A removed author's creation leaves the ballot. It stays in the round as nobody's, so that its readers keep their points. */
export function withoutWorkOf({ round, isOver }: Moment<Spell>, playerId: string): RoundData<Spell> {
  const before = sharedOf(round);
  const work = [...before.shown, ...before.queue].find(({ authorId }) => authorId === playerId);
  if (!work || isOver) return round;
  const disowned = <Work extends Written>(each: Work): Work => (each === work ? { ...each, authorId: NOBODY } : each);
  const shared = { ...before, shown: before.shown.map(disowned), queue: before.queue.map(disowned) };
  return { ...withoutVotesFor(round, work.id, shared.stage === "vote" && ballotOf(shared).length < 2), shared };
}

function mostShown({ isBrief }: Context): number {
  return isBrief ? SHOWN_IN_A_NIGHT : MOST_SHOWN;
}

function stageAfter(shared: Shared, changes: Partial<Shared>, seconds: number): Stage<Spell> {
  return { seconds, shared: { ...shared, choices: undefined, ...changes } };
}

/** The stage for the next creation, or else the vote. That of an author who was removed is passed over. */
function readNext(shared: Shared, context: Context): Stage<Spell> | undefined {
  const { shown } = shared;
  const queue = shared.queue.filter((written) => stands(written, context));
  const creationCount = Math.min(mostShown(context), shown.length + queue.length);
  const [next] = queue;
  if (!next || shown.length === mostShown(context)) {
    return ballotOf(shared).length > 1 ? stageAfter(shared, { stage: "vote", queue }, SECONDS.vote) : undefined;
  }
  // None is a word still to come, and all are about as long, so that the length gives nothing away.
  const others = shuffled(entries(), context.random)
    .filter(({ word }) => ![...queue, ...shown].some((used) => used.word === word))
    .sort(
      (a, b) =>
        Math.abs(a.spellings.length - next.components.length) - Math.abs(b.spellings.length - next.components.length),
    );
  const choices = shuffled([next, ...others.slice(0, OTHER_CHOICES)], context.random).map(({ word, picture }) => ({
    word,
    picture,
  }));
  return stageAfter(shared, { stage: "read", queue, creationCount, choices }, SECONDS.read);
}

/** With a full round's worth still waiting, nobody writes in vain. */
export function deal(context: Context): Stage<Spell> | undefined {
  if (context.players.length < 2) return undefined;
  const last = context.rounds.at(-1);
  const queue = (last ? unshownIn(last) : []).filter((written) => stands(written, context));
  const shared: Shared = { stage: "write", queue, shown: [], creationCount: 0 };
  return queue.length >= mostShown(context) ? readNext(shared, context) : stageAfter(shared, {}, SECONDS.write);
}

function drawKit({ level }: PlayerInfo, round: RoundData<Spell>, { shown, random }: Context): Kit | undefined {
  const inPlay = [...round.assignments.flatMap(({ puzzle }) => puzzle.kit ?? []), ...sharedOf(round).queue].map(
    ({ word }) => word,
  );
  for (const thisGame of [[...shown.thisGame, ...inPlay], inPlay]) {
    for (const from of BORROWING_ORDER[level]) {
      const items = entries().filter((entry) => entry.level === from);
      const entry = draw({ deck: DECK, items, keyOf: ({ word }) => word }, { ...shown, thisGame }, random);
      if (entry) return kitOf(entry);
    }
  }
  return undefined;
}

export function assign(player: PlayerInfo, round: RoundData<Spell>, context: Context): NewAssignment<Spell> {
  const { id, level, notReading } = player;
  const { stage, queue } = sharedOf(round);
  const own = { id, playerIds: [], level };
  if (stage === "write") {
    const kit = queue.some(({ authorId }) => authorId === id) ? undefined : drawKit(player, round, context);
    return { ...own, puzzle: { kit }, finished: !kit };
  }
  const getsChoices = level === "young" || notReading || undefined;
  return { ...own, puzzle: { getsChoices }, finished: stage === "read" && queue[0]?.authorId === id };
}

/** The clock writes for whoever has not, and its work comes after the players' own. Those who have had fewest shown go first. */
function writtenIn({ assignments, attempts }: RoundData<Spell>, context: Context): Written[] {
  const written = assignments.flatMap(({ id, puzzle: { kit } }) => {
    const isHere = context.players.some((player) => player.id === id && !player.isAway);
    const creation =
      attempts[id]?.state?.creation ?? (kit && isHere ? create(kit, surprise(kit, context.random)) : undefined);
    return creation && "id" in creation ? [{ ...creation, authorId: id }] : [];
  });
  const shownBefore = context.rounds.flatMap((round) => sharedOf(round).shown);
  const byClock = ({ authorId }: Written): number => Number(!attempts[authorId]?.state?.creation);
  return inTurn(written, shownBefore, context).sort((a, b) => byClock(a) - byClock(b));
}

export function guessesIn({ attempts }: RoundData<Spell>): Guess[] {
  return Object.entries(attempts).flatMap(([playerId, { state }]) =>
    state?.reading ? [{ playerId, ...state.reading }] : [],
  );
}

/** A reader is anyone who guessed, or was there to. */
function revealed(written: Written, round: RoundData<Spell>, isHere: (playerId: string) => boolean): RevealedCreation {
  const guesses = guessesIn(round);
  const readers = round.assignments.filter(({ id }) => id !== written.authorId && (isHere(id) || round.attempts[id]));
  const gotCount = guesses.filter(({ correct }) => correct).length;
  const isJustHardEnough = gotCount > 0 && (gotCount < readers.length || readers.length === 1);
  return { ...written, guesses, authorPoints: isJustHardEnough ? POINTS.bestAuthor : POINTS.author };
}

export function nextStage(round: RoundData<Spell>, context: Context): Stage<Spell> | undefined {
  const shared = sharedOf(round);
  const [onTv, ...queue] = shared.queue;
  if (shared.stage === "vote") return undefined;
  if (shared.stage === "write")
    return readNext({ ...shared, queue: [...shared.queue, ...writtenIn(round, context)] }, context);
  if (shared.stage === "reveal" || !onTv) return readNext(shared, context);
  const isHere = (playerId: string): boolean => context.players.some(({ id, isAway }) => id === playerId && !isAway);
  const seconds = (REVEAL_MS.guesses + REVEAL_MS.eachPiece * onTv.components.length + REVEAL_MS.bow) / 1000;
  return stageAfter(
    shared,
    { stage: "reveal", queue, shown: [...shared.shown, revealed(onTv, round, isHere)] },
    seconds,
  );
}

/** Each creation that was shown, even one cut short by a host. All that tie for the most votes are favourites. */
export function outcomeOf(round: RoundData<Spell>): (RevealedCreation & { votes: number; favourite: boolean })[] {
  const { stage, shown, queue } = sharedOf(round);
  const cutShort = stage === "read" ? queue.slice(0, 1).map((written) => revealed(written, round, () => false)) : [];
  return withVotes([...shown, ...cutShort], round.attempts);
}

/** The creations that the round had no time for. One that was on the TV when a host skipped has been seen. */
export function unshownIn(round: RoundData<Spell>): Written[] {
  const { stage, queue } = sharedOf(round);
  return queue.slice(stage === "read" ? 1 : 0);
}

/** A star if any creation was read, and a gold one if all were. */
export function score(round: RoundData<Spell>): Score {
  const creations = outcomeOf(round);
  const { [NOBODY]: _, ...points } = totalled([
    ...creations.map(
      ({ authorId, authorPoints, favourite }) => [authorId, authorPoints + (favourite ? FAVOURITE_POINTS : 0)] as const,
    ),
    ...creations.flatMap(({ guesses }) =>
      guesses.filter(({ correct }) => correct).map(({ playerId }) => [playerId, POINTS.reader] as const),
    ),
    ...unshownIn(round).map(({ authorId }) => [authorId, POINTS.author] as const),
  ]);
  const readCount = creations.filter(({ guesses }) => guesses.some(({ correct }) => correct)).length;
  const readAll = (id: string): boolean =>
    creations.every(
      ({ authorId, guesses }) => authorId === id || guesses.some((guess) => guess.playerId === id && guess.correct),
    );
  const [star, flawlessIds] = [readCount > 0, Object.keys(points).filter(readAll)];
  return {
    placements: [],
    isProvisional: true,
    points,
    star,
    gold: star && readCount === creations.length,
    flawlessIds,
  };
}

// A round of Stands For: write, show each entry, and vote.
import type { CountedEntry, Entry, OfferedWord } from "../../protocol/stands-for.ts";
import { folded } from "../../words/packs/giveaway.ts";
import type { DealContext, RoundData, Stage } from "../game-rules.ts";
import { type Card, draw } from "../kit/deck.ts";
import { inTurn, MOST_SHOWN, stands, withVotes } from "../kit/write-show-vote.ts";
import { shuffled } from "../random.ts";
import { letterSetsFor } from "./phrases.ts";
import { PROMPTS } from "./vocabulary.ts";

const SECONDS = { write: 60, show: 6, vote: 25 };
const DECKS = { prompt: "stands-for/prompts", letters: "stands-for/letters" };

interface Written extends Entry {
  authorId: string;
}

interface Shared {
  stage: "write" | "show" | "vote";
  letters: string[];
  prompt: string;
  pickedWordsOnly: boolean;
  /** The entries that have been on the TV, and those that are still to come. While one is shown, it is the last of `shown`. */
  shown: Written[];
  queue: Written[];
  /** True once the entry that this stage shows has been taken down. */
  isBlank?: true;
  /** The authors for whose entries the round has no time. */
  unshownIds: string[];
  /** Once the writing is over: the players who were there to write. */
  writerIds?: string[];
}

export interface StandsFor {
  type: "stands-for";
  puzzle: { offered?: OfferedWord[][]; language?: string };
  state: { entry?: Omit<Entry, "id">; vote?: string };
  shared: Shared;
}

type Context = DealContext<StandsFor>;

export function sharedOf({ shared }: RoundData<StandsFor>): Shared {
  if (!shared) throw new RangeError("A round has no stage");
  return shared;
}

export function cardsOf({ prompt, letters }: Shared): Card[] {
  return [
    { deck: DECKS.prompt, key: prompt },
    { deck: DECKS.letters, key: letters.join("") },
  ];
}

/** The first round has three letters, and later ones have four. */
export function deal({ shown, rounds, players, options, isClass, random }: Context): Stage<StandsFor> | undefined {
  const sets = letterSetsFor(players.map(({ language }) => language)).filter(
    ({ length }) => length === (rounds.length === 0 ? 3 : 4),
  );
  const prompt = draw({ deck: DECKS.prompt, items: PROMPTS, keyOf: String }, shown, random);
  const letters = draw({ deck: DECKS.letters, items: sets, keyOf: String }, shown, random);
  if (!prompt || !letters) return undefined;
  const pickedWordsOnly = options.pickedWordsOnly === "auto" ? isClass : options.pickedWordsOnly;
  const task = { letters: [...letters], prompt, pickedWordsOnly };
  return { seconds: SECONDS.write, shared: { stage: "write", ...task, shown: [], queue: [], unshownIds: [] } };
}

function writtenIn({ attempts }: RoundData<StandsFor>): Written[] {
  return Object.entries(attempts).flatMap(([authorId, { state }]) =>
    state?.entry ? { ...state.entry, id: "", authorId } : [],
  );
}

/** Entries made by taps can be the very same. A repeat goes last, so that it takes no other entry's place. */
function repeatsLast(entries: readonly Written[]): Written[] {
  const isRepeat = (entry: Written): boolean =>
    entries.find(({ text }) => folded(text) === folded(entry.text)) !== entry;
  return [...entries.filter((entry) => !isRepeat(entry)), ...entries.filter(isRepeat)];
}

/** Picks the entries to show. They are numbered in a new order, so that neither an id nor a place points to an author. */
function withQueue(round: RoundData<StandsFor>, context: Context): Shared {
  const shownBefore = context.rounds.flatMap((earlier) => sharedOf(earlier).shown);
  const due = repeatsLast(inTurn(writtenIn(round), shownBefore, context));
  const queue = shuffled(due.slice(0, MOST_SHOWN), context.random).map((entry, index) => ({
    ...entry,
    id: `e${index + 1}`,
  }));
  const unshownIds = due.slice(MOST_SHOWN).map(({ authorId }) => authorId);
  const writerIds = context.players.flatMap(({ id, isAway }) => (isAway ? [] : id));
  return { ...sharedOf(round), queue, unshownIds, writerIds };
}

export function nextStage(round: RoundData<StandsFor>, context: Context): Stage<StandsFor> | undefined {
  const { stage } = sharedOf(round);
  if (stage === "vote") return undefined;
  const shared = stage === "write" ? withQueue(round, context) : { ...sharedOf(round), isBlank: undefined };
  const shown = shared.shown.filter((entry) => stands(entry, context));
  const [next, ...queue] = shared.queue.filter((entry) => stands(entry, context));
  if (next) return { seconds: SECONDS.show, shared: { ...shared, stage: "show", shown: [...shown, next], queue } };
  return shown.length > 1 ? { seconds: SECONDS.vote, shared: { ...shared, stage: "vote", shown, queue } } : undefined;
}

export function outcomeOf(round: RoundData<StandsFor>): CountedEntry[] {
  return withVotes(sharedOf(round).shown, round.attempts);
}

/** The authors whose entries were not shown, because there were too many or a host cut the round short. */
export function unshownIdsOf(round: RoundData<StandsFor>): string[] {
  const { stage, queue, unshownIds } = sharedOf(round);
  return [...(stage === "write" ? writtenIn(round) : queue).map(({ authorId }) => authorId), ...unshownIds];
}

import type { SolutionComponent } from "./ghotidle.ts";

/** A reveal: the wrong guesses, then each piece, then the word and its author. */
export const REVEAL_MS = { guesses: 2000, eachPiece: 900, bow: 3000 } as const;

export interface SpellingChoice {
  letters: string;
  example: string;
  /** A creation needs at least one of these. */
  odd: boolean;
}

export interface Guess {
  playerId: string;
  /** Null for a word that is not fit to show. */
  guess: string | null;
  correct: boolean;
}

export interface RevealedCreation {
  /** Names it in a link, without its word: see `GET /api/creations/:id`. */
  id: string;
  authorId: string;
  phonetic: string;
  word: string;
  picture: string;
  components: SolutionComponent[];
  guesses: Guess[];
  authorPoints: number;
}

/** What every screen is told of the stage. `wordNumber` counts the round's stages, for an answer to name. */
export type SpellStage = { wordNumber: number } & (
  | { stage: "write" }
  | { stage: "read"; phonetic: string; creationNumber: number; creationCount: number }
  | { stage: "reveal"; creation: RevealedCreation; creationNumber: number; creationCount: number }
  | { stage: "vote"; creations: RevealedCreation[] }
);

export interface SpellPlayerView {
  /** While writing, and for the author while the others read. */
  word?: string;
  picture?: string;
  sounds?: { sound: string; choices: SpellingChoice[] }[];
  /** What they have written, this round or in one that had no time to show it. */
  written?: string;
  isAuthor?: true;
  /** For the author, as they arrive. */
  guesses?: Guess[];
  /** For an Easy reader. */
  choices?: { word: string; picture: string }[];
  /** The creations that they may vote for, by `id`. */
  candidates?: string[];
}

export interface SpellResults {
  creations: (RevealedCreation & { votes: number; favourite: boolean })[];
  /** Written, and waiting for the next round. */
  waitingCount: number;
}

export interface SharedCreation {
  phonetic: string;
  length: number;
}

export interface CreationVerdict {
  correct: boolean;
  /** Once it is solved, or given up. */
  solution?: Pick<RevealedCreation, "word" | "picture" | "components">;
}

/** A spelling for each sound. One is sure to be odd, and about half of the rest: with every piece odd, nobody could read it. */
export function surpriseOf(
  sounds: NonNullable<SpellPlayerView["sounds"]>,
  random: () => number,
): (SpellingChoice | undefined)[] {
  const anyOf = <Item>(items: readonly Item[]): Item | undefined => items[Math.floor(random() * items.length)];
  const sure = anyOf(sounds.filter(({ choices }) => choices.some(({ odd }) => odd)));
  return sounds.map((sound) => {
    const isOdd = sound === sure || random() < 0.4;
    return anyOf(sound.choices.filter(({ odd }) => odd === isOdd)) ?? sound.choices[0];
  });
}

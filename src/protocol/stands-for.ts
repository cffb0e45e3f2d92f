// Stands For on the wire. Everyone writes what the same letters stand for, and then votes.

export const ENTRY_LENGTH = 80;
/** Words that may come between those of the letters. */
export const LITTLE_WORDS =
  "a an and are as at be but by for from i if in is it its my no not of on or our the to up with your".split(" ");

/** A word that can be picked by a tap. */
export interface OfferedWord {
  word: string;
  picture: string;
}

/** An entry with no name on it. `pictures` are those of its words that have one, for a child who can't read. */
export interface Entry {
  id: string;
  text: string;
  pictures: string[];
  /** Absent for English. */
  language?: string;
}

export interface CountedEntry extends Entry {
  authorId: string;
  votes: number;
  favourite: boolean;
}

export interface Prompt {
  /** In a player's challenge it is in the language of their words, and elsewhere in English. */
  prompt: string;
  /** The prompt in each language, by tag. */
  prompts: Record<string, string>;
}

interface Task extends Prompt {
  /** In capitals. */
  letters: string[];
}

export type StandsForStage = Task &
  (
    | { stage: "write"; pickedWordsOnly: boolean }
    | { stage: "show"; entry: Entry; entryNumber: number; entryCount: number }
    | { stage: "vote"; entries: Entry[] }
  );

/** The favourite entry of a game, for its podium and its recap card. */
export type FavouriteEntry = Task & Pick<CountedEntry, "authorId" | "text" | "pictures">;

export interface StandsForWire {
  /** "auto" is on in a room that has a class's reports or homework. */
  options: { pickedWordsOnly: boolean | "auto" };
  stageView: StandsForStage;
  publicView: Record<never, never>;
  /** While writing, a few words for each letter, and the entry once it is in. While voting, the others' entries by id. */
  playerView: { language?: string; offered?: OfferedWord[][]; written?: string; candidates?: string[] };
  tvProgress: Record<never, never>;
  verdict: Record<never, never>;
  reveal: Record<never, never>;
  roundResults: Task & { entries: CountedEntry[]; unshownCount: number };
  command: { type: "hide-entry"; roundId: string; entryId: string };
}

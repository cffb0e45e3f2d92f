/** A longer list makes several worksheets. */
export const WORDS_PER_WORKSHEET = 20;

export interface WordSearch {
  size: number;
  /** Row after row. */
  letters: string[];
  /** Each hidden word, with the places of its letters. */
  words: { word: string; cells: number[] }[];
}

export interface Worksheet {
  name: string;
  language: string;
  /** Of the whole list. */
  wordCount: number;
  words: string[];
  /** In another order than the words. A word that has no jumble fit to show is left out. */
  jumbles: { word: string; hint: string; tiles: string[] }[];
  /** Missing if no grid with nothing rude in it was found. */
  search?: WordSearch;
}

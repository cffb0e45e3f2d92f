// The puzzles of a list's printed worksheets: jumbles and a word search, with nothing rude in either.
import { pick, type Random, shuffled } from "../games/random.ts";
import { asTyped, type WordList } from "../protocol/pack.ts";
import { WORDS_PER_WORKSHEET, type WordSearch, type Worksheet } from "../protocol/worksheet.ts";
import { lettersOf, spellingTilesOf } from "../words/letters.ts";
import { scrambles } from "../words/orders.ts";
import { showsRude } from "../words/safety.ts";

const ALPHABET = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
/** As steps across and down. Words run forwards only, since a child is learning their spelling. */
const DIRECTIONS = [
  [1, 0],
  [0, 1],
  [1, 1],
  [1, -1],
] as const;
const SMALLEST_GRID = 8;
const TRIES = { grids: 24, places: 200, refills: 20 };

interface Entry {
  word: string;
  letters: string[];
}

/** Every row, column and diagonal of a grid, as its cells. */
function linesOf(size: number): number[][] {
  const isInside = (x: number, y: number): boolean => x >= 0 && x < size && y >= 0 && y < size;
  const lines: number[][] = [];
  for (const [across, down] of DIRECTIONS) {
    for (let start = 0; start < size * size; start++) {
      let [x, y] = [start % size, Math.floor(start / size)];
      if (isInside(x - across, y - down)) continue;
      const line: number[] = [];
      for (; isInside(x, y); x += across, y += down) line.push(y * size + x);
      lines.push(line);
    }
  }
  return lines;
}

/** The shortest runs of a line's cells that are rude. */
function rudeRuns(line: readonly number[], isRude: (cells: readonly number[]) => boolean): number[][] {
  if (!isRude(line)) return [];
  let [start, end] = [0, 1];
  while (!isRude(line.slice(0, end))) end++;
  while (isRude(line.slice(start + 1, end))) start++;
  return [line.slice(start, end), ...rudeRuns(line.slice(start + 1), isRude)];
}

function tryGrid(entries: readonly Entry[], size: number, language: string, random: Random): WordSearch | undefined {
  const lines = linesOf(size);
  const placed = new Map<number, string>();
  const words: WordSearch["words"] = [];
  for (const { word, letters } of entries) {
    const longEnough = lines.filter(({ length }) => length >= letters.length);
    let cells: number[] | undefined;
    for (let tries = 0; !cells && tries < TRIES.places; tries++) {
      const line = pick(longEnough, random);
      const from = Math.floor(random() * (line.length - letters.length + 1));
      const run = line.slice(from, from + letters.length);
      const fits = run.every((cell, at) => (placed.get(cell) ?? letters[at]) === letters[at]);
      if (fits && run.some((cell) => !placed.has(cell))) cells = run;
    }
    if (!cells) return undefined;
    for (const [at, cell] of cells.entries()) placed.set(cell, letters[at] ?? "");
    words.push({ word, cells });
  }

  const own = [...placed.values()];
  const fillers = own.every((letter) => ALPHABET.includes(letter)) ? ALPHABET : own;
  const letters = Array.from({ length: size * size }, (_, cell) => placed.get(cell) ?? pick(fillers, random));
  const isRude = (cells: readonly number[]): boolean =>
    showsRude(cells.map((cell) => letters[cell]).join(""), language);
  // Letters inside one word of the list, as in "class", are that word's own.
  const isInOneWord = (run: number[]): boolean => words.some(({ cells }) => run.every((cell) => cells.includes(cell)));
  const bothWays = lines.flatMap((line) => [line, line.toReversed()]);
  for (let refills = 0; refills < TRIES.refills; refills++) {
    const runs = bothWays.flatMap((line) => rudeRuns(line, isRude)).filter((run) => !isInOneWord(run));
    if (runs.length === 0) return { size, letters, words };
    for (const run of runs) {
      const loose = run.filter((cell) => !placed.has(cell));
      if (loose.length === 0) return undefined;
      for (const cell of loose) letters[cell] = pick(fillers, random);
    }
  }
  return undefined;
}

function wordSearchOf(words: readonly string[], language: string, random: Random): WordSearch | undefined {
  const entries = words
    .map((word) => ({ word, letters: lettersOf(word, language) }))
    .filter(({ letters }) => letters.length > 1)
    .sort((a, b) => b.letters.length - a.letters.length);
  const longest = entries[0]?.letters.length;
  if (!longest) return undefined;
  const letterCount = entries.reduce((sum, { letters }) => sum + letters.length, 0);
  const size = Math.max(SMALLEST_GRID, longest, Math.ceil(Math.sqrt(1.8 * letterCount)));
  for (let tries = 0; tries < TRIES.grids; tries++) {
    const search = tryGrid(entries, size + Math.floor(tries / 6), language, random);
    if (search) return { ...search, words: search.words.sort((a, b) => words.indexOf(a.word) - words.indexOf(b.word)) };
  }
  return undefined;
}

/** A worksheet for one part of a list, counted from 0. */
export function worksheetOf({ name, language, words: all }: WordList, part: number, random: Random): Worksheet {
  const entries = all.slice(part * WORDS_PER_WORKSHEET, (part + 1) * WORDS_PER_WORKSHEET);
  const words = entries.map(asTyped);
  const jumbles = shuffled(entries, random).flatMap((entry) => {
    const [tiles] = scrambles(
      spellingTilesOf(entry.word, language),
      0,
      1,
      (loose) => shuffled(loose, random),
      language,
    );
    return tiles ? { word: asTyped(entry), hint: entry.hint, tiles } : [];
  });
  return { name, language, wordCount: all.length, words, jumbles, search: wordSearchOf(words, language, random) };
}

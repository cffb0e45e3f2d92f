import { GRADES } from "../../protocol/ghotidle.ts";
import { pronunciationsOf } from "../../words/sounds/pronunciations.ts";
import { placePatterns } from "./build.ts";
import { exampleFor, shippedExamples } from "./patterns.ts";
import type { Component, Pattern, Puzzle } from "./puzzle.ts";

/** Reads one line of a bank: id, answer, pieces, grade, and perhaps a clue and a picture, between tabs. */
export function parsePuzzle(line: string): Puzzle {
  const [id, answer = "", pieces = "", gradeName, clue, picture] = line.split("\t");
  const grade = GRADES.find((name) => name === gradeName);
  if (!grade) throw new Error(`No grade in: ${line}`);

  let components: Component[] | undefined;
  return {
    id: Number(id),
    answer,
    phonetic: pieces.replaceAll("-", "").toUpperCase(),
    grade,
    ...(clue && { clue }),
    ...(picture && { picture }),
    // On demand, because pronouncing a whole bank would take all of an event's CPU allowance.
    get components(): Component[] {
      components ??= componentsOf(answer, pieces.split("-"));
      return components;
    },
  };
}

/** The shipped patterns that the pieces stand for, in the first pronunciation of the answer that they all fit. */
function componentsOf(answer: string, pieces: readonly string[]): Component[] {
  for (const pronunciation of pronunciationsOf(answer)) {
    const patterns = pronunciation.flatMap(({ sound }, index): Pattern[] => {
      const letters = pieces[index] ?? "";
      const [example] = shippedExamples(letters, sound);
      return example ? [{ letters, sound, example: exampleFor({ letters, sound, example }, answer) }] : [];
    });
    if (patterns.length === pieces.length && patterns.length === pronunciation.length) {
      return placePatterns(patterns, pronunciation);
    }
  }
  throw new Error(`No shipped patterns make ${pieces.join("-")} say "${answer}"`);
}

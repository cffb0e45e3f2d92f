import { isSound, type Sound } from "../../words/sounds/inventory.ts";
import table from "./data/patterns.txt";
import type { Pattern } from "./puzzle.ts";

/** A shipped pattern has spare examples, for puzzles whose answer is in its first. */
interface ShippedPattern extends Pattern {
  examples: readonly string[];
}

let patternsByKey: Map<string, ShippedPattern> | undefined;

function parseLine(line: string): [key: string, pattern: ShippedPattern] {
  const [sound = "", letters, example, ...spares] = line.split(/\s+/);
  if (!isSound(sound) || !letters || !example) throw new Error(`Not a pattern: ${line}`);
  return [`${sound} ${letters}`, { letters, sound, example, examples: [example, ...spares] }];
}

function patterns(): Map<string, ShippedPattern> {
  patternsByKey ??= new Map(table.trim().split("\n").map(parseLine));
  return patternsByKey;
}

/** Grouped by sound, with its plainest spelling first. No two have the same letters and sound. */
export function shippedPatterns(): Pattern[] {
  return [...patterns().values()].map(({ letters, sound, example }) => ({ letters, sound, example }));
}

export function shippedExamples(letters: string, sound: Sound): readonly string[] {
  return patterns().get(`${sound} ${letters}`)?.examples ?? [];
}

/** The pattern's own example or, where that holds the answer, a shipped one that doesn't. */
export function exampleFor({ letters, sound, example }: Pattern, answer: string): string {
  return [example, ...shippedExamples(letters, sound)].find((word) => !word.includes(answer)) ?? example;
}

import { readFileSync, writeFileSync } from "node:fs";

/** The lines of a list in `lists/`, without comments and blank lines. */
export function readLines(listName: string): string[] {
  const text = readFileSync(new URL(`lists/${listName}.txt`, import.meta.url), "utf8");
  return text.split(/\r?\n/).filter((line) => line.trim() !== "" && !line.startsWith("#"));
}

/** The entries of a list that holds several to a line. */
export function readWords(listName: string): string[] {
  return readLines(listName).flatMap((line) => line.trim().split(/\s+/));
}

/** Writes lines in the order that `lookUp` bisects: a tab sorts before any letter, so lines sort as their keys do. */
export function writeData(dataName: string, lines: Iterable<string>): void {
  const sorted = [...new Set(lines)].sort();
  writeFileSync(new URL(`../../src/words/data/${dataName}.txt`, import.meta.url), `${sorted.join("\n")}\n`);
  console.log(`${dataName}.txt: ${sorted.length} lines`);
}

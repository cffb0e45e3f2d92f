import definitions from "./data/definitions.txt";
import { lookUp } from "./sorted-list.ts";

/**
 * A short meaning for a lower-case word. Every familiar word and every shipped word has one. In the data, `=run` stands
 * for the meaning of “run”, and `=brake to slow down` gives the one sense of “brake” that is meant.
 */
export function definitionOf(word: string): string | null {
  const entry = lookUp(definitions, word) ?? null;
  const [, base, meaning] = /^=(\w+) ?(.*)/.exec(entry ?? "") ?? [];
  const text = base ? `from "${base}": ${meaning || lookUp(definitions, base)}` : entry;
  // The data has straight quotes, since one curly quote would double its size in memory.
  return text?.replace(/"([^"]*)"/g, "“$1”") ?? null;
}

// Reads the files of ready lists. A list is a "# name" line, then a sentence for each word, which stands between
// asterisks. `{british|american}` gives the two forms of any part.
import type { LooseList } from "../shared-list.ts";

export const SPELLINGS = ["en-GB", "en-US"] as const;
export type Spelling = (typeof SPELLINGS)[number];

export function readReadyLists(file: string, spelling: Spelling): LooseList[] {
  const text = file.replace(/\{(.*?)\|(.*?)\}/g, spelling === "en-GB" ? "$1" : "$2");
  return text
    .split(/^# /m)
    .slice(1)
    .map((section) => {
      const [name = "", ...lines] = section.trim().split(/\r?\n/);
      const words = lines.map((line) => ({
        word: line.split("*")[1] ?? "",
        hint: line.replace(/\*/g, ""),
        tier: null,
      }));
      return { name, language: spelling, words };
    });
}

// Writes the groups of familiar words that sound the same, for the list editor. It reads the generated word data.
import { readFileSync, writeFileSync } from "node:fs";
import { fromRoot } from "../paths.ts";
import { readLines, readWords } from "./files.ts";
import { cmuPronunciations } from "./sounds/cmu.ts";

export function generateSoundAlikes(): void {
  const familiar = readFileSync(fromRoot("src/words/data/familiar.txt"), "utf8").trim().split("\n");
  const groups = new Map<string, string[]>();
  for (const word of familiar) {
    // Only the usual pronunciation counts, or every weak form would make a pair.
    const key = cmuPronunciations(word)[0]?.map(({ sound, unstressed }) => `${sound}${unstressed ? 0 : ""}`);
    if (key) groups.set(key.join(), [...(groups.get(key.join()) ?? []), word]);
  }
  const added = readLines("sound-alikes").map((line) => line.split(" "));
  const leftOut = new Set([...added.flat(), ...readWords("other-spellings")]);
  const found = [...groups.values()].map((words) => words.filter((word) => !leftOut.has(word)));
  const lines = [...added, ...found].filter(({ length }) => length > 1).map((words) => words.join(" "));
  writeFileSync(fromRoot("client/classroom/ready-lists/sound-alikes.txt"), `${lines.sort().join("\n")}\n`);
}

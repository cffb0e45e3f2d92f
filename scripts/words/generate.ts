/// <reference lib="es2025.collection" />
import { anagramsByBase, basesByLength } from "./anagram-sets.ts";
import { rudeFragments } from "./blocklists.ts";
import { readLines, writeData } from "./files.ts";
import { buildVocabulary } from "./vocabulary.ts";

function keyedLines(lists: ReadonlyMap<string | number, string[]>): string[] {
  return [...lists].map(([key, words]) => `${key}\t${words.join(" ")}`);
}

const vocabulary = buildVocabulary();
writeData("accept", vocabulary.accepted);
writeData("familiar", vocabulary.familiar);
writeData("young", vocabulary.young);
writeData("never-accept", vocabulary.neverAccepted);
writeData("never-serve", vocabulary.neverServed);
writeData("rude-fragments", rudeFragments(vocabulary.neverAccepted));

const anagrams = anagramsByBase(vocabulary);
writeData("anagrams", keyedLines(anagrams));
writeData("bases", keyedLines(basesByLength(anagrams.keys())));
writeData(
  "definitions",
  readLines("definitions").map((line) => line.replace(": ", "\t")),
);

/// <reference lib="es2025.collection" />
import { anagramsByBase, basesByLength } from "./anagram-sets.ts";
import { rudeFragments } from "./blocklists.ts";
import { definitions } from "./definitions.ts";
import { packWords, writeData } from "./files.ts";
import { generateSoundAlikes } from "./sound-alikes.ts";
import { generateSounds } from "./sounds/generate.ts";
import { buildVocabulary } from "./vocabulary.ts";

function keyedLines(values: ReadonlyMap<string | number, string | string[]>): string[] {
  return [...values].map(([key, value]) => `${key}\t${[value].flat().join(" ")}`);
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
writeData("definitions", keyedLines(definitions(packWords(), vocabulary)));

generateSounds(vocabulary.familiar);
generateSoundAlikes();

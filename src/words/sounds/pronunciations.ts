import { lookUp } from "../sorted-list.ts";
import { decodePronunciation, type Pronunciation } from "./encoding.ts";
import type { Sound } from "./inventory.ts";
import pronunciations from "./pronunciations.txt";

/** Every known way to say a lower-case word, the usual one first. Empty if none is known. */
export function pronunciationsOf(word: string): Pronunciation[] {
  return lookUp(pronunciations, word)?.split(" ").map(decodePronunciation) ?? [];
}

/** The word's pronunciation that is made of exactly these sounds, if it has one. */
export function pronunciationWith(word: string, sounds: readonly Sound[]): Pronunciation | undefined {
  return pronunciationsOf(word).find(
    (candidate) => candidate.length === sounds.length && candidate.every(({ sound }, index) => sound === sounds[index]),
  );
}

/** Whether these letters make this sound in the word. They may take in the silent letters after it: "giraffe" has ffe. */
export function spellsSound(word: string, letters: string, sound: Sound): boolean {
  return pronunciationsOf(word).some((pronunciation) =>
    pronunciation.some(({ sound: spoken, span: [start, end] }, index) => {
      const silentUntil = Math.max(end, pronunciation[index + 1]?.span[0] ?? word.length);
      const lettersEnd = start + letters.length;
      return spoken === sound && word.startsWith(letters, start) && lettersEnd >= end && lettersEnd <= silentUntil;
    }),
  );
}

import type { Span } from "../../protocol/ghotidle.ts";
import { SOUNDS, type Sound, symbolOf } from "./inventory.ts";

export interface SpokenSound {
  sound: Sound;
  /** True only of vowels. */
  unstressed: boolean;
}

/** A sound and the letters that make it. Two sounds may share letters (the x of "box"); silent letters are in none. */
export interface SpelledSound extends SpokenSound {
  span: Span;
}

export type Pronunciation = readonly SpelledSound[];

const SOUND_BY_SYMBOL = new Map(SOUNDS.map(({ symbol, sound }) => [symbol, sound]));

/**
 * Each sound is its symbol, then `'` if it is unstressed, then its count of letters unless that is 1. A count of 0
 * shares the letters of the sound before, and `-` skips a silent letter. So "nation" is `nAS2x'n` and "box" is `boks0`.
 */
export function encodePronunciation(pronunciation: Pronunciation): string {
  let text = "";
  let position = 0;
  for (const { sound, unstressed, span } of pronunciation) {
    const [start, end] = span;
    const letterCount = start < position ? 0 : end - start;
    text += "-".repeat(Math.max(0, start - position));
    text += `${symbolOf(sound)}${unstressed ? "'" : ""}${letterCount === 1 ? "" : letterCount}`;
    position = end;
  }
  return text;
}

export function decodePronunciation(text: string): Pronunciation {
  const sounds: SpelledSound[] = [];
  let span: Span = [0, 0];
  for (const [, silent = "", symbol = "", mark, letterCount] of text.matchAll(/(-*)([A-Za-z])(')?(\d)?/g)) {
    const sound = SOUND_BY_SYMBOL.get(symbol);
    if (!sound) throw new Error(`Unknown symbol in the pronunciation ${text}`);
    const start: number = span[1] + silent.length;
    if (letterCount !== "0") span = [start, start + Number(letterCount ?? 1)];
    sounds.push({ sound, unstressed: mark !== undefined, span });
  }
  return sounds;
}

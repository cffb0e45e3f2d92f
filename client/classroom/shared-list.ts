// A link that carries a list in its fragment. It names no room, so it can give nothing but the list.
import { LEVELS } from "../../src/protocol/levels.ts";
import type { WordRow } from "../party/host/pack/rows.ts";
import { isString } from "../storage/slot.ts";

/** A list that is not in a room yet. */
export interface LooseList {
  name: string;
  language: string;
  words: WordRow[];
}

const VERSION = 1;

export function linkTo(origin: string, { name, language, words }: LooseList): string {
  const json = JSON.stringify([VERSION, name, language, words.map(({ word, hint, tier }) => [word, hint, tier])]);
  const base64 = btoa(Array.from(new TextEncoder().encode(json), (byte) => String.fromCharCode(byte)).join(""));
  return `${origin}/teach#list=${base64.replace(/\+/g, "-").replace(/\//g, "_").replace(/=/g, "")}`;
}

/** The list in a link's `list` value. It is undefined if the link has been cut short or changed. */
export function listInLink(encoded: string): LooseList | undefined {
  try {
    const bytes = Uint8Array.from(atob(encoded.replace(/-/g, "+").replace(/_/g, "/")), (char) => char.charCodeAt(0));
    const [version, name, language, rows] = JSON.parse(new TextDecoder().decode(bytes));
    const words = (rows as string[][]).map(([word, hint, level]) => ({
      word,
      hint,
      tier: LEVELS.find((tier) => tier === level) ?? null,
    }));
    const texts = [name, language, ...words.flatMap(({ word, hint }) => [word, hint])];
    return version === VERSION && texts.every(isString) ? { name, language, words: words as WordRow[] } : undefined;
  } catch {
    return undefined;
  }
}

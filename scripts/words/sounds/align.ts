import type { SpelledSound, SpokenSound } from "../../../src/words/sounds/encoding.ts";
import { isVowel } from "../../../src/words/sounds/inventory.ts";
import { SPELLINGS } from "./spellings.ts";

/** A usual spelling and a silent e cost more than a rare spelling, so that "great" has ea and not a silent e. */
const COST = { usual: 2, rare: 5, anyVowel: 9, silentE: 4, silentLetter: 9 } as const;
const LONGEST_SPELLING = 4;
const LONGEST_RUN = 2;

const spellingCosts = new Map<string, number>();
for (const [sounds, spellings] of Object.entries(SPELLINGS)) {
  const [usual = "", rare = ""] = spellings.split("|");
  for (const letters of usual.match(/\w+/g) ?? []) spellingCosts.set(`${sounds}=${letters}`, COST.usual);
  for (const letters of rare.match(/\w+/g) ?? []) spellingCosts.set(`${sounds}=${letters}`, COST.rare);
}

function spellingCost(run: readonly SpokenSound[], letters: string): number {
  const listed = spellingCosts.get(`${run.map(({ sound }) => sound).join(" ")}=${letters}`);
  if (listed !== undefined) return listed;
  const isOneVowel = run.length === 1 && run.every(({ sound }) => isVowel(sound) && sound !== "ER");
  return isOneVowel && /^[aeiouy]{1,2}$/.test(letters) ? COST.anyVowel : Infinity;
}

interface Division {
  cost: number;
  sounds: SpelledSound[];
}

/**
 * Divides a word's letters among its sounds in the cheapest way, by dynamic programming. Letters may be silent, but
 * every sound needs letters, so an abbreviation that is read as other words ("lbs") gives null.
 */
export function align(word: string, spoken: readonly SpokenSound[]): SpelledSound[] | null {
  const solved = new Map<number, Division>();

  function cheapestFrom(start: number, soundIndex: number): Division {
    if (start === word.length) return { cost: soundIndex === spoken.length ? 0 : Infinity, sounds: [] };
    const key = start * (spoken.length + 1) + soundIndex;
    const known = solved.get(key);
    if (known) return known;

    let best: Division = { cost: Infinity, sounds: [] };
    // Longer spellings come first, so that they win a tie.
    for (let end = Math.min(word.length, start + LONGEST_SPELLING); end > start; end--) {
      for (let next = soundIndex + 1; next <= Math.min(spoken.length, soundIndex + LONGEST_RUN); next++) {
        const run = spoken.slice(soundIndex, next);
        const cost = spellingCost(run, word.slice(start, end));
        if (cost === Infinity) continue;
        const rest = cheapestFrom(end, next);
        if (cost + rest.cost >= best.cost) continue;
        const spelled = run.map((sound): SpelledSound => ({ ...sound, span: [start, end] }));
        best = { cost: cost + rest.cost, sounds: [...spelled, ...rest.sounds] };
      }
    }
    const afterSilence = cheapestFrom(start + 1, soundIndex);
    const silentCost = afterSilence.cost + (word[start] === "e" ? COST.silentE : COST.silentLetter);
    if (silentCost < best.cost) best = { cost: silentCost, sounds: afterSilence.sounds };

    solved.set(key, best);
    return best;
  }

  const { cost, sounds } = cheapestFrom(0, 0);
  return cost === Infinity ? null : sounds;
}

import { roomBank } from "../../src/games/ghotidle/bank.ts";
import { entries } from "../../src/games/spell-it-wrong/creations.ts";
import { LEVELS } from "../../src/protocol/levels.ts";
import { SHIPPED_PACKS } from "../../src/protocol/pack.ts";
import { familiarAnagrams } from "../../src/words/anagrams.ts";
import { lettersOf } from "../../src/words/letters.ts";
import { generalPack, shippedPack } from "../../src/words/packs/shipped.ts";

/** What a screen shows of a puzzle: a `player-challenge`, an item of a TV's `words`, or the same read off a page. */
export interface Shown {
  scrambled?: string;
  hint?: string | null;
  language?: string;
  base?: string;
  phonetic?: string;
  stage?: string;
  sounds?: { choices: { letters: string }[] }[];
  candidates?: string[];
}

export interface ListedWord {
  word: string;
  hint?: string;
}

export const sortedLetters = (text: string) => lettersOf(text).sort().join("");

const shippedIn = (language?: string) => [
  ...SHIPPED_PACKS.flatMap((name) => shippedPack(name, language)),
  ...generalPack(language),
];

function unscramble({ scrambled, hint }: Shown, words: readonly ListedWord[]): string | undefined {
  const letters = sortedLetters(scrambled);
  return words.find((entry) => (!hint || entry.hint === hint) && sortedLetters(entry.word) === letters)?.word;
}

/** Spell It Wrong: the oddest spelling, the word that can be spelled as shown, or a vote. */
function spellItWrong({ sounds, candidates, phonetic }: Shown): string | undefined {
  if (sounds) return sounds.map(({ choices }) => choices.at(-1).letters).join("-");
  const fits = ({ spellings }) =>
    new RegExp(`^${spellings.map((offered) => `(${offered.join("|")})`).join("")}$`, "i").test(phonetic);
  // BOED can be “boat” or “boot”, but is the oddest spelling of only one.
  const isOddest = ({ spellings }) => spellings.map((offered) => offered.at(-1)).join("") === phonetic.toLowerCase();
  return candidates?.[0] ?? (entries().find(isOddest) ?? entries().find(fits))?.word;
}

/** Solves any game from what is shown, as a player would. It asks the server nothing. */
export function answerTo(shown: Shown, customPack: readonly ListedWord[] = []): string {
  const { base, phonetic } = shown;
  let answer: string | undefined;
  if (shown.stage) answer = spellItWrong(shown);
  else if (base) answer = familiarAnagrams(base.toLowerCase())[0];
  else if (phonetic)
    answer = LEVELS.flatMap(roomBank).find((puzzle) => puzzle.phonetic === phonetic.toUpperCase())?.answer;
  else answer = unscramble(shown, [...customPack, ...shippedIn(shown.language)]);
  if (!answer) throw new Error(`No answer fits ${JSON.stringify(shown)}`);
  return answer;
}

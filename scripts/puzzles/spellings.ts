// Finds the odd spellings that an answer could have as a daily.
import { dailyBank, formerDailies, parsePuzzle, practiceBank, retiredDailies } from "../../src/games/ghotidle/bank.ts";
import { shippedPatterns } from "../../src/games/ghotidle/patterns.ts";
import type { Puzzle } from "../../src/games/ghotidle/puzzle.ts";
import { isClear, soundsOf } from "../../src/games/ghotidle/sound-matches.ts";
import { trapsOf } from "../../src/games/ghotidle/traps.ts";
import { validatePuzzle } from "../../src/games/ghotidle/validator.ts";
import type { Pronunciation } from "../../src/words/sounds/encoding.ts";
import { isVowel } from "../../src/words/sounds/inventory.ts";
import { pronunciationsOf, pronunciationWith } from "../../src/words/sounds/pronunciations.ts";

const MOST_RESPELLED = 4;
const LONG_VOWELS = ["EY", "IY", "AY", "OW", "UW"];
/** Spellings that are true, but hard to say in a made-up word. */
const CLUMSY = ["gm", "bt", "gn", "kh", "ach"];
/** Two pieces that meet as one of these would be read as a single sound. */
const MERGING = /^([cgpstw]h|ck|ng|kn|wr|(.)\2)$/;

export interface Spelling {
  answer: string;
  pieces: string[];
  /** The letters of each trap. */
  traps: string[];
  /** Lower for one that is easier to read aloud. */
  awkwardness: number;
}

function editDistance(one: string, other: string): number {
  let row = Array.from({ length: other.length + 1 }, (_, index) => index);
  for (const [at, letter] of [...one].entries()) {
    const next = [at + 1];
    for (let index = 0; index < other.length; index++) {
      const replaced = (row[index] ?? 0) + Number(letter !== other[index]);
      next.push(Math.min(replaced, (row[index + 1] ?? 0) + 1, (next[index] ?? 0) + 1));
    }
    row = next;
  }
  return row.at(-1) ?? 0;
}

/** Whether a spelling is so near its answer that it reads as a slip, as SAINTENCE does. */
export function isPlainTypo(answer: string, spelling: string): boolean {
  return editDistance(answer, spelling.toLowerCase()) < Math.max(3, 0.4 * answer.length);
}

/** A sound with what stands on each side of it. An r is told apart, since it changes the vowel before it. */
function contextOf(pronunciation: Pronunciation, index: number): string {
  const kindAt = (at: number): string => {
    const sound = pronunciation[at]?.sound;
    if (sound === "R" && at > index) return `r ${kindAt(at + 1) === "vowel"}`;
    return !sound ? "edge" : isVowel(sound) ? "vowel" : "consonant";
  };
  return `${kindAt(index - 1)} ${pronunciation[index]?.sound} ${isClear(pronunciation, index)} ${kindAt(index + 1)}`;
}

/** The letters that shipped puzzles use in each context. Those have been read for sense, and hold in a British accent. */
function lettersByContext(): Map<string, Set<string>> {
  const found = new Map<string, Set<string>>();
  for (const puzzle of [...dailyBank(), ...retiredDailies(), ...formerDailies(), ...practiceBank()]) {
    const pronunciation = pronunciationWith(puzzle.answer, soundsOf(puzzle)) ?? [];
    for (const [index, { letters }] of puzzle.components.entries()) {
      const context = contextOf(pronunciation, index);
      found.set(context, (found.get(context) ?? new Set()).add(letters));
    }
  }
  return found;
}

/** Every choice of one option for each sound, in which at most `spare` are not that sound's first. */
function* choices(options: string[][], spare: number): Generator<string[]> {
  const [first, ...rest] = options;
  if (!first) return yield [];
  for (const [index, letters] of (spare > 0 ? first : first.slice(0, 1)).entries())
    for (const others of choices(rest, spare - Math.sign(index))) yield [letters, ...others];
}

/** Whether a reader would stumble at something other than a trap. */
function stumbles(pieces: string[], pronunciation: Pronunciation): boolean {
  return pieces.some((letters, index) => {
    const [next = "", afterNext = ""] = pieces.slice(index + 1);
    const isShut = next !== "" && (next.length > 1 ? !/e$/.test(next) : !/^[aeiouy]/.test(afterNext));
    const looksShort = letters.length === 1 && isShut && LONG_VOWELS.includes(pronunciation[index]?.sound ?? "");
    const sound = pronunciation[index]?.sound;
    const looksSoft = /^[eiy]/.test(next);
    const isWrongC = letters === "c" && (sound === "K" ? looksSoft : !/^[aeiouy]/.test(next));
    const isOddCluster =
      /^(ps|pt|ss|rh)$/.test(letters) && (letters === "ss" ? index === 0 : index > 0 || !/^[aeiouy]/.test(next));
    const looksStressed = sound === "AX" && letters.length > 1;
    return looksShort || isWrongC || isOddCluster || looksStressed || MERGING.test(letters.slice(-1) + next.charAt(0));
  });
}

export function puzzleOf({ answer, pieces }: Pick<Spelling, "answer" | "pieces">): Puzzle {
  return parsePuzzle(`0\t${answer}\t${pieces.join("-")}\teasy`);
}

/** Gives a function that lists an answer's best spelling for each set of traps. A shipped one is preferred. */
export function speller(isRejected: (spelling: string) => boolean): (answer: string, shipped?: Puzzle) => Spelling[] {
  const [used, patterns] = [lettersByContext(), shippedPatterns()];
  return (answer, shipped) => {
    const pronunciation =
      (shipped && pronunciationWith(answer, soundsOf(shipped))) ?? pronunciationsOf(answer)[0] ?? [];
    const own = pronunciation.map(({ span }) => answer.slice(...span));
    const options = pronunciation.map(({ sound }, index) => {
      const ways = patterns.filter((pattern) => pattern.sound === sound).map(({ letters }) => letters);
      const usual = ways.find((letters) => letters === own[index]) ?? ways[0] ?? "";
      return [...new Set([usual, ...(used.get(contextOf(pronunciation, index)) ?? [])])];
    });
    const respelled = (pieces: string[]): number => pieces.filter((letters, index) => letters !== own[index]).length;
    const candidates = [...choices(options, MOST_RESPELLED)]
      .filter((pieces) => !stumbles(pieces, pronunciation))
      .map((pieces) => ({
        pieces,
        awkwardness:
          2 * respelled(pieces) +
          3 * pieces.filter((letters) => CLUMSY.includes(letters)).length +
          Math.max(0, pieces.join("").length - answer.length),
      }));
    if (shipped) candidates.push({ pieces: shipped.components.map(({ letters }) => letters), awkwardness: 0 });

    const best = new Map<string, Spelling>();
    for (const { pieces, awkwardness } of candidates.sort((a, b) => a.awkwardness - b.awkwardness)) {
      if (respelled(pieces) < 2 || isPlainTypo(answer, pieces.join("")) || isRejected(pieces.join(""))) continue;
      const puzzle = puzzleOf({ answer, pieces });
      const traps = trapsOf(puzzle).map(({ letters }) => letters);
      if (best.has(traps.join()) || new Set(traps).size < traps.length || traps.length > 3) continue;
      if (validatePuzzle(puzzle).length === 0) best.set(traps.join(), { answer, pieces, traps, awkwardness });
    }
    return [...best.values()];
  };
}

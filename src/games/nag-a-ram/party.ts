import type { Level } from "../../protocol/levels.ts";
import { format } from "../../protocol/migrations.ts";
import { isRefusal } from "../../protocol/refusal.ts";
import { text } from "../../protocol/text.ts";
import { baseWords, familiarAnagrams } from "../../words/anagrams.ts";
import { isYoung } from "../../words/dictionary.ts";
import { lettersOf } from "../../words/letters.ts";
import { canFixAnother, withLettersFixed } from "../../words/orders.ts";
import type { GameRules } from "../game-rules.ts";
import { withBonusWords } from "../kit/bonus-words.ts";
import { assignByLevel, botSolvingMs, dealByLevel, fromVersion1, longestWord, scoreByPlace } from "../kit/by-level.ts";
import { draw } from "../kit/deck.ts";
import { withHelp } from "../kit/help.ts";
import { cannotReadEnglish, withOwnWords } from "../kit/own-word.ts";
import { withPrivatePuzzles } from "../kit/private-puzzles.ts";
import { puzzleView, refused } from "../kit/puzzles.ts";
import { judgeAnagram, secondsFor } from "./rules.ts";

const DECK = "nag-a-ram";
const LENGTHS: Record<Level, readonly number[]> = { young: [3, 4], middle: [4, 5, 6], teen: [6, 7, 8] };

interface NagARam {
  type: "nag-a-ram";
  /** The base word. */
  puzzle: string;
  state: { palindrome: boolean; word?: string };
}

function poolOf(level: Level): string[] {
  return LENGTHS[level].flatMap(baseWords);
}

function suitsAChild(base: string): boolean {
  return isYoung(base) && familiarAnagrams(base).some(isYoung);
}

/** An anagram of a word on the TV, or of an earlier one, would be an answer given away. */
function withAnagrams(word: string): string[] {
  return [word, ...familiarAnagrams(word)];
}

/** A base word's familiar answers, the easiest first. */
function answersTo(base: string): string[] {
  return familiarAnagrams(base).sort((a, b) => Number(isYoung(b)) - Number(isYoung(a)));
}

/** Help leads to the answer that the reveal shows. */
function helpTilesOf(base: string): string[] {
  return lettersOf(answersTo(base)[0] ?? base);
}

const toVersion2 = fromVersion1<NagARam, Record<Level, string>, never>(
  (bases, level) => bases[level],
  (_, solve) => ({ palindrome: solve?.multiplier === 2 }),
);

const rules: GameRules<NagARam> = {
  options: {},
  format: format("Nag a Ram round", [toVersion2]),
  night: { kind: "letters", rounds: 2, mostRounds: 1, minutes: () => 0.9, needsReading: true, needsEnglish: true },
  canPlay: () => true,
  supply: ({ levels }) => Math.min(...levels.map((level) => poolOf(level).length)),

  deal({ levels, shown, random }) {
    const thisGame = shown.thisGame.flatMap(withAnagrams);
    const assignments = dealByLevel<NagARam>((level) => {
      const prefer = level === "young" ? suitsAChild : undefined;
      const base = draw({ deck: DECK, items: poolOf(level), keyOf: String, prefer }, { ...shown, thisGame }, random);
      if (base) thisGame.push(...withAnagrams(base));
      return base;
    });
    const lengths = assignments?.filter(({ level }) => levels.includes(level)).map(({ puzzle }) => puzzle.length);
    return lengths && { assignments, seconds: secondsFor(Math.max(...lengths)) };
  },

  assign(player, round) {
    const own = assignByLevel(player, round);
    return own && { ...own, seconds: secondsFor(own.puzzle.length) };
  },

  cards: ({ puzzle }) => [{ deck: DECK, key: puzzle }],

  judge({ puzzle }, { answer }) {
    const verdict = judgeAnagram(puzzle, answer);
    if (isRefusal(verdict)) return refused(verdict);
    if (!verdict.correct) return refused({ code: "wrong", message: text("verdict.unknownWord") });
    const { palindrome, word } = verdict;
    return { correct: true, finished: true, state: { palindrome, word }, detail: { palindrome } };
  },

  score: ({ attempts, solverIds }) =>
    scoreByPlace(solverIds, (points, id) => (attempts[id]?.state?.palindrome ? 2 * points : points)),

  highlights: longestWord<NagARam>(String),

  view: puzzleView<NagARam>({
    puzzle: ({ puzzle }) => ({ base: puzzle, hint: null }),
    own: ({ puzzle, givenCount }) =>
      givenCount
        ? { tiles: withLettersFixed(lettersOf(puzzle), helpTilesOf(puzzle), givenCount), fixedCount: givenCount }
        : {},
    reveal({ puzzle }) {
      const [answer = "", ...others] = answersTo(puzzle);
      return { answer, base: puzzle, others };
    },
    ownAnswer: ({ word }) => word,
  }),

  botMove: (context, _, random) => ({
    answer: answersTo(context.puzzle)[0] ?? "",
    afterMs: botSolvingMs(context, secondsFor(context.puzzle.length), random),
  }),
};

export const nagARam = withBonusWords<NagARam>(
  ({ puzzle }, state) => ({ tiles: lettersOf(puzzle), words: [puzzle, state?.word ?? puzzle] }),
  withHelp(
    ({ puzzle, givenCount = 0 }) => (canFixAnother(helpTilesOf(puzzle), givenCount) ? givenCount + 1 : undefined),
    withPrivatePuzzles(withOwnWords(cannotReadEnglish, rules)),
  ),
);

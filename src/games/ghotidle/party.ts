import { type GuessRow, MAX_GUESSES } from "../../protocol/ghotidle.ts";
import { LEVELS } from "../../protocol/levels.ts";
import { format } from "../../protocol/migrations.ts";
import { isRefusal } from "../../protocol/refusal.ts";
import { text } from "../../protocol/text.ts";
import { baseWords } from "../../words/anagrams.ts";
import type { GameRules, PuzzleContext, Submission, Verdict } from "../game-rules.ts";
import { assignByLevel, botSolvingMs, dealByLevel, fromVersion1, longestWord, scoreByPlace } from "../kit/by-level.ts";
import { draw } from "../kit/deck.ts";
import { withHelp } from "../kit/help.ts";
import { cannotReadEnglish, withOwnWords } from "../kit/own-word.ts";
import { withPrivatePuzzles } from "../kit/private-puzzles.ts";
import { puzzleView, refused } from "../kit/puzzles.ts";
import { pick } from "../random.ts";
import { roomBank } from "./bank.ts";
import type { Puzzle } from "./puzzle.ts";
import { judgeGuess, solutionOf } from "./rules.ts";

const DECK = "ghotidle";
const SECONDS = 120;
/** What a picture word counts as, so that a child who is not reading yet can place. */
const PICTURE_WORD_GUESSES = 3;
const BOT_GUESSES = [3, 4];

interface Ghotidle {
  type: "ghotidle";
  /** The puzzle is stored whole, so that a release that corrects the bank can't change a round in play. */
  puzzle: Puzzle;
  state: GuessRow[];
}

function judge({ puzzle }: PuzzleContext<Ghotidle>, { answer }: Submission, rows: GuessRow[] = []): Verdict<Ghotidle> {
  const earlier = rows.map(({ guess }) => guess);
  const judged = judgeGuess(puzzle, answer, earlier);
  if (isRefusal(judged)) return refused(judged);
  // Even the solver's own device is not sent the answer before the reveal.
  const { guess, correct, solution: _, ...detail } = judged;
  if (detail.homophone) {
    return { correct: false, reason: "homophone", message: text("verdict.homophone"), detail };
  }
  if (detail.repeat) return { correct: false, reason: "wrong", message: text("verdict.tried"), detail, isRepeat: true };
  const state = [...rows, { ...detail, correct, guess: correct ? "" : guess }];
  if (correct) return { correct, finished: true, state, detail };
  const left = MAX_GUESSES - state.length;
  const message = left > 0 ? text("verdict.guessesLeft", { count: left }) : text("verdict.lastGuess");
  return { correct, finished: left === 0, reason: "wrong", message, state, detail };
}

const toVersion2 = fromVersion1<Ghotidle, Puzzle, GuessRow[]>(
  (puzzle) => puzzle,
  (rows = []) => rows,
);

const rules: GameRules<Ghotidle> = {
  options: {},
  format: format("Ghotidle round", [toVersion2]),
  night: { kind: "puzzle", rounds: 1, mostRounds: 4, minutes: () => 2, needsReading: true, needsEnglish: true },
  canPlay: ({ onTv }) => !onTv,
  supply: () => Math.min(...LEVELS.map((level) => roomBank(level).length)),

  // The levels share no answer, or the TV would show Hard's answer in Easy's spelling.
  deal({ shown, random }) {
    const assignments = dealByLevel<Ghotidle>((level) =>
      draw({ deck: DECK, items: roomBank(level), keyOf: ({ answer }) => answer }, shown, random),
    );
    return assignments && { assignments, seconds: SECONDS };
  },

  assign: assignByLevel,
  cards: ({ puzzle }) => [{ deck: DECK, key: puzzle.answer }],
  judge,

  score({ attempts, solverIds }) {
    const guessesOf = (id: string): number => attempts[id]?.state?.length ?? PICTURE_WORD_GUESSES;
    // The sort is stable, so equal counts stay in order of arrival.
    return { ...scoreByPlace(solverIds.toSorted((a, b) => guessesOf(a) - guessesOf(b))), isProvisional: true };
  },

  highlights: longestWord<Ghotidle>(({ answer }) => answer),

  view: puzzleView<Ghotidle>({
    puzzle: ({ puzzle }) => ({ phonetic: puzzle.phonetic, length: puzzle.answer.length, hint: null }),
    own({ puzzle: { answer, clue, picture }, level, givenCount }, rows = []) {
      const startsWith = givenCount ? answer.slice(0, givenCount).toUpperCase() : undefined;
      const own = { rows, fixedCount: givenCount, startsWith };
      if (level !== "young") return { ...own, hint: null };
      return { ...own, hint: clue ?? null, picture, firstLetter: answer.charAt(0).toUpperCase() };
    },
    tried: (rows = []) => ({ rows: rows.map(({ letters }) => letters) }),
    reveal: ({ puzzle }) => ({ answer: puzzle.answer, phonetic: puzzle.phonetic, solution: solutionOf(puzzle) }),
  }),

  botMove(context, rows = [], random) {
    const { answer } = context.puzzle;
    const isSure = rows.length + 1 >= pick(BOT_GUESSES, random);
    return {
      answer: isSure ? answer : pick(baseWords(answer.length), random),
      afterMs: Math.round(botSolvingMs(context, SECONDS, random) / Math.max(...BOT_GUESSES)),
    };
  },
};

export const ghotidle = withHelp<Ghotidle>(
  ({ puzzle, level, givenCount = level === "young" ? 1 : 0 }) =>
    givenCount < Math.floor(puzzle.answer.length / 2) ? givenCount + 1 : undefined,
  withPrivatePuzzles(withOwnWords(cannotReadEnglish, rules)),
);

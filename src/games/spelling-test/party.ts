import { ENGLISH } from "../../protocol/languages.ts";
import { LIMITS } from "../../protocol/limits.ts";
import { format } from "../../protocol/migrations.ts";
import { asTyped, type PackWord } from "../../protocol/pack.ts";
import { text } from "../../protocol/text.ts";
import { matchAnswer } from "../../words/answers.ts";
import { hintLanguageOf } from "../../words/hint-language.ts";
import { spellingTilesOf } from "../../words/letters.ts";
import { concealWord } from "../../words/packs/giveaway.ts";
import type { DealContext, GameRules, PuzzleContext, Submission, Verdict } from "../game-rules.ts";
import { botSolvingMs } from "../kit/by-level.ts";
import { draw } from "../kit/deck.ts";
import { ON, wholeNumber } from "../kit/options.ts";
import { missed, puzzleView, refused } from "../kit/puzzles.ts";
import { pupilsHint, sentenceOf, withoutOtherWords } from "../kit/sentences.ts";
import { asKept } from "../kit/tries.ts";

const SECONDS = 60;
const BOT_SLIPS = 0.3;

export interface SpellingTest {
  type: "spelling-test";
  /** `pupilsHint` is shown while the word is asked, and the sentence `revealed` afterwards. */
  puzzle: PackWord & { pupilsHint?: string; revealed?: string };
  /** The wrong spellings so far. */
  state: string[];
  shared: { deck: string; language: string; isOwnList: boolean; tries: number };
}

type Context = PuzzleContext<SpellingTest>;

/** A list is asked whole. A shipped pack is far too long for that, so it gives words that suit the youngest here. */
function wordsOf({ pack, levels }: DealContext<SpellingTest>): readonly PackWord[] {
  return pack.list ? pack.words : pack.words.filter(({ tier }) => tier === levels[0]);
}

function hintOf({ puzzle }: Context): string | null {
  return (puzzle.pupilsHint ?? puzzle.hint) || null;
}

function puzzleOf(entry: PackWord, { pack }: DealContext<SpellingTest>): SpellingTest["puzzle"] {
  const list = pack.list ? pack.words : [];
  const sentence = sentenceOf(entry);
  return {
    ...entry,
    pupilsHint: pupilsHint(entry, list),
    revealed: sentence && withoutOtherWords(sentence, entry, list),
  };
}

/** A tile for each letter, and for each space or hyphen, since those count. */
function tilesOf(word: string, language: string | undefined): string[] {
  return word.split(/([ -])/).flatMap((part, index) => (index % 2 ? part : spellingTilesOf(part, language)));
}

/** A shipped pack has words to spare, so one that an earlier hint spelt out is not asked. */
function unseenWordsOf(context: DealContext<SpellingTest>): readonly PackWord[] {
  const words = wordsOf(context);
  if (context.pack.list) return words;
  const hints = context.rounds.flatMap(({ assignments }) => assignments.map(({ puzzle }) => puzzle.hint)).join("\n");
  return words.filter(({ word }) => concealWord(word, hints) === hints);
}

function judge({ puzzle, round }: Context, { answer }: Submission, wrong: string[] = []): Verdict<SpellingTest> {
  const { language = "en", isOwnList, tries = 1 } = round.shared ?? {};
  const typed = asKept(answer);
  if (!typed) return refused({ code: "empty", message: text("verdict.empty") });
  const match = matchAnswer(answer, puzzle, language, "exact", !isOwnList);
  if (match === "right") return { correct: true, finished: true };
  if (match === "other-spelling") return missed(match);
  // An answer is sent again when its reply is lost, and that must not cost a try.
  const isRepeat = wrong.includes(typed) || undefined;
  const state = isRepeat ? wrong : [...wrong, typed];
  const triesLeft = Math.max(0, tries - state.length);
  const message = triesLeft > 0 ? text("verdict.listenAgain") : text("verdict.notThisTime");
  return {
    correct: false,
    reason: "wrong",
    message,
    detail: { triesLeft },
    finished: triesLeft === 0,
    state,
    isRepeat,
  };
}

export const spellingTest: GameRules<SpellingTest> = {
  options: { tries: { schema: wholeNumber(1, LIMITS.testTries), default: 1 }, speakWords: ON },
  format: format("Spelling test round"),
  marking: { kind: () => "test", entryOf: (puzzle) => puzzle, triesOf: (wrong) => ({ wrong }) },
  canPlay: ({ onTv }) => !onTv,
  supply: (context) => wordsOf(context).length,

  deal(context) {
    const { pack, options, shown, random } = context;
    // Not in the list's order, which homework gives away.
    const entry = draw({ deck: pack.deck, items: unseenWordsOf(context), keyOf: ({ word }) => word }, shown, random);
    const puzzle = entry && puzzleOf(entry, context);
    const shared = { deck: pack.deck, language: pack.language, isOwnList: !!pack.list, tries: options.tries };
    return (
      puzzle && { assignments: [{ id: "class", playerIds: [], level: puzzle.tier, puzzle }], shared, seconds: SECONDS }
    );
  },

  assign: (_, { assignments }) => assignments[0],
  cards: ({ puzzle, round }) => [{ deck: round.shared?.deck ?? "", key: puzzle.word }],
  judge,
  fromDraft: (_, typed) => typed,
  score: () => ({ placements: [], points: {}, isProvisional: true, star: false, gold: false }),

  view: puzzleView<SpellingTest>({
    puzzle(context) {
      const [hint, language] = [hintOf(context), context.round.shared?.language ?? ENGLISH];
      return { hint, language, hintLanguage: hintLanguageOf(hint, language) };
    },
    own: ({ round }, wrong = []) => ({ triesLeft: (round.shared?.tries ?? 1) - wrong.length }),
    reveal: (context) => ({
      answer: asTyped(context.puzzle),
      tiles: tilesOf(context.puzzle.word, context.round.shared?.language),
      hint: hintOf(context),
      sentence: context.puzzle.revealed,
      language: context.round.shared?.language ?? ENGLISH,
    }),
  }),

  botMove(context, wrong, random) {
    const { word } = context.puzzle;
    const answer = !wrong && random() < BOT_SLIPS ? word + word.slice(-1) : word;
    return { answer, afterMs: botSolvingMs(context, SECONDS, random) };
  },
};

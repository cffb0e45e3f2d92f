import * as v from "valibot";
import { LIMITS } from "../../protocol/limits.ts";
import { format } from "../../protocol/migrations.ts";
import { asTyped, type PackWord } from "../../protocol/pack.ts";
import { matchAnswer, OTHER_SPELLING } from "../../words/answers.ts";
import { hintLanguageOf } from "../../words/hint-language.ts";
import { spellingTilesOf } from "../../words/letters.ts";
import { concealWord, shownHint } from "../../words/packs/giveaway.ts";
import { botSolvingMs } from "../by-level.ts";
import { draw } from "../deck.ts";
import {
  type DealContext,
  ON,
  type PartyGame,
  type PuzzleContext,
  type Submission,
  type Verdict,
} from "../party-game.ts";
import { pupilsHint, sentenceOf, withoutOtherWords } from "../sentences.ts";
import { asKept } from "../tries.ts";

const SECONDS = 60;
const BOT_SLIPS = 0.3;
const TRIES = `must be a whole number from 1 to ${LIMITS.testTries}`;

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
  if (!typed) return { correct: false, reason: "empty", message: "Type the word first." };
  const match = matchAnswer(answer, puzzle, language, "exact", !isOwnList);
  if (match === "right") return { correct: true, finished: true };
  if (match === "other-spelling") return { correct: false, ...OTHER_SPELLING };
  // An answer is sent again when its reply is lost, and that must not cost a try.
  const isRepeat = wrong.includes(typed) || undefined;
  const state = isRepeat ? wrong : [...wrong, typed];
  const triesLeft = Math.max(0, tries - state.length);
  const message = triesLeft > 0 ? "Not quite. Listen, and try again." : "Not this time.";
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

export const spellingTestParty: PartyGame<SpellingTest> = {
  options: {
    tries: {
      schema: v.pipe(v.number(TRIES), v.integer(TRIES), v.minValue(1, TRIES), v.maxValue(LIMITS.testTries, TRIES)),
      default: 1,
    },
    speakWords: ON,
  },
  format: format("Spelling test round"),
  playsOnTv: false,
  placesAtReveal: true,
  // A report must be of the list's own words, so a child who is not reading yet is asked them too.
  dealsPictures: true,

  supply: (context) => wordsOf(context).length,
  fixedRounds: ({ pack }) => pack.list && pack.words.length,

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
  score: () => ({ placements: [], points: {}, star: false, gold: false }),

  dictate: (context) => ({
    word: asTyped(context.puzzle),
    hint: shownHint(context.puzzle) || null,
    sentence: sentenceOf(context.puzzle),
    language: context.round.shared?.language ?? "en",
  }),
  marking: { kind: () => "test", wordOf: ({ puzzle }) => puzzle.word, triesOf: (wrong) => ({ wrong }) },
  hostSitsOut: () => true,

  publicView(context) {
    const [hint, language] = [hintOf(context), context.round.shared?.language ?? "en"];
    return { hint, language, hintLanguage: hintLanguageOf(hint, language) };
  },
  playerView: ({ round }, wrong = []) => ({ triesLeft: (round.shared?.tries ?? 1) - wrong.length }),
  tvProgress: () => ({}),
  reveal: (context) => ({
    answer: asTyped(context.puzzle),
    tiles: tilesOf(context.puzzle.word, context.round.shared?.language),
    hint: hintOf(context),
    sentence: context.puzzle.revealed,
    language: context.round.shared?.language ?? "en",
  }),

  botMove(context, wrong, random) {
    const { word } = context.puzzle;
    const answer = !wrong && random() < BOT_SLIPS ? word + word.slice(-1) : word;
    return { answer, afterMs: botSolvingMs(context, SECONDS, random) };
  },
};

import { isEnglish } from "../../protocol/languages.ts";
import type { Level } from "../../protocol/levels.ts";
import { format } from "../../protocol/migrations.ts";
import { hintLanguageOf } from "../../words/hint-language.ts";
import { canFixAnother } from "../../words/orders.ts";
import type { GameRules, PuzzleContext, RoundData } from "../game-rules.ts";
import { withBonusWords } from "../kit/bonus-words.ts";
import { botSolvingMs, fromVersion1, longestWord, type RoundV1 } from "../kit/by-level.ts";
import { withHelp } from "../kit/help.ts";
import { OFF, ON } from "../kit/options.ts";
import { isNotReading, withOwnWords } from "../kit/own-word.ts";
import { paceAfterWord } from "../kit/pace.ts";
import { withPrivatePuzzles } from "../kit/private-puzzles.ts";
import { puzzlesIn, puzzleView } from "../kit/puzzles.ts";
import { assign, dealWords, type Scramble, type ScramblePuzzle, wordSupply } from "./deal.ts";
import { fixedCountOf, hintTimesMs, judge, ordersAt, SCRAMBLE_SECONDS, score, solvedTilesOf } from "./judge.ts";

type Hint = Pick<ScramblePuzzle, "fixedCount" | "orders">;
type WordV1 = Pick<ScramblePuzzle, "word" | "hint" | "picture"> & { stages: [Hint, ...Hint[]] };
type DealV1 = Scramble["shared"] & { bands: Record<Level, WordV1> };

function toVersion2(round: RoundV1<DealV1, { close: true }>): RoundData<Scramble> {
  const { bands, deck, ...extras } = round.deal;
  const upgrade = fromVersion1<Scramble, DealV1, { close: true }>(
    (_, level) => {
      const { stages, ...word } = bands[level];
      return { ...word, ...stages[0], lastFixedCount: stages[0].fixedCount + stages.length - 1 };
    },
    (tries, solve) => ({ ...tries, speedBonus: solve?.bonus }),
  );
  return { ...upgrade(round), shared: { ...extras, deck: deck.replace("scramble/", "pack/") } };
}

function nextLetter(context: PuzzleContext<Scramble>): number | undefined {
  if (context.round.shared?.spellingList) return undefined;
  const fixedCount = fixedCountOf(context);
  return canFixAnother(solvedTilesOf(context), fixedCount, context.puzzle.language) ? fixedCount + 1 : undefined;
}

const rules: GameRules<Scramble> = {
  options: {
    hints: ON,
    tiles: ON,
    keepFirstLetter: OFF,
    growingHints: OFF,
    speedBonus: OFF,
    closeEnough: OFF,
    spellingList: OFF,
  },
  format: format("Word Scramble round", [toVersion2]),
  night: { kind: "letters", rounds: 3, mostRounds: 2, minutes: () => 0.8 },
  marking: {
    kind: ({ spellingList }) => (spellingList ? "scramble" : undefined),
    entryOf: (puzzle) => puzzle,
    triesOf: ({ wrong, hinted }) => ({ wrong, helped: hinted }),
  },
  canPlay: () => true,
  supply: wordSupply,

  deal(context) {
    const assignments = dealWords(context);
    const { speedBonus, closeEnough, spellingList } = context.options;
    const shared = { deck: context.pack.deck, speedBonus, closeEnough, spellingList };
    return assignments && { assignments, shared, seconds: SCRAMBLE_SECONDS };
  },

  assign,
  cards: ({ puzzle, round }) => [{ deck: puzzle.deck ?? round.shared?.deck ?? "", key: puzzle.word }],
  judge,
  timers: { dueAtMs: (moment) => puzzlesIn(moment).flatMap(hintTimesMs) },
  score,
  learnPace(context, player) {
    const { puzzle } = context;
    const looseCount = (puzzle.orders[0]?.length ?? 0) - puzzle.fixedCount;
    return puzzle.lastFixedCount > puzzle.fixedCount ? undefined : paceAfterWord(context, player, looseCount);
  },
  highlights: longestWord<Scramble>(({ word }) => word),

  view: puzzleView<Scramble>({
    puzzle(context) {
      const { hint, picture, language } = context.puzzle;
      const fixedCount = fixedCountOf(context);
      const [tiles = []] = ordersAt(context, fixedCount);
      const hintLanguage = hintLanguageOf(hint, language);
      return { scrambled: tiles.join(""), tiles, fixedCount, hint, picture, language, hintLanguage };
    },
    own: (context) => ({ shuffles: ordersAt(context, fixedCountOf(context)).slice(1) }),
    tried: (state) => ({ close: state?.close }),
    reveal(context) {
      const { word, hint, picture, language } = context.puzzle;
      const [tiles = []] = ordersAt(context, fixedCountOf(context));
      return { answer: word, hint, picture, language, tiles, solvedTiles: solvedTilesOf(context) };
    },
    ownAnswer: ({ otherWord }) => otherWord,
  }),

  botMove: (context, _, random) => ({
    answer: context.puzzle.word,
    afterMs: botSolvingMs(context, SCRAMBLE_SECONDS, random),
  }),
};

export const wordScramble = withBonusWords<Scramble>(
  ({ puzzle: { word, orders, language } }, state) => {
    const [tiles = []] = orders;
    // Bonus words are English, and of three letters or more.
    const hasBonus = isEnglish(language) && /^(?:.*?[A-Z]){3}/.test(tiles.join(""));
    return hasBonus ? { tiles, words: [word, state?.otherWord ?? word] } : undefined;
  },
  withHelp(nextLetter, withPrivatePuzzles(withOwnWords(isNotReading, rules))),
);

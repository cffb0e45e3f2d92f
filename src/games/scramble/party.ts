import { isEnglish } from "../../protocol/languages.ts";
import type { Level } from "../../protocol/levels.ts";
import { format } from "../../protocol/migrations.ts";
import { hintLanguageOf } from "../../words/hint-language.ts";
import { canFixAnother } from "../../words/orders.ts";
import { assignByLevel, botSolvingMs, fromVersion1, type RoundV1 } from "../by-level.ts";
import { OFF, ON, type PartyGame, type RoundData } from "../party-game.ts";
import { dealWords, type Scramble, type ScramblePuzzle, wordSupply } from "./deal.ts";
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

export const scrambleParty: PartyGame<Scramble> = {
  options: {
    hints: ON,
    tiles: ON,
    keepFirstLetter: OFF,
    growingHints: OFF,
    speedBonus: OFF,
    closeEnough: OFF,
    spellingList: OFF,
    hostPlays: ON,
  },
  format: format("Word Scramble round", [toVersion2]),
  playsOnTv: true,
  rounds: { night: 3 },
  placesAtReveal: false,
  supply: wordSupply,

  deal(context) {
    const assignments = dealWords(context);
    const { speedBonus, closeEnough, spellingList } = context.options;
    const shared = { deck: context.pack.deck, speedBonus, closeEnough, spellingList };
    return assignments && { assignments, shared, seconds: SCRAMBLE_SECONDS };
  },

  assign: assignByLevel,
  cards: ({ puzzle, round }) => [{ deck: round.shared?.deck ?? "", key: puzzle.word }],
  judge,
  score,

  nextLetter(context) {
    const fixedCount = fixedCountOf(context);
    return !context.round.shared?.spellingList &&
      canFixAnother(solvedTilesOf(context), fixedCount, context.puzzle.language)
      ? fixedCount + 1
      : undefined;
  },

  // Bonus words are English, and of three letters or more.
  bonusLetters({ puzzle: { word, orders, language } }, state) {
    const [tiles = []] = orders;
    const hasBonus = isEnglish(language) && /^(?:.*?[A-Z]){3}/.test(tiles.join(""));
    return hasBonus ? { tiles, words: [word, state?.otherWord ?? word] } : undefined;
  },
  marking: {
    kind: ({ spellingList }) => (spellingList ? "scramble" : undefined),
    wordOf: ({ puzzle }) => puzzle.word,
    triesOf: ({ wrong, hinted }) => ({ wrong, helped: hinted }),
  },
  hostSitsOut: ({ spellingList, hostPlays }) => spellingList && !hostPlays,

  publicView(context) {
    const { hint, picture, language } = context.puzzle;
    const fixedCount = fixedCountOf(context);
    const [tiles = []] = ordersAt(context, fixedCount);
    return {
      scrambled: tiles.join(""),
      tiles,
      fixedCount,
      hint,
      picture,
      language,
      hintLanguage: hintLanguageOf(hint, language),
    };
  },

  playerView: (context) => ({ shuffles: ordersAt(context, fixedCountOf(context)).slice(1) }),
  tvProgress: (state) => ({ close: state?.close }),

  reveal(context) {
    const { word, hint, picture, language } = context.puzzle;
    const [tiles = []] = ordersAt(context, fixedCountOf(context));
    return { answer: word, hint, picture, language, tiles, solvedTiles: solvedTilesOf(context) };
  },

  ownAnswer: ({ otherWord }) => otherWord,
  nextChangeMs: (context) => hintTimesMs(context).find((atMs) => atMs > context.elapsedMs),

  botMove: (context, _, random) => ({
    answer: context.puzzle.word,
    afterMs: botSolvingMs(context, SCRAMBLE_SECONDS, random),
  }),
};

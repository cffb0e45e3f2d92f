// Say It's cards, and which one a speaker gets next.
import type { Level } from "../../protocol/levels.ts";
import { asTyped } from "../../protocol/pack.ts";
import { SAY_IT_STYLES, type SayItStyle } from "../../protocol/say-it.ts";
import { linesUnder, partOf } from "../../words/languages.ts";
import type { DealContext, PlayerInfo } from "../game-rules.ts";
import { draw } from "../kit/deck.ts";
import { BORROWING_ORDER, languageOf } from "../scramble/deal.ts";
import easy from "./cards/easy.txt";
import hard from "./cards/hard.txt";
import medium from "./cards/medium.txt";

const DECK = "say-it";
/** A family's own words are not known to be fit for acting or noises. */
const STYLES_FOR_OWN_WORDS: readonly SayItStyle[] = ["describe", "one-word"];

export interface Card {
  deck: string;
  word: string;
  /** Absent for English. */
  language?: string;
  picture?: string;
  avoid: string[];
}

interface ShippedCard extends Card {
  styles: SayItStyle[];
}

const FILES: Record<Level, string> = { young: easy, middle: medium, teen: hard };
const parsed = new Map<string, ShippedCard[]>();

/** A line is `word|picture|styles|words to avoid`. Each style is its first letter, and the words have commas between. */
function parse(line: string, language: string | undefined): ShippedCard {
  const [word = "", picture, letters = "", avoid] = line.split("|");
  const styles = SAY_IT_STYLES.filter((style) => letters.includes(style.charAt(0)));
  const deck = language ? `${DECK}/${language}` : DECK;
  return { deck, word, language, picture: picture || undefined, avoid: avoid ? avoid.split(",") : [], styles };
}

/** With no language, the cards are the English ones. */
export function cardsOf(level: Level, language?: string): ShippedCard[] {
  const lines = (): string[] =>
    language ? linesUnder(partOf(language, "cards"), level) : FILES[level].trimEnd().split("\n");
  const cards = parsed.get(`${level} ${language}`) ?? lines().map((line) => parse(line, language));
  parsed.set(`${level} ${language}`, cards);
  return cards;
}

/** The room's own words, as cards for a speaker who can read them. */
function ownCards({ pack }: DealContext, speaker: PlayerInfo, style: SayItStyle): Card[] {
  if (!pack.list || speaker.notReading || !STYLES_FOR_OWN_WORDS.includes(style)) return [];
  const levels = speaker.level === "young" ? ["young"] : BORROWING_ORDER[speaker.level];
  return pack.words
    .filter(({ tier }) => levels.includes(tier))
    .map((entry) => ({ deck: pack.deck, word: asTyped(entry), language: languageOf(pack), avoid: [] }));
}

/** A card that this game has not shown, if one is left. Every other card is one of the family's own, while those last. */
export function nextCard(
  speaker: PlayerInfo,
  style: SayItStyle,
  used: readonly string[],
  context: DealContext,
): Card | undefined {
  // Only Easy cards all have a picture.
  const levels =
    speaker.notReading || speaker.level === "young" ? (["young"] as const) : BORROWING_ORDER[speaker.level];
  const shipped = levels.map((level) =>
    cardsOf(level, speaker.language).filter(({ styles }) => styles.includes(style)),
  );
  const pools = used.length % 2 === 0 ? [ownCards(context, speaker, style), ...shipped] : shipped;
  for (const thisGame of [[...context.shown.thisGame, ...used], used, used.slice(-1)]) {
    for (const items of pools) {
      const from = { deck: items[0]?.deck ?? DECK, items, keyOf: ({ word }: Card) => word.toLowerCase() };
      const card = draw(from, { ...context.shown, thisGame }, context.random);
      if (card)
        return { deck: card.deck, word: card.word, language: card.language, picture: card.picture, avoid: card.avoid };
    }
  }
  return undefined;
}

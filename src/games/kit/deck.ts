import { pick, type Random } from "../random.ts";

/** A word in a deck. A room goes through a whole deck before any of its words comes back. */
export interface Card {
  deck: string;
  key: string;
}

export interface Shown {
  /** How often the room has seen each card, by deck and key. */
  times: Record<string, Record<string, number>>;
  thisGame: readonly string[];
}

const TRIES_FOR_A_PREFERRED_CARD = 60;

function timesShown(decks: Shown["times"], { deck, key }: Card): number {
  const counts = decks[deck];
  // A family's pack may hold "constructor".
  return counts && Object.hasOwn(counts, key) ? (counts[key] ?? 0) : 0;
}

export function withShown(decks: Shown["times"], card: Card): Shown["times"] {
  return { ...decks, [card.deck]: { ...decks[card.deck], [card.key]: timesShown(decks, card) + 1 } };
}

interface Draw<Item> {
  deck: string;
  items: readonly Item[];
  keyOf: (item: Item) => string;
  /** A preference that is too slow to check for every item, and so is tried on a sample. */
  prefer?: (item: Item) => boolean;
}

/** Draws one of the least shown items, or nothing if this game has shown them all. */
export function draw<Item>({ deck, items, keyOf, prefer }: Draw<Item>, shown: Shown, random: Random): Item | undefined {
  const seen = new Set(shown.thisGame);
  const unseen = items.filter((item) => !seen.has(keyOf(item)));
  if (unseen.length === 0) return undefined;
  const counts = unseen.map((item) => timesShown(shown.times, { deck, key: keyOf(item) }));
  const fewest = Math.min(...counts);
  const due = unseen.filter((_, index) => counts[index] === fewest);
  let drawn = pick(due, random);
  for (let tries = 0; prefer && !prefer(drawn) && tries < TRIES_FOR_A_PREFERRED_CARD; tries++)
    drawn = pick(due, random);
  return drawn;
}

// Which words a room deals, in each of its players' languages.
import type { DealContext, Pack } from "../../games/game-rules.ts";
import { ENGLISH } from "../../protocol/languages.ts";
import { LEVELS } from "../../protocol/levels.ts";
import { type PackName, packInPlay, type ShippedPack } from "../../protocol/pack.ts";
import { generalPack, shippedPack } from "../../words/packs/shipped.ts";
import type { Room } from "../state.ts";

/** A level of a short pack borrows from its language's general one when it has fewer words than this that are new to the room. */
const FEWEST_NEW = 10;

export function deckOf(pack: PackName): string {
  return `pack/${pack}`;
}

function shippedIn({ timesShown }: Room, name: ShippedPack, language = ENGLISH): Pack {
  if (language === ENGLISH) return { deck: deckOf(name), words: shippedPack(name), language };
  const deck = `pack/${language}`;
  const own = shippedPack(name, language);
  const fresh = own.filter(({ word }) => !Object.hasOwn(timesShown[deck] ?? {}, word));
  const short = LEVELS.filter((level) => fresh.filter(({ tier }) => tier === level).length < FEWEST_NEW);
  const borrowed = generalPack(language).filter(
    ({ word, tier }) => short.includes(tier) && !own.some((entry) => entry.word === word),
  );
  return { deck, words: [...own, ...borrowed], language };
}

/** A room's own list is for everyone, whatever their language. */
export function packsOf(room: Room, now: number): Pick<DealContext, "pack" | "packIn" | "shippedPackIn"> {
  const { settings, customPack, list } = room;
  const name = packInPlay(settings, now);
  const shippedPackIn = (language?: string): Pack => shippedIn(room, name === "custom" ? "everyday" : name, language);
  if (name !== "custom") return { pack: shippedPackIn(), packIn: shippedPackIn, shippedPackIn };
  const pack = { deck: deckOf(name), words: customPack, language: list?.language ?? ENGLISH, list };
  return { pack, packIn: () => pack, shippedPackIn };
}

// The pupils' cards that have been used on this device, so that brothers and sisters can switch with one tap.
import { tidyCode } from "../../party/session/address.ts";
import { isRecord, isString } from "../../storage/slot.ts";
import { stored } from "../../storage/stored.ts";

const CARDS_KEPT = 6;

interface KeptCard {
  /** The room's. */
  code: string;
  card: string;
  name: string;
}

function isCardList(value: unknown): value is KeptCard[] {
  return Array.isArray(value) && value.every((one) => isRecord(one) && [one.code, one.card, one.name].every(isString));
}

const cards = stored("cards", isCardList, []);

/** By name, so that each child's button stays where it was. */
export function cardsFor(code: string): KeptCard[] {
  return cards.value.filter((kept) => kept.code === code).sort((a, b) => a.name.localeCompare(b.name));
}

export function forgetCard(card: string): void {
  cards.value = cards.value.filter((kept) => kept.card !== tidyCode(card));
}

export function rememberCard(code: string, card: string, name: string): void {
  const others = cards.value.filter((kept) => kept.card !== tidyCode(card));
  cards.value = [{ code, card: tidyCode(card), name }, ...others].slice(0, CARDS_KEPT);
}

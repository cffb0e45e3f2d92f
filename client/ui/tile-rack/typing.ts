import { type Arrangement, movablePositions, nextPlace } from "./arrangement.ts";

function withoutAccents(letter: string): string {
  return letter.normalize("NFD").replace(/\p{M}/gu, "");
}

/** A plain E also stands for É, which not every keyboard has. */
export function keyMatches(key: string, letter: string | undefined): boolean {
  return letter !== undefined && [letter, withoutAccents(letter)].includes(key.toUpperCase());
}

/** The position of a waiting tile with the key's letter, the exact one first. */
export function waitingTileFor(rack: Arrangement, shown: readonly string[], key: string): number | undefined {
  const waiting = movablePositions(rack).slice(rack.placed);
  return (
    waiting.find((position) => shown[position] === key.toUpperCase()) ??
    waiting.find((position) => keyMatches(key, shown[position]))
  );
}

/** The locked letters just before the next place, which someone typing the whole word types too. */
export function lockedLettersAhead(rack: Arrangement, shown: readonly string[]): string[] {
  const lastPlaced = movablePositions(rack)[rack.placed - 1] ?? -1;
  return shown.slice(lastPlaced + 1, nextPlace(rack));
}

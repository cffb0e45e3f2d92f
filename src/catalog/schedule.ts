/**
 * The daily bank as it stood from a day onwards. A date's puzzle is counted off modulo the bank's size, so a release
 * that changes the bank starts a new rota, and the days that have begun keep the old one.
 */
export interface Rota {
  fromDay: number;
  puzzleIds: readonly number[];
}

export interface Schedule {
  /** Oldest first. The first starts on day 1. */
  rotas: readonly Rota[];
  /** The id of the owner's puzzle, for each day that has one. */
  booked: ReadonlyMap<number, number>;
}

export function dailyIdOn({ rotas, booked }: Schedule, day: number): number {
  const turns = rotas.findLast(({ fromDay }) => fromDay <= day)?.puzzleIds ?? [];
  const id = booked.get(day) ?? turns[(day - 1) % turns.length];
  if (id === undefined) throw new RangeError("No rota covers that day");
  return id;
}

/** The rota that brings this release's bank into use, or null if the newest one is that bank already. */
export function nextRota(rotas: readonly Rota[], bankIds: readonly number[], latestBegunDay: number): Rota | null {
  const newest = rotas.at(-1);
  if (newest === undefined) return { fromDay: 1, puzzleIds: bankIds };
  if (newest.puzzleIds.join() === bankIds.join()) return null;
  return { fromDay: Math.max(newest.fromDay, latestBegunDay + 1), puzzleIds: bankIds };
}

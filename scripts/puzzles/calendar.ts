// Gives each day of the repeating year a spelling, so that the week climbs and the traps vary.
import type { Spelling } from "./spellings.ts";

/** From Monday. */
const TRAPS_BY_WEEKDAY = [1, 1, 2, 2, 2, 3, 2];
const STEPS = 5_000_000;
/** A broken rule outweighs a moved answer, which outweighs an awkward spelling. */
const COST = { brokenRule: 200, moved: 10 };

/** A fixed stream of whole numbers below a bound, so that the same answers give the same calendar. */
function seeded(): (bound: number) => number {
  let state = 1;
  return (bound) => {
    state = (state * 48_271) % 2_147_483_647;
    return state % bound;
  };
}

interface Year {
  /** Each answer's spellings. The first `dayCount` answers start on their own days, and the rest are spares. */
  spellings: Spelling[][];
  dayCount: number;
  /** The traps of the days before the year's first Monday, oldest first. */
  leadIn: string[][];
  /** Keeps the calendar as it is, but for what must change. Otherwise the search roams freely at first. */
  isMending: boolean;
}

/** Searches by simulated annealing. Throws if the best calendar that it finds breaks a rule. */
export function arrange({ spellings, dayCount, leadIn, isMending }: Year): Spelling[] {
  const random = seeded();
  const mostUses = Math.floor(dayCount / 10) - 1;
  const byTrapCount = spellings.map((all) => Map.groupBy(all, ({ traps }) => traps.length));
  const answerAt = spellings.map((_, index) => index);
  const chosen: (Spelling | undefined)[] = [];
  const uses = new Map<string, number>();

  const trapsNear = (day: number, by: number): string[] => [
    ...(chosen[(day + by + dayCount) % dayCount]?.traps ?? []),
    ...(day + by < 0 ? (leadIn.at(day + by) ?? []) : []),
  ];

  /** How many rules an empty day would break with this spelling. */
  function broken(day: number, spelling: Spelling | undefined): number {
    if (!spelling) return 3;
    let count = spelling.traps.filter((trap) => (uses.get(trap) ?? 0) >= mostUses).length;
    for (let by = -6; by <= 6; by++)
      for (const trap of trapsNear(day, by)) count += Number(spelling.traps.includes(trap));
    return count;
  }

  /** Puts a spelling on an empty day, or with a sign of -1 takes it off. Gives the change in cost. */
  function place(day: number, spelling: Spelling | undefined, sign: 1 | -1): number {
    if (day >= dayCount) return 0;
    const count = (): void => {
      for (const trap of spelling?.traps ?? []) uses.set(trap, (uses.get(trap) ?? 0) + sign);
      chosen[day] = sign > 0 ? spelling : undefined;
    };
    if (sign < 0) count();
    const moved = answerAt[day] === day ? 0 : COST.moved;
    const cost = broken(day, spelling) * COST.brokenRule + moved + (spelling?.awkwardness ?? 0);
    if (sign > 0) count();
    return sign * cost;
  }

  /** The spellings of a day's answer that have its weekday's count of traps, the best first. */
  function fittingOn(day: number): Spelling[] {
    return byTrapCount[answerAt[day] ?? 0]?.get(TRAPS_BY_WEEKDAY[day % 7] ?? 0) ?? [];
  }

  function draw(day: number): Spelling | undefined {
    const fitting = fittingOn(day);
    return fitting[random(fitting.length)];
  }

  /** Respells one day, or swaps two days' answers. Gives the change in cost. */
  function change(days: number[], pick: (day: number, index: number) => Spelling | undefined): number {
    const removed = days.reduce((sum, day) => sum + place(day, chosen[day], -1), 0);
    const answers = days.map((day) => answerAt[day] ?? 0).reverse();
    for (const [index, day] of days.entries()) answerAt[day] = answers[index] ?? 0;
    return days.reduce((sum, day, index) => sum + place(day, pick(day, index), 1), removed);
  }

  for (let day = 0; day < dayCount; day++) place(day, fittingOn(day)[0], 1);
  for (let step = 0; step < STEPS; step++) {
    const heat = (isMending ? 2 : 80) * 0.0125 ** (step / STEPS);
    const days = [...new Set(random(3) > 0 ? [random(dayCount)] : [random(dayCount), random(spellings.length)])];
    const before = days.map((day) => chosen[day]);
    const isKept = random(1_000_000) / 1_000_000 < Math.exp(-change(days, draw) / heat);
    if (!isKept) change(days, (_, index) => before[index]);
  }

  return Array.from({ length: dayCount }, (_, day) => {
    const spelling = chosen[day];
    place(day, spelling, -1);
    if (!spelling || broken(day, spelling) > 0) throw new Error(`Day ${day + 1} breaks a rule. Give more answers.`);
    place(day, spelling, 1);
    return spelling;
  });
}

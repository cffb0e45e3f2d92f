import type { Env } from "../env.ts";
import { practiceBank, shippedPuzzle } from "../games/ghotidle/bank.ts";
import { dateOfDay, dayOf, hasBegun, latestBegunDate } from "../games/ghotidle/calendar.ts";
import { FIRST_OWNER_PUZZLE_ID, type Puzzle } from "../games/ghotidle/puzzle.ts";
import { pick, type Random } from "../games/random.ts";
import { TUTORIAL_PUZZLE_ID } from "../protocol/ghotidle.ts";
import { isRefusal, type Refusal } from "../protocol/refusal.ts";
import type { Catalog } from "./catalog.ts";
import { isPractice, isPublic, type Outlook } from "./outlook.ts";
import { NOT_BEGUN, UNKNOWN_PUZZLE } from "./refusals.ts";
import { SharedCache } from "./shared-cache.ts";

// There is one catalog for the whole world, so an isolate asks it once for each date, and once a minute for the rest.
const OUTLOOK_LIFE_MS = 60_000;
const dailies = new SharedCache<Puzzle | Refusal>();
const outlooks = new SharedCache<Outlook & { askedAt: number }>();

export function catalogOf(env: Env): DurableObjectStub<Catalog> {
  return env.CATALOG.getByName("catalog");
}

function currentOutlook(env: Env, now: number): Promise<Outlook> {
  return outlooks.get(
    "outlook",
    async () => ({ ...(await catalogOf(env).outlook()), askedAt: now }),
    ({ date, askedAt }) => date === latestBegunDate(now) && Math.abs(now - askedAt) < OUTLOOK_LIFE_MS,
  );
}

/** After an edit, so that this isolate shows it at once. */
export function forgetOutlook(): void {
  outlooks.clear();
}

export async function dailyPuzzle(env: Env, date: string, now: number): Promise<Puzzle | Refusal> {
  const day = dayOf(date);
  if (isRefusal(day)) return day;
  if (!hasBegun(date, now)) return NOT_BEGUN;
  // A begun date never changes. A refusal can: the catalog's clock may be a moment behind ours.
  return dailies.get(
    date,
    async () => (await catalogOf(env).daily(date)) as Puzzle | Refusal,
    (outcome) => !isRefusal(outcome),
  );
}

/** Any puzzle that may be played now. A coming daily, in any spelling, is unknown. */
export async function publicPuzzle(env: Env, id: number, now: number): Promise<Puzzle | Refusal> {
  const shipped = shippedPuzzle(id);
  if (shipped && id === TUTORIAL_PUZZLE_ID) return shipped;
  const outlook = await currentOutlook(env, now);
  if (id < FIRST_OWNER_PUZZLE_ID) return shipped && isPublic(shipped, outlook) ? shipped : UNKNOWN_PUZZLE;
  const day = outlook.begunDays.get(id);
  return day ? dailyPuzzle(env, dateOfDay(day), now) : ((await catalogOf(env).publicPuzzle(id)) as Puzzle | Refusal);
}

export async function practicePuzzle(env: Env, now: number, random: Random): Promise<Puzzle> {
  const outlook = await currentOutlook(env, now);
  const shipped = practiceBank().filter((puzzle) => isPractice(puzzle, outlook));
  const drawn = pick([...shipped, ...outlook.ownerPracticeIds], random);
  if (typeof drawn !== "number") return drawn;
  // The owner may have changed it since the outlook was taken.
  const owned = await publicPuzzle(env, drawn, now);
  return isRefusal(owned) || !isPractice(owned, outlook) ? pick(shipped, random) : owned;
}

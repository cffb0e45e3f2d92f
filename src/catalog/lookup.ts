import type { Env, Remote } from "../env.ts";
import { formerDailies, practiceBank, shippedPuzzle } from "../games/ghotidle/bank.ts";
import { dateOfDay, dayOf, hasBegun, latestBegunDate } from "../games/ghotidle/calendar.ts";
import { FIRST_OWNER_PUZZLE_ID, type Puzzle } from "../games/ghotidle/puzzle.ts";
import { pick, type Random } from "../games/random.ts";
import { logFailure } from "../log.ts";
import { TUTORIAL_PUZZLE_ID } from "../protocol/ghotidle.ts";
import { isRefusal, type Refusal } from "../protocol/refusal.ts";
import type { Catalog } from "./catalog.ts";
import { NOT_BEGUN, UNKNOWN_PUZZLE } from "./rules.ts";
import { isPractice, isPublic, type Visibility } from "./schedule.ts";
import { SharedCache } from "./shared-cache.ts";

// There is one catalog for the whole world, so an isolate asks it once for each date, and once a minute for the rest.
const VISIBILITY_CACHE_MS = 60_000;
const dailies = new SharedCache<Puzzle | Refusal>();
const visibilities = new SharedCache<Visibility & { askedAt: number }>();

export function catalogOf(env: Env): Remote<Catalog> {
  return env.CATALOG.getByName("catalog") as unknown as Remote<Catalog>;
}

function currentVisibility(env: Env, now: number): Promise<Visibility> {
  return visibilities.get(
    "visibility",
    async () => ({ ...(await catalogOf(env).visibility()), askedAt: now }),
    ({ date, askedAt }) => date === latestBegunDate(now) && Math.abs(now - askedAt) < VISIBILITY_CACHE_MS,
  );
}

/** Built-in practice plays on without the catalog. */
function visibilityIfAny(env: Env, now: number): Promise<Visibility | undefined> {
  return currentVisibility(env, now).catch((error: unknown) => void logFailure("catalog-unreachable", error));
}

/** After an edit, so that this isolate shows it at once. */
export function forgetVisibility(): void {
  visibilities.clear();
}

/** After the catalog is erased, when even a begun date can change. */
export function forgetCatalog(): void {
  dailies.clear();
  visibilities.clear();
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
  const isBuiltInPractice = shipped !== undefined && practiceBank().includes(shipped);
  const visibility = await (isBuiltInPractice ? visibilityIfAny : currentVisibility)(env, now);
  if (!visibility) return shipped ?? UNKNOWN_PUZZLE;
  if (id < FIRST_OWNER_PUZZLE_ID) return shipped && isPublic(shipped, visibility) ? shipped : UNKNOWN_PUZZLE;
  const day = visibility.begunDays.get(id);
  return day ? dailyPuzzle(env, dateOfDay(day), now) : ((await catalogOf(env).publicPuzzle(id)) as Puzzle | Refusal);
}

export async function practicePuzzle(env: Env, now: number, random: Random): Promise<Puzzle> {
  const visibility = await visibilityIfAny(env, now);
  if (!visibility) return pick(practiceBank(), random);
  const shipped = [...practiceBank(), ...formerDailies()].filter((puzzle) => isPractice(puzzle, visibility));
  const drawn = pick([...shipped, ...visibility.ownerPracticeIds], random);
  if (typeof drawn !== "number") return drawn;
  // The owner may have changed it since the visibility was taken.
  const owned = await publicPuzzle(env, drawn, now);
  return isRefusal(owned) || !isPractice(owned, visibility) ? pick(shipped, random) : owned;
}

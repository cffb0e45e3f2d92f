import {
  type DailyView,
  type Difficulty,
  NIGHT_ENDS_HOUR,
  type PuzzleView,
  TUTORIAL_PUZZLE_ID,
} from "../../../src/protocol/ghotidle.ts";
import type { GameHistory, RecordedGame } from "../../../src/protocol/profile.ts";
import { addDays, formatDate, localDate } from "../../ui/format.ts";
import { t } from "../../ui/text.ts";
import { keptDraft } from "../drafts.ts";
import { type Choice, tutorialSeen } from "./choice.tsx";
import { fetchDaily, fetchGame, fetchHistory, fetchPuzzle, fetchTodaysDaily, forgetPractice } from "./requests.ts";

const PRACTICE_DRAWS = 5;

export interface Opened {
  game: RecordedGame;
  /** A daily's day number. */
  number?: number;
  /** A daily's difficulty. */
  difficulty?: Difficulty;
  /** Set for the day's puzzle: the device's date when it was opened. */
  todayWas?: string;
  /** Set for a past day's puzzle, which does not count: the device's date when it was opened. */
  archivedOn?: string;
}

async function openDaily(daily: DailyView, todayWas?: string): Promise<Opened> {
  return { game: await fetchGame(daily, daily.date), number: daily.number, difficulty: daily, todayWas };
}

async function openPuzzle(puzzle: PuzzleView, again = false): Promise<Opened> {
  const game = await fetchGame(puzzle, null);
  return { game: again && game.status !== "playing" ? await forgetPractice(puzzle) : game };
}

function isStillTonights(date: string, { dailies }: GameHistory, now: Date): boolean {
  const today = localDate(now);
  if (date !== addDays(today, -1) || now.getHours() >= NIGHT_ENDS_HOUR) return false;
  if (dailies.some((daily) => daily.date === today)) return false;
  const played = dailies.find((daily) => daily.date === date);
  return played ? played.status === "playing" && played.counted : keptDraft(date).entered;
}

async function openToday(now: Date): Promise<Opened> {
  const today = localDate(now);
  const yesterday = addDays(today, -1);
  const [history, daily] = await Promise.all([fetchHistory(), fetchTodaysDaily(today)]);
  const hasPlayed = history.dailies.length > 0 || history.practiced.length > 0;
  if (!tutorialSeen.value && !hasPlayed) return openPuzzle(await fetchPuzzle(String(TUTORIAL_PUZZLE_ID)));
  return isStillTonights(yesterday, history, now) ? openDaily(await fetchDaily(yesterday)) : openDaily(daily, today);
}

async function openDate(date: string, now: Date): Promise<Opened> {
  const today = localDate(now);
  const [history, daily] = await Promise.all([fetchHistory(), fetchDaily(date)]);
  // Tomorrow's has begun further east. As practice, it is still there to be played on its day.
  if (date > today) return openPuzzle(daily);
  if (date === today) return openDaily(daily, today);
  return { ...(await openDaily(daily)), archivedOn: isStillTonights(date, history, now) ? undefined : today };
}

async function openPractice(): Promise<Opened> {
  const { practice, practiced } = await fetchHistory();
  if (practice) return { game: practice };
  let puzzle = await fetchPuzzle("random");
  for (let draws = 1; draws < PRACTICE_DRAWS && practiced.includes(puzzle.id); draws++) {
    puzzle = await fetchPuzzle("random");
  }
  return openPuzzle(puzzle, true);
}

export async function openGame(choice: Choice, now: Date): Promise<Opened> {
  if (choice.kind === "today") return openToday(now);
  if (choice.kind === "practice") return openPractice();
  if (choice.kind === "puzzle") return openPuzzle(await fetchPuzzle(choice.id), choice.again);
  return openDate(choice.date, now);
}

/** The date to send as `today` with a guess. It is the game's own, so that it counts, until the game's night is over. */
export function playedOn({ game: { date }, todayWas, archivedOn }: Opened, now: Date): string | undefined {
  if (archivedOn || !date) return archivedOn;
  const tonight = addDays(localDate(now), now.getHours() < NIGHT_ENDS_HOUR ? -1 : 0);
  return tonight > (todayWas ?? date) ? localDate(now) : date;
}

export function isTutorial({ puzzle }: RecordedGame): boolean {
  return puzzle.id === TUTORIAL_PUZZLE_ID;
}

/** What a game is called: "No. 25 · December 25", "Practice" or "Tutorial". */
export function captionOf({ game, number }: Opened): string {
  if (game.date)
    return t("ghotidle.dailyCaption", {
      number: String(number),
      date: formatDate(game.date, { month: "long", day: "numeric" }),
    });
  return isTutorial(game) ? t("ghotidle.tutorial") : t("ghotidle.practice");
}

import { dateOfDay, dayNumber, earliestCurrentDate, isArchived, isCurrent } from "../games/ghotidle/calendar.ts";
import { MAX_GUESSES, NIGHT_ENDS_HOUR, TUTORIAL_PUZZLE_ID } from "../protocol/ghotidle.ts";
import type { GhotidleStats, PlayedDate, RecordedGame } from "../protocol/profile.ts";

interface DailyResult extends PlayedDate {
  lastGuessAt: number;
}

/** The outcomes of a player's Ghotidle games, so that stats and the archive need not read every board. */
export interface History {
  /** Oldest first. */
  dailies: DailyResult[];
  openPracticeId: number | null;
  practiced: number[];
  wins: number;
  /** Practice puzzles that were won and then forgotten. Winning one again is no new win. */
  wonBefore: number[];
}

export const NO_HISTORY: History = { dailies: [], openPracticeId: null, practiced: [], wins: 0, wonBefore: [] };

/** Takes a game that has just had a guess. */
export function withGame(history: History, game: RecordedGame, now: number): History {
  const { puzzle, date, status, counted, rows } = game;
  const isReplay = date === null && history.wonBefore.includes(puzzle.id);
  const wins = history.wins + (status === "won" && !isReplay ? 1 : 0);
  if (date !== null) {
    const result = { date, status, counted, guesses: rows.length, lastGuessAt: now };
    const dailies = [...history.dailies.filter((daily) => daily.date !== date), result];
    return { ...history, wins, dailies: dailies.sort((a, b) => (a.date < b.date ? -1 : 1)) };
  }
  const practiced = status === "playing" ? history.practiced : [...new Set([...history.practiced, puzzle.id])];
  if (puzzle.id === TUTORIAL_PUZZLE_ID) return { ...history, wins, practiced };
  return { ...history, wins, practiced, openPracticeId: status === "playing" ? puzzle.id : null };
}

export function withoutPractice(history: History, { puzzle, status }: RecordedGame): History {
  return {
    ...history,
    wonBefore: status === "won" ? [...new Set([...history.wonBefore, puzzle.id])] : history.wonBefore,
    openPracticeId: history.openPracticeId === puzzle.id ? null : history.openPracticeId,
    practiced: history.practiced.filter((id) => id !== puzzle.id),
  };
}

export function countedWins({ dailies }: History): DailyResult[] {
  return dailies.filter(({ counted, status }) => counted && status === "won");
}

/**
 * Whether the daily that a streak needs next can still count: it can be begun, or it was begun and its night is not
 * over. Without a date that the player can really be on, that is asked of every time zone.
 */
function canContinue({ dailies }: History, next: string, now: number, today?: string, hour = NIGHT_ENDS_HOUR): boolean {
  const isOpen = !isArchived(next, now) && dailies.some(({ date, counted }) => date === next && counted);
  if (today === undefined || !isCurrent(today, now)) return next >= earliestCurrentDate(now) || isOpen;
  return next >= today || (isOpen && hour < NIGHT_ENDS_HOUR && dayNumber(today) === dayNumber(next) + 1);
}

export function statsOf(history: History, now: number, today?: string, hour?: number): GhotidleStats {
  const finished = history.dailies.filter(({ counted, status }) => counted && status !== "playing");
  let streak = 0;
  let bestStreak = 0;
  let lastDay = 0;
  for (const { date, status } of finished) {
    const day = dayNumber(date);
    if (status === "lost") streak = 0;
    else streak = day === lastDay + 1 ? streak + 1 : 1;
    bestStreak = Math.max(bestStreak, streak);
    lastDay = day;
  }
  const wins = countedWins(history);
  const winsIn = (turns: number): number => wins.filter(({ guesses }) => guesses === turns).length;
  return {
    played: finished.length,
    won: wins.length,
    streak: canContinue(history, dateOfDay(lastDay + 1), now, today, hour) ? streak : 0,
    bestStreak,
    distribution: Array.from({ length: MAX_GUESSES }, (_, index) => winsIn(index + 1)),
  };
}

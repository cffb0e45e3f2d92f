import { dateOfDay, dayNumber } from "../games/ghotidle/calendar.ts";
import { type BoardId, DAILY_BOARD_DAYS_KEPT } from "../protocol/leaderboard.ts";

export const CLIMB_BOARD: BoardId = { game: "nag-a-ram" };

/** The name of the board's object. */
export function nameOfBoard(board: BoardId): string {
  return board.game === "ghotidle" ? `ghotidle:${board.date}` : board.game;
}

/** When the board is erased. That also bounds how many boards a change of name has to reach. */
export function closesAt(board: BoardId): number {
  if (board.game !== "ghotidle") return Number.POSITIVE_INFINITY;
  return Date.parse(dateOfDay(dayNumber(board.date) + 1 + DAILY_BOARD_DAYS_KEPT));
}

export const BOARD_SIZE = 50;
export const DAILY_BOARD_DAYS_KEPT = 30;

export type BoardId = { game: "ghotidle"; date: string } | { game: "nag-a-ram" };

export interface GhotidleEntry {
  rank: number;
  name: string;
  guesses: number;
}

export interface ClimbEntry {
  rank: number;
  name: string;
  score: number;
}

export interface Board<Entry> {
  /** The top of the board, best first. Equal results share a rank. */
  entries: (Entry & { you: boolean })[];
  /** The caller's own entry, however far down it is. */
  you: Entry | null;
}

export type GhotidleBoard = Board<GhotidleEntry> & { date: string };
export type ClimbBoard = Board<ClimbEntry>;

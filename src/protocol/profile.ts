import type { GuessRow, PieceHint, PuzzleView, Solution } from "./ghotidle.ts";
import type { GhotidleEntry } from "./leaderboard.ts";
import type { LeagueLabel } from "./league.ts";
import type { Run } from "./nag-a-ram.ts";
import type { SavedWord } from "./vocabulary.ts";

export interface ProfileSummary {
  /** False for a token that has never written anything, such as a mistyped recovery code. */
  exists: boolean;
  /** The name that the player chose for the leaderboards. */
  name: string | null;
  /** The site's owner has removed that name, so no board shows it. */
  nameRemoved: boolean;
  createdAt: number | null;
  /** Ghotidle games won, a replayed one once, and Nag a Ram words solved. */
  wins: number;
  savedWords: number;
  /** How many leagues it is in. */
  leagues: number;
  /** True from the third win, or from joining a league, until the offer is acknowledged. */
  offerRecovery: boolean;
}

export interface Registration {
  token: string;
  name: string;
  nameRemoved: boolean;
}

/** Of finished dailies that counted. */
export interface GhotidleStats {
  played: number;
  won: number;
  streak: number;
  bestStreak: number;
  /** Wins in 1 to 6 guesses. */
  distribution: number[];
}

export interface Stats {
  name: string | null;
  ghotidle: GhotidleStats;
  nagARam: { best: number; bestClimb: number };
  leaderboard: GhotidleEntry[];
}

export type GameStatus = "playing" | "won" | "lost";

export interface RecordedGame {
  puzzle: PuzzleView;
  /** Null for practice. */
  date: string | null;
  /** Whether it goes into the stats: a daily played on its own date or that night, and not from the archive. */
  counted: boolean;
  status: GameStatus;
  /** The guesses that cost a turn: no repeats and no homophones. */
  rows: GuessRow[];
  /** Null until the game is over. */
  solution: Solution | null;
  /** Absent unless the player asked for it. */
  hint?: PieceHint;
}

export interface GuessRequest {
  wordId: number;
  guess: string;
  date?: string;
  /** The player's own date. If it is given, only that date's daily counts. */
  today?: string;
}

export interface GuessReply extends GuessRow {
  /** With a token: the game as it now stands, guesses from other devices included. */
  game?: RecordedGame;
}

export interface GameReply {
  game: RecordedGame | null;
}

export interface PlayedDate {
  date: string;
  status: GameStatus;
  guesses: number;
  counted: boolean;
}

export interface GameHistory {
  /** Oldest first. */
  dailies: PlayedDate[];
  /** The latest practice game, if it is unfinished. Never the tutorial. */
  practice: RecordedGame | null;
  /** The ids of the practice puzzles that are finished. */
  practiced: number[];
}

export interface ProfileExport {
  version: 1;
  exportedAt: number;
  profile: Omit<ProfileSummary, "nameRemoved">;
  ghotidle: { stats: GhotidleStats; games: RecordedGame[] };
  nagARam: { run: Run; bestClimb: number; wordsSeen: string[] };
  words: SavedWord[];
  /** Kept so that a removal can be undone. */
  removedWords: SavedWord[];
  leagues: LeagueLabel[];
}

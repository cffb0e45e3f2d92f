import { CLIMB_BOARD, closesAt, nameOfBoard } from "../leaderboard/board-id.ts";
import type { Result } from "../leaderboard/leaderboard.ts";
import type { BoardId } from "../protocol/leaderboard.ts";
import { countedWins, NO_HISTORY } from "./history.ts";
import type { Records } from "./records.ts";

export interface Standing {
  board: BoardId;
  result: Result;
}

/** Where a player belongs on the boards that are open. Nowhere, unless they have registered. */
export function standingsOf(records: Records, now: number): Standing[] {
  const name = records.get("player")?.name;
  if (!name) return [];
  const standings = countedWins(records.get("history") ?? NO_HISTORY).map(
    ({ date, guesses, lastGuessAt }): Standing => ({
      board: { game: "ghotidle", date },
      result: { name, value: guesses, at: lastGuessAt },
    }),
  );
  const climb = records.get("run")?.bestClimb;
  if (climb) standings.push({ board: CLIMB_BOARD, result: { name, value: climb.score, at: climb.at } });
  return standings.filter(({ board }) => now < closesAt(board));
}

export function resultOn(board: BoardId, records: Records, now: number): Result | null {
  const standing = standingsOf(records, now).find((each) => nameOfBoard(each.board) === nameOfBoard(board));
  return standing?.result ?? null;
}

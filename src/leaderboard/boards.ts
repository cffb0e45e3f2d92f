import type { Env } from "../env.ts";
import { logFailure } from "../log.ts";
import type { Board, BoardId, ClimbBoard, GhotidleBoard, GhotidleEntry } from "../protocol/leaderboard.ts";
import { type Refusal, refusal } from "../protocol/refusal.ts";
import { CLIMB_BOARD, nameOfBoard } from "./board-id.ts";
import type { RankedResult } from "./leaderboard.ts";
import { withinPatience } from "./patience.ts";

const ENTRIES_IN_STATS = 10;
const UNKNOWN_NAME = refusal(404, "unknown-name", "Nobody on that board has that name.");

async function readBoard<Entry>(
  env: Env,
  board: BoardId,
  viewer: string | null,
  toEntry: (result: RankedResult) => Entry,
): Promise<Board<Entry>> {
  const { entries, you } = await env.LEADERBOARDS.getByName(nameOfBoard(board)).view(viewer);
  return { entries: entries.map((result) => ({ ...toEntry(result), you: result.you })), you: you && toEntry(you) };
}

/** `viewer` is a player's id, whose entry is marked. */
export async function ghotidleBoard(env: Env, date: string, viewer: string | null = null): Promise<GhotidleBoard> {
  const toEntry = ({ rank, name, value }: RankedResult): GhotidleEntry => ({ rank, name, guesses: value });
  return { date, ...(await readBoard(env, { game: "ghotidle", date }, viewer, toEntry)) };
}

export function climbBoard(env: Env, viewer: string | null = null): Promise<ClimbBoard> {
  return readBoard(env, CLIMB_BOARD, viewer, ({ rank, name, value }) => ({ rank, name, score: value }));
}

/** Empty if the board can't be reached, since a player's own stats don't depend on it. */
export async function ghotidleLeaders(env: Env, date: string): Promise<GhotidleEntry[]> {
  const reading = ghotidleBoard(env, date).catch((error: unknown) => logFailure("board-unreachable", error));
  const entries = (await withinPatience(reading))?.entries ?? [];
  return entries.slice(0, ENTRIES_IN_STATS).map(({ rank, name, guesses }) => ({ rank, name, guesses }));
}

export async function removeName(env: Env, board: BoardId, name: string): Promise<{ removed: number } | Refusal> {
  const removed = await env.LEADERBOARDS.getByName(nameOfBoard(board)).removeName(name);
  return removed > 0 ? { removed } : UNKNOWN_NAME;
}

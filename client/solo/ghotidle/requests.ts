import type { DailyView, PuzzleView } from "../../../src/protocol/ghotidle.ts";
import type { GameHistory, GameReply, GuessReply, GuessRequest, RecordedGame } from "../../../src/protocol/profile.ts";
import { callApi, hasCode } from "../../net/api.ts";
import { existingProfileToken, postToProfile, profileToken } from "../../storage/profile-token.ts";

// A puzzle needs no token. One is sent so that the player gets through when their network has spent its allowance.

/** A date's daily. With no date, it is that of the server's date. */
export function fetchDaily(date?: string): Promise<DailyView> {
  const query = date ? `date=${encodeURIComponent(date)}` : "";
  return callApi("GET", `/api/word/daily?${query}`, { token: existingProfileToken() });
}

/** Today's daily. A device whose calendar is wrong asks for a date with no puzzle, and then gets the server's. */
export function fetchTodaysDaily(date: string): Promise<DailyView> {
  return fetchDaily(date).catch((error: unknown) => {
    if (hasCode(error, "bad-date", "before-first-day", "not-begun")) return fetchDaily();
    throw error;
  });
}

export function fetchPuzzle(id: string): Promise<PuzzleView> {
  return callApi("GET", `/api/word/${encodeURIComponent(id)}`, { token: existingProfileToken() });
}

export async function fetchHistory(): Promise<GameHistory> {
  const token = existingProfileToken();
  return token ? callApi("GET", "/api/user/games", { token }) : { dailies: [], practice: null, practiced: [] };
}

function unplayed(puzzle: PuzzleView, date: string | null): RecordedGame {
  return { puzzle, date, counted: false, status: "playing", rows: [], solution: null };
}

/** The profile's game of that puzzle: a daily if it has a date, or else practice. */
export async function fetchGame(puzzle: PuzzleView, date: string | null): Promise<RecordedGame> {
  const token = existingProfileToken();
  const path = date ? (`daily/${date}` as const) : (`practice/${String(puzzle.id)}` as const);
  const reply = token ? await callApi("GET", `/api/user/games/${path}`, { token }) : null;
  return reply?.game ?? unplayed(puzzle, date);
}

export async function forgetPractice(puzzle: PuzzleView): Promise<RecordedGame> {
  await callApi("DELETE", `/api/user/games/practice/${String(puzzle.id)}`, { token: profileToken() });
  return unplayed(puzzle, null);
}

export function sendGuess({ puzzle, date }: RecordedGame, guess: string, today?: string): Promise<GuessReply> {
  const body: GuessRequest = { wordId: puzzle.id, guess, date: date ?? undefined, today };
  return postToProfile("/api/validate", body);
}

export function fetchHint({ puzzle, date }: RecordedGame): Promise<GameReply> {
  return postToProfile("/api/hint", { wordId: puzzle.id, date: date ?? undefined });
}

const RETRY_MS = 3000;

interface Outcomes<T> {
  onReply(reply: T): void;
  onRefusal(error: unknown): void;
  onOffline(): void;
}

/** Repeats a call that is safe to repeat until the server answers. Returns a function that gives up. */
export function retryWhileOffline<T>(
  call: () => Promise<T>,
  { onReply, onRefusal, onOffline }: Outcomes<T>,
): () => void {
  let isWanted = true;
  let timer: number | undefined;

  function stopWaiting(): void {
    clearTimeout(timer);
    removeEventListener("online", attempt);
  }

  function onFailure(error: unknown): void {
    if (hasCode(error, "offline")) {
      timer = window.setTimeout(attempt, RETRY_MS);
      addEventListener("online", attempt);
      onOffline();
    } else onRefusal(error);
  }

  function attempt(): void {
    stopWaiting();
    call().then(
      (reply) => isWanted && onReply(reply),
      (error: unknown) => isWanted && onFailure(error),
    );
  }

  attempt();
  return () => {
    isWanted = false;
    stopWaiting();
  };
}

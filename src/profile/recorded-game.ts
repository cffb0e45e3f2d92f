import { isCurrent } from "../games/ghotidle/calendar.ts";
import type { Puzzle } from "../games/ghotidle/puzzle.ts";
import { judgeGuess, solutionOf, viewOf } from "../games/ghotidle/rules.ts";
import { type GuessRow, MAX_GUESSES } from "../protocol/ghotidle.ts";
import type { RecordedGame } from "../protocol/profile.ts";
import { isRefusal, type Refusal, refusal } from "../protocol/refusal.ts";

const ALREADY_WON = refusal(409, "game-over", "You have already solved this puzzle.");
const NO_GUESSES_LEFT = refusal(409, "game-over", "This game is over: all six guesses are used.");

/** `date` is null for practice. Whether a daily counts is settled here, once, by the time of its first guess. */
export function newGame(puzzle: Puzzle, date: string | null, now: number): RecordedGame {
  const counted = date !== null && isCurrent(date, now);
  return { puzzle: viewOf(puzzle), date, counted, status: "playing", rows: [], solution: null };
}

/** False once the owner has respelled the puzzle, when the game's rows no longer describe it. */
export function isGameOf({ puzzle: played }: Pick<RecordedGame, "puzzle">, { phonetic, answer }: Puzzle): boolean {
  return played.phonetic === phonetic && played.length === answer.length;
}

/** Gives the same game back when the guess costs no turn. */
export function playGuess(
  game: RecordedGame,
  puzzle: Puzzle,
  rawGuess: string,
): { game: RecordedGame; row: GuessRow } | Refusal {
  const judged = judgeGuess(puzzle, rawGuess, []);
  const first = isRefusal(judged) ? undefined : game.rows.find(({ guess }) => guess === judged.guess);
  if (first) return { game, row: { ...first, repeat: true } };
  if (game.status !== "playing") return game.status === "won" ? ALREADY_WON : NO_GUESSES_LEFT;
  if (isRefusal(judged)) return judged;
  if (judged.homophone) return { game, row: judged };

  if (!judged.correct && game.rows.length + 1 < MAX_GUESSES) {
    return { game: { ...game, rows: [...game.rows, judged] }, row: judged };
  }
  const solution = solutionOf(puzzle);
  const row = { ...judged, solution };
  return { game: { ...game, rows: [...game.rows, row], status: judged.correct ? "won" : "lost", solution }, row };
}

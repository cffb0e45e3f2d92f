import { isArchived, isCurrent } from "../games/ghotidle/calendar.ts";
import { hintFor } from "../games/ghotidle/hint.ts";
import type { Puzzle } from "../games/ghotidle/puzzle.ts";
import { judgeGuess, solutionOf, viewOf } from "../games/ghotidle/rules.ts";
import { type GuessRow, MAX_GUESSES, MISSES_BEFORE_HINT } from "../protocol/ghotidle.ts";
import type { GameHistory, GuessReply, GuessRequest, RecordedGame } from "../protocol/profile.ts";
import { isRefusal, type Refusal, refusal } from "../protocol/refusal.ts";
import { text } from "../protocol/text.ts";
import { type History, NO_HISTORY, withGame, withoutPractice } from "./history.ts";
import type { Records } from "./records.ts";

const ALREADY_WON = refusal(409, "game-over", text("refused.youHaveAlreadySolved"));
const NO_GUESSES_LEFT = refusal(409, "game-over", text("refused.thisGameIsOver"));
const TOO_SOON = refusal(409, "too-soon", text("refused.hintComesAfterMisses", { misses: MISSES_BEFORE_HINT }));

/** `date` is null for practice. A daily can count only if it is begun while its date is current somewhere. */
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

/** A game has one hint, so asking again gives the same game back. */
export function withHint(game: RecordedGame, puzzle: Puzzle): RecordedGame | Refusal {
  if (game.hint) return game;
  if (game.status !== "playing") return game.status === "won" ? ALREADY_WON : NO_GUESSES_LEFT;
  return game.rows.length < MISSES_BEFORE_HINT ? TOO_SOON : { ...game, hint: hintFor(puzzle, game.rows) };
}

function keyOf({ id }: Puzzle, date: string | null): `game:practice:${number}` | `game:daily:${string}` {
  return date === null ? `game:practice:${id}` : `game:daily:${date}`;
}

type RecordedGuess = GuessReply & { game: RecordedGame };

/** A player's Ghotidle games: one for each date, and one for each practice puzzle. */
export class GhotidleGames {
  readonly #records: Records;

  constructor(records: Records) {
    this.#records = records;
  }

  history(): History {
    return this.#records.get("history") ?? NO_HISTORY;
  }

  daily(date: string): RecordedGame | null {
    return this.#records.get(`game:daily:${date}`) ?? null;
  }

  practice(puzzleId: number): RecordedGame | null {
    return this.#records.get(`game:practice:${puzzleId}`) ?? null;
  }

  overview(): GameHistory {
    const { dailies, openPracticeId, practiced } = this.history();
    return {
      dailies: dailies.map(({ date, status, guesses, counted }) => ({ date, status, guesses, counted })),
      practice: openPracticeId === null ? null : this.practice(openPracticeId),
      practiced,
    };
  }

  guess(puzzle: Puzzle, { guess, date: daily, today }: GuessRequest, now: number): RecordedGuess | Refusal {
    const date = daily ?? null;
    const before = this.#gameOf(puzzle, date, now);
    const played = playGuess(before, puzzle, guess);
    if (isRefusal(played)) return played;
    const isLate = date !== null && isArchived(date, now);
    const isFromArchive = played.game !== before && (isLate || (today !== undefined && today !== date));
    const game = isFromArchive ? { ...played.game, counted: false } : played.game;
    if (game !== before) {
      this.#records.put("history", withGame(this.history(), game, now));
      this.#records.put(keyOf(puzzle, date), game);
    }
    return { ...played.row, game };
  }

  hint(puzzle: Puzzle, date: string | null, now: number): RecordedGame | Refusal {
    const before = this.#gameOf(puzzle, date, now);
    const game = withHint(before, puzzle);
    if (!isRefusal(game) && game !== before) this.#records.put(keyOf(puzzle, date), game);
    return game;
  }

  forgetPractice(puzzleId: number): void {
    const game = this.practice(puzzleId);
    if (!game) return;
    this.#records.put("history", withoutPractice(this.history(), game));
    this.#records.delete(`game:practice:${puzzleId}`);
  }

  #gameOf(puzzle: Puzzle, date: string | null, now: number): RecordedGame {
    const kept = this.#records.get(keyOf(puzzle, date));
    return kept && (date !== null || isGameOf(kept, puzzle)) ? kept : newGame(puzzle, date, now);
  }
}

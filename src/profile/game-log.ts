import type { Puzzle } from "../games/ghotidle/puzzle.ts";
import type { GameHistory, GuessReply, RecordedGame } from "../protocol/profile.ts";
import { isRefusal, type Refusal } from "../protocol/refusal.ts";
import { type History, NO_HISTORY, withGame, withoutPractice } from "./history.ts";
import { isGameOf, newGame, playGuess } from "./recorded-game.ts";
import type { Records } from "./records.ts";

export type RecordedGuess = GuessReply & { game: RecordedGame };

/** A player's Ghotidle games: one for each date, and one for each practice puzzle. */
export class GameLog {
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

  /** `date` is null for practice. */
  guess(puzzle: Puzzle, date: string | null, guess: string, now: number): RecordedGuess | Refusal {
    const key = date === null ? (`game:practice:${puzzle.id}` as const) : (`game:daily:${date}` as const);
    const kept = this.#records.get(key);
    const before = kept && (date !== null || isGameOf(kept, puzzle)) ? kept : newGame(puzzle, date, now);
    const played = playGuess(before, puzzle, guess);
    if (isRefusal(played)) return played;
    const { game, row } = played;
    if (game !== before) {
      this.#records.put("history", withGame(this.history(), game, now));
      this.#records.put(key, game);
    }
    return { ...row, game };
  }

  forgetPractice(puzzleId: number): void {
    if (!this.practice(puzzleId)) return;
    this.#records.put("history", withoutPractice(this.history(), puzzleId));
    this.#records.delete(`game:practice:${puzzleId}`);
  }
}

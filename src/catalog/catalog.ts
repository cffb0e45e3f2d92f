import { DurableObject } from "cloudflare:workers";
import type { Env } from "../env.ts";
import { shippedPuzzle } from "../games/ghotidle/bank.ts";
import { dayNumber, latestBegunDate } from "../games/ghotidle/calendar.ts";
import type { Puzzle } from "../games/ghotidle/puzzle.ts";
import type * as Admin from "../protocol/admin.ts";
import { isRefusal, type Refusal } from "../protocol/refusal.ts";
import { addPattern, editPattern, removePattern, removePuzzle, savePuzzle, schedulePuzzle } from "./edits.ts";
import { DRAFT_ID, NOT_BEGUN, puzzleFrom, UNKNOWN_PUZZLE } from "./rules.ts";
import { dailyIdOn, isPublic, type Visibility } from "./schedule.ts";
import { type Contents, migrate, readContents, readPatterns, readPuzzle, recordRelease } from "./tables.ts";
import { calendarMonth, detailOf, patternList, puzzleList, reviewOf } from "./views.ts";

/**
 * The site's one catalog: the owner's puzzles and patterns, and which puzzle each date takes. It goes by its own
 * clock, so that serving a date and refusing to change it start at the same instant.
 */
export class Catalog extends DurableObject<Env> {
  #cached: Contents | undefined;

  daily(date: string): Puzzle | Refusal {
    const { schedule, visibility } = this.#contents();
    if (date > visibility.date) return NOT_BEGUN;
    return this.#find(dailyIdOn(schedule, dayNumber(date))) ?? UNKNOWN_PUZZLE;
  }

  visibility(): Visibility {
    return this.#contents().visibility;
  }

  publicPuzzle(id: number): Puzzle | Refusal {
    const { visibility } = this.#contents();
    const puzzle = this.#find(id);
    return puzzle && isPublic(puzzle, visibility) ? puzzle : UNKNOWN_PUZZLE;
  }

  // The rest is for the owner alone.

  puzzlesJson(): string {
    return JSON.stringify(puzzleList(this.#contents()));
  }

  puzzle(id: number): Admin.PuzzleDetail | Refusal {
    const contents = this.#contents();
    const puzzle = this.#find(id);
    return puzzle ? detailOf(puzzle, contents) : UNKNOWN_PUZZLE;
  }

  month(month: string): Admin.CalendarMonth | Refusal {
    return calendarMonth(month, this.#contents());
  }

  review(fields: Admin.PuzzleFields, id = DRAFT_ID): Admin.Review | Refusal {
    const puzzle = puzzleFrom(fields, id);
    return isRefusal(puzzle) ? puzzle : reviewOf(puzzle, fields.date, this.#contents());
  }

  savePuzzle(fields: Admin.PuzzleFields, id?: number): Admin.PuzzleDetail | Refusal {
    const saved = this.#edit((sql, contents) => savePuzzle(sql, contents, fields, id));
    return isRefusal(saved) ? saved : this.puzzle(saved);
  }

  schedulePuzzle(id: number, date: string | null): Admin.PuzzleDetail | Refusal {
    const saved = this.#edit((sql, contents) => schedulePuzzle(sql, contents, id, date));
    return isRefusal(saved) ? saved : this.puzzle(saved);
  }

  removePuzzle(id: number): Refusal | undefined {
    return this.#edit((sql, contents) => removePuzzle(sql, contents, id));
  }

  patterns(): Admin.PatternList {
    migrate(this.ctx.storage);
    return patternList(readPatterns(this.ctx.storage.sql));
  }

  addPattern(fields: Admin.PatternFields): Admin.PatternEntry | Refusal {
    return this.#edit((sql) => addPattern(sql, fields));
  }

  editPattern(id: number, fields: Admin.PatternFields): Admin.PatternEntry | Refusal {
    return this.#edit((sql, contents) => editPattern(sql, contents, id, fields));
  }

  removePattern(id: number): Refusal | undefined {
    return this.#edit((sql) => removePattern(sql, id));
  }

  /** Reads nothing, so it works on tables of any version. */
  async erase(): Promise<void> {
    await this.ctx.storage.deleteAll();
    this.#cached = undefined;
  }

  #edit<Outcome>(edit: (sql: SqlStorage, contents: Contents) => Outcome): Outcome {
    const contents = this.#contents();
    this.#cached = undefined;
    return this.ctx.storage.transactionSync(() => edit(this.ctx.storage.sql, contents));
  }

  #find(id: number): Puzzle | undefined {
    return shippedPuzzle(id) ?? readPuzzle(this.ctx.storage.sql, id);
  }

  #contents(): Contents {
    const now = Date.now();
    if (this.#cached?.visibility.date !== latestBegunDate(now)) {
      recordRelease(this.ctx.storage, now);
      this.#cached = readContents(this.ctx.storage.sql, now);
    }
    return this.#cached;
  }
}

import { DurableObject } from "cloudflare:workers";
import type { Env } from "../env.ts";
import { shippedPuzzle } from "../games/ghotidle/bank.ts";
import { dayNumber, latestBegunDate } from "../games/ghotidle/calendar.ts";
import type { Puzzle } from "../games/ghotidle/puzzle.ts";
import type { Refusal } from "../protocol/refusal.ts";
import { adoptRelease, type Contents, readContents } from "./contents.ts";
import { isPublic, type Outlook } from "./outlook.ts";
import { readPuzzle } from "./puzzle-rows.ts";
import { NOT_BEGUN, UNKNOWN_PUZZLE } from "./refusals.ts";
import { dailyIdOn } from "./schedule.ts";

/**
 * The site's one catalog: the owner's puzzles and patterns, and which puzzle each date takes. It goes by its own
 * clock, so that serving a date and refusing to change it start at the same instant.
 */
export class Catalog extends DurableObject<Env> {
  #cached: Contents | undefined;

  daily(date: string): Puzzle | Refusal {
    const { schedule, outlook } = this.#contents();
    if (date > outlook.date) return NOT_BEGUN;
    return this.#find(dailyIdOn(schedule, dayNumber(date))) ?? UNKNOWN_PUZZLE;
  }

  outlook(): Outlook {
    return this.#contents().outlook;
  }

  publicPuzzle(id: number): Puzzle | Refusal {
    const { outlook } = this.#contents();
    const puzzle = this.#find(id);
    return puzzle && isPublic(puzzle, outlook) ? puzzle : UNKNOWN_PUZZLE;
  }

  #find(id: number): Puzzle | undefined {
    return shippedPuzzle(id) ?? readPuzzle(this.ctx.storage.sql, id);
  }

  #contents(): Contents {
    const now = Date.now();
    if (this.#cached?.outlook.date !== latestBegunDate(now)) {
      adoptRelease(this.ctx.storage, now);
      this.#cached = readContents(this.ctx.storage.sql, now);
    }
    return this.#cached;
  }
}

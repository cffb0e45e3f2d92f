import { buildPuzzle } from "../games/ghotidle/build.ts";
import { shippedPatterns } from "../games/ghotidle/patterns.ts";
import type { Pattern, Puzzle } from "../games/ghotidle/puzzle.ts";
import { objectionsToPattern } from "../games/ghotidle/validator.ts";
import type { PatternFields } from "../protocol/admin.ts";
import { isRefusal, type Refusal, refusal } from "../protocol/refusal.ts";
import type { Contents } from "./contents.ts";
import { patternFrom } from "./drafts.ts";
import type { PatternRow } from "./pattern-rows.ts";
import { refusalToSave } from "./puzzle-rules.ts";
import { DUPLICATE_PATTERN, objecting } from "./refusals.ts";

function keyOf({ letters, sound, example }: Pattern): string {
  return `${letters} ${sound} ${example}`;
}

/** The rows that are not mere copies of shipped patterns. */
export function ownersPatterns(rows: readonly PatternRow[]): PatternRow[] {
  const shipped = new Set(shippedPatterns().map(keyOf));
  return rows.filter((row) => !shipped.has(keyOf(row)));
}

export function newPattern(fields: PatternFields, others: readonly Pattern[]): Pattern | Refusal {
  const pattern = patternFrom(fields);
  if (isRefusal(pattern)) return pattern;
  const objections = objectionsToPattern(pattern);
  if (objections.length > 0) return objecting(objections);
  return [...shippedPatterns(), ...others].map(keyOf).includes(keyOf(pattern)) ? DUPLICATE_PATTERN : pattern;
}

/** A puzzle as it would be once a pattern of its has been edited, or why that edit would spoil it. */
export function respelled(puzzle: Puzzle, before: Pattern, after: Pattern, contents: Contents): Puzzle | Refusal {
  const { id, answer, grade, phonetic, components } = puzzle;
  if (contents.outlook.begunDays.has(id)) {
    return refusal(409, "locked", `${phonetic} uses this pattern, and its day has begun. Add a new pattern instead.`);
  }
  const patterns = components.map((component) => (keyOf(component) === keyOf(before) ? after : component));
  const changed = buildPuzzle({ id, answer, grade, patterns });
  const spoilt = isRefusal(changed) ? changed : refusalToSave(changed, null, contents);
  return spoilt ? refusal(409, "pattern-in-use", `That would spoil ${phonetic}. ${spoilt.message}`) : changed;
}

export function refusalToDrop(users: readonly { phonetic: string }[]): Refusal | undefined {
  const [first, ...rest] = users;
  if (first === undefined) return undefined;
  const who = rest.length === 0 ? `${first.phonetic} uses` : `${first.phonetic} and ${rest.length} more use`;
  return refusal(409, "pattern-in-use", `${who} this pattern, so it can't be deleted.`);
}

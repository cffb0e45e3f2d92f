// Counts a parser's steps, so that its work can be bounded with no clock.
import { expect } from "vitest";

/** Words, hints, names and answers are measured before they are normalised. One character can then become 18. */
const LONGEST_NORMALISED = 300 * 18;

/**
 * A step is a call of one of the built-ins that the parsers spend their time in, and one more for each 16 characters
 * that it is given. What a regular expression does within one call is not seen: the benchmark times that.
 */
const METERED = [
  [RegExp.prototype, "test", (_, [text]) => text],
  [String.prototype, "replace", (text) => text],
  [String.prototype, "split", (text) => text],
  [String.prototype, "normalize", (text) => text],
  [String.prototype, "toLowerCase", (text) => text],
  [Intl.Segmenter.prototype, "segment", (_, [text]) => text],
] as const;

export function metered<T>(work: () => T): { outcome: T; steps: number } {
  let [steps, longest] = [0, 0];
  const originals = METERED.map(([owner, name, textOf]) => {
    const original = owner[name];
    owner[name] = function (...args) {
      const length = textOf(this, args)?.length ?? 0;
      steps += 1 + length / 16;
      if (name === "normalize") longest = Math.max(longest, length);
      return original.apply(this, args);
    };
    return original;
  });
  let outcome: T;
  try {
    outcome = work();
  } finally {
    for (const [at, [owner, name]] of METERED.entries()) owner[name] = originals[at];
  }
  expect(longest, "the longest text that was normalised").toBeLessThanOrEqual(LONGEST_NORMALISED);
  return { outcome, steps };
}

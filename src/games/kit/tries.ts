// What a report keeps of a pupil's wrong spellings.
import { LIMITS } from "../../protocol/limits.ts";

/** An answer as it is kept: on one line, cut short, and with nothing that could reverse the text around it. */
export function asKept(answer: string): string {
  const shown = answer.replace(/\s+/g, " ").replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu, "");
  return [...shown.trim()].slice(0, LIMITS.typedLength).join("");
}

/** Adds a wrong spelling. The same list comes back for a repeat or once it is full, so that more guesses write nothing. */
export function withTry(wrong: string[] = [], answer: string): string[] {
  const typed = asKept(answer);
  return !typed || wrong.includes(typed) || wrong.length >= LIMITS.testTries ? wrong : [...wrong, typed];
}

import { type GuessRow, MAX_GUESSES } from "../../../src/protocol/ghotidle.ts";

interface Lesson {
  /** The guess that shows it. */
  guess: string;
  text: string;
}

const OPENING = "GHOTI is an odd way to spell an everyday word of 4 letters. Guess any word, of any length.";

const LESSONS: Lesson[] = [
  { guess: "trash", text: "A ring means right letter, wrong place. Grey letters aren’t in the word." },
  { guess: "phone", text: "A bracket marks a shared sound. PH says “f”, and so does GH, so it lights up." },
  { guess: "fluff", text: "A tick means right place. The word has just one F, so only one F is coloured." },
];

const CLOSING = "Now sound it out: f…sh.";

/** What the tutorial's coach says. The player may ignore its advice, and is then offered the same lesson again. */
export function coaching(rows: readonly GuessRow[]): { text: string; suggestion?: string } {
  const next = LESSONS.find(({ guess }) => !rows.some((row) => row.guess === guess));
  const last = rows[rows.length - 1];
  const lesson = LESSONS.find(({ guess }) => guess === last?.guess)?.text;
  const text = last
    ? (lesson ?? "A tick is the right place, a ring the wrong place, and a bracket a shared sound.")
    : OPENING;
  const hasGuessesToSpare = rows.length < MAX_GUESSES - 1;
  return next && hasGuessesToSpare ? { text, suggestion: next.guess } : { text: `${text} ${CLOSING}` };
}

import type { Difficulty, GuessRow, LetterColor, SoundMatch, Span } from "../../../src/protocol/ghotidle.ts";
import { t } from "../text.ts";

const WORTH: Record<LetterColor, number> = { gray: 0, yellow: 1, green: 2 };

/** The best colour that each lower-case letter has had. */
export function bestColors(rows: readonly GuessRow[]): Map<string, LetterColor> {
  const best = new Map<string, LetterColor>();
  for (const { guess, letters } of rows) {
    letters.forEach((color, index) => {
      const letter = guess.charAt(index);
      if (WORTH[color] >= WORTH[best.get(letter) ?? "gray"]) best.set(letter, color);
    });
  }
  return best;
}

/** The pieces of the odd spelling that any guess has matched, each once. */
export function litSpans(rows: readonly GuessRow[]): Span[] {
  const spans = rows.flatMap((row) => row.sounds.map((match) => match.phonetic));
  return [...new Map(spans.map((span) => [span.join(), span])).values()].sort((a, b) => a[0] - b[0]);
}

export interface Bracket {
  span: Span;
  sounds: string[];
}

/** Matches that share a letter, like the k and s of an x, share a bracket. */
export function bracketsFor(matches: readonly SoundMatch[]): Bracket[] {
  const brackets: Bracket[] = [];
  for (const { guess, sound } of [...matches].sort((a, b) => a.guess[0] - b.guess[0])) {
    const last = brackets[brackets.length - 1];
    if (last && guess[0] < last.span[1]) {
      last.span = [last.span[0], Math.max(last.span[1], guess[1])];
      if (!last.sounds.includes(sound)) last.sounds.push(sound);
    } else brackets.push({ span: guess, sounds: [sound] });
  }
  return brackets;
}

export function lengthMark(guessLength: number, answerLength: number): string {
  if (guessLength === answerLength) return t("clue.rightLength");
  return guessLength > answerLength ? t("clue.tooLong") : t("clue.tooShort");
}

function describeLetter({ guess, letters }: GuessRow, color: LetterColor, index: number): string {
  const letter = guess.charAt(index);
  const isSpare = color === "gray" && letters.some((other, at) => other !== "gray" && guess[at] === letter);
  return t(`clue.letter.${isSpare ? "spare" : color}`, { letter: letter.toUpperCase() });
}

function describeSounds({ guess, sounds, soundKnown }: GuessRow): string {
  if (!soundKnown) return t("clue.noSoundClueSpoken");
  if (sounds.length === 0) return t("clue.noSharedSounds");
  const pieces = bracketsFor(sounds).map((bracket) => {
    const letters = [...guess.slice(...bracket.span).toUpperCase()].join(" ");
    return t("clue.lettersSay", { letters, sounds: bracket.sounds.join(" ") });
  });
  return t("clue.sharedSounds", { pieces: pieces.join(", ") });
}

/** All that a row shows, in words. */
export function describeRow(row: GuessRow, answerLength: number): string {
  if (row.correct) return t("clue.guessCorrect", { guess: row.guess });
  const letters = row.letters.map((color, index) => describeLetter(row, color, index)).join(", ");
  return `${row.guess}, ${lengthMark(row.guess.length, answerLength)}. ${letters}. ${describeSounds(row)}.`;
}

/** A daily's difficulty, such as "Tricky: 2 traps". */
export function describeDifficulty({ kind, traps }: Difficulty): string {
  const level = t(`clue.difficulty.${kind}`);
  if (traps === 0) return t("clue.levelNoTraps", { level });
  return t("clue.trapCount", { level, count: traps });
}

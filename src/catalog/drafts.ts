import { buildPuzzle } from "../games/ghotidle/build.ts";
import type { Pattern, Puzzle } from "../games/ghotidle/puzzle.ts";
import { isGuessable } from "../games/ghotidle/rules.ts";
import type { AnswerSounds, PatternFields, PuzzleFields } from "../protocol/admin.ts";
import { GUESS_LETTERS } from "../protocol/ghotidle.ts";
import { isRefusal, type Refusal, refusal } from "../protocol/refusal.ts";
import { isWord } from "../words/dictionary.ts";
import { isNeverServed } from "../words/safety.ts";
import { isSound, nameOf } from "../words/sounds/inventory.ts";
import { pronunciationsOf } from "../words/sounds/pronunciations.ts";

/** Stands for the id of a puzzle that has not been saved. */
export const DRAFT_ID = 0;

const badAnswer = (message: string): Refusal => refusal(422, "bad-answer", message);

/** The sounds that the owner must find spellings for. */
export function soundsOfAnswer(answer: string): AnswerSounds | Refusal {
  const { min, max } = GUESS_LETTERS;
  if (!isGuessable(answer)) {
    return badAnswer(`An answer is one word of ${min} to ${max} letters, a to z.`);
  }
  if (isNeverServed(answer)) return badAnswer("That is not a word for a family game.");
  if (!isWord(answer)) return badAnswer(`“${answer}” isn't in the dictionary.`);
  const ways = pronunciationsOf(answer).map((pronunciation) => {
    const sounds = pronunciation.map(({ sound }) => sound);
    return pronunciation.map(({ sound, span }, index) => ({
      sound,
      name: nameOf(sound, sounds.slice(index + 1)),
      span,
    }));
  });
  if (ways.length === 0) return badAnswer(`We don't know how “${answer}” is pronounced. Try another answer.`);
  // Ways that differ only in stress take the same spellings.
  const bySounds = new Map(ways.map((way) => [way.map(({ sound }) => sound).join(), way]));
  return { answer, pronunciations: [...bySounds.values()] };
}

export function patternFrom({ letters, sound, example }: PatternFields): Pattern | Refusal {
  return isSound(sound) ? { letters, sound, example } : refusal(422, "bad-sound", `“${sound}” is not a sound's code.`);
}

/** Joins the patterns and fills in their positions. Whether the result is fit to play is the validator's to say. */
export function puzzleFrom({ answer, grade, patterns: fields }: PuzzleFields, id: number): Puzzle | Refusal {
  const sounds = soundsOfAnswer(answer);
  if (isRefusal(sounds)) return sounds;
  const patterns: Pattern[] = [];
  for (const pattern of fields.map(patternFrom)) {
    if (isRefusal(pattern)) return pattern;
    patterns.push(pattern);
  }
  return buildPuzzle({ id, answer, grade, patterns });
}

import * as v from "valibot";
import { GRADES } from "../ghotidle.ts";

const text = (maxLength: number) =>
  v.pipe(v.string(), v.maxLength(maxLength, `must be ${maxLength} characters at most`));
const word = v.pipe(text(40), v.trim(), v.toLowerCase());
const date = text(40);

export const patternSchema = v.strictObject({ letters: word, sound: text(4), example: word });

const puzzleEntries = {
  answer: word,
  grade: v.picklist(GRADES),
  date: v.optional(v.nullable(date), null),
  patterns: v.pipe(v.array(patternSchema), v.maxLength(24, "must be 24 patterns at most")),
};

export const puzzleSchema = v.strictObject(puzzleEntries);
export const reviewSchema = v.strictObject({ ...puzzleEntries, id: v.optional(v.pipe(v.number(), v.safeInteger())) });
export const trialSchema = v.strictObject({ ...puzzleEntries, guess: text(40) });
export const answerSchema = v.strictObject({ answer: word });
export const dateSchema = v.strictObject({ date: v.nullable(date) });

export const nameRemovalSchema = v.variant("game", [
  v.strictObject({ game: v.literal("ghotidle"), date, name: text(400) }),
  v.strictObject({ game: v.literal("nag-a-ram"), name: text(400) }),
]);

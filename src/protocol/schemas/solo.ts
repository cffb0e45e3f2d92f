import * as v from "valibot";
import { LIMITS, TOKEN_PATTERN } from "../limits.ts";
import { RUN_MODES } from "../nag-a-ram.ts";
import { REVIEW_RATINGS } from "../vocabulary.ts";
import { language } from "./pack.ts";

const wholeNumber = v.pipe(v.number(), v.safeInteger("must be a whole number"));

// One character as a person counts them can take many code units, but not without end.
const HINT_TOO_LONG = `can be ${LIMITS.hintLength} characters at most`;
const hint = v.pipe(
  v.string(),
  v.maxLength(LIMITS.hintLength * 8, HINT_TOO_LONG),
  v.maxGraphemes(LIMITS.hintLength, HINT_TOO_LONG),
);

const token = v.pipe(v.string(), v.regex(TOKEN_PATTERN, "must be 22 to 128 letters, digits, dashes or underscores"));

export const registerSchema = v.object({ name: v.string() });

export const guessSchema = v.object({
  wordId: wholeNumber,
  guess: v.string(),
  date: v.optional(v.string()),
  today: v.optional(v.string()),
});

export const hintSchema = v.pick(guessSchema, ["wordId", "date"]);

export const nextWordSchema = v.object({
  length: v.optional(v.picklist(RUN_MODES, 'must be a number from 3 to 9, "random" or "climb"')),
  restart: v.optional(v.boolean()),
});

export const answerSchema = v.object({ puzzleId: v.string(), answer: v.string() });

export const saveWordSchema = v.object({ word: v.string(), hint: v.optional(hint), language: v.optional(language) });

export const meaningSchema = v.object({ meaning: hint });

export const undoReviewSchema = v.object({ reviews: wholeNumber });

export const reviewSchema = v.object({ rating: v.picklist(REVIEW_RATINGS), reviews: v.optional(wholeNumber) });

export const memberSchema = v.object({ memberName: v.string() });

export const newLeagueSchema = v.object({ name: v.string(), ...memberSchema.entries, requestId: v.optional(token) });

export const moveLeaguesSchema = v.object({ toToken: token });

export const roomLeagueSchema = v.object({ roomToken: v.string(), ...memberSchema.entries });

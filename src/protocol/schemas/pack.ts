import * as v from "valibot";
import { LEVELS } from "../levels.ts";
import { LIMITS } from "../limits.ts";

const NOT_A_LANGUAGE = "must be a language tag, such as es or en-GB";

export const language = v.pipe(
  v.string(),
  v.regex(/^[a-z]{2,3}(?:-[a-z]{4})?(?:-(?:[a-z]{2}|\d{3}))?$/i, NOT_A_LANGUAGE),
  v.transform((tag) => Intl.getCanonicalLocales(tag)[0] ?? tag),
);

const name = v.pipe(
  v.string(),
  v.transform((text) =>
    text
      .toWellFormed()
      .replace(/[\s\p{Cc}\p{Bidi_Control}]+/gu, " ")
      .trim(),
  ),
  v.check(
    (text) => text !== "" && [...text].length <= LIMITS.listNameLength,
    `must be 1 to ${LIMITS.listNameLength} characters`,
  ),
);

/** Only the shape: a word or hint that breaks a limit is skipped with its reason, and the rest are kept. */
const entry = v.object({
  word: v.string(),
  hint: v.nullish(v.string()),
  sentence: v.nullish(v.string()),
  tier: v.nullish(v.picklist(LEVELS)),
  typed: v.nullish(v.string()),
  also: v.nullish(v.array(v.string())),
});

const entries = v.array(
  v.pipe(
    v.unknown(),
    v.transform((given) => (typeof given === "string" ? { word: given } : given)),
    entry,
  ),
);

/** A list's text, or its entries. */
const words = v.lazy((given) => (typeof given === "string" ? v.string() : entries));

/** A dry run needs no name, and the query may give it. */
export const newListSchema = v.object({
  name: v.optional(name),
  words,
  language: v.optional(language),
  inPlay: v.optional(v.boolean()),
});

export const listChangesSchema = v.partial(
  v.object({ name, words, language, inPlay: v.literal(true, "can only be true: put another list in play") }),
);

function column(least: number): v.GenericSchema<string, number> {
  const message = `must be a column's number, from 1 to ${LIMITS.listColumns}${least === 0 ? ", or 0 for none" : ""}`;
  return v.pipe(
    v.string(),
    v.digits(message),
    v.transform(Number),
    v.minValue(least, message),
    v.maxValue(LIMITS.listColumns, message),
  );
}

const flag = v.pipe(
  v.picklist(["0", "1", "false", "true"], "must be 0 or 1"),
  v.transform((given) => given === "1" || given === "true"),
);

export const listQuerySchema = v.partial(
  v.object({
    name,
    inPlay: flag,
    dryRun: flag,
    charset: v.string(),
    wordColumn: column(0),
    hintColumn: column(0),
    levelColumn: column(0),
    header: flag,
    language,
  }),
);

export type GivenEntry = v.InferOutput<typeof entry>;

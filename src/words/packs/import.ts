import { say } from "../../messages/say.ts";
import { lowerCase } from "../../protocol/languages.ts";
import { LIMITS } from "../../protocol/limits.ts";
import type { OfferedList, PackImport, PackWord, ReadingChoices, SkippedLine } from "../../protocol/pack.ts";
import { isRefusal, type Refusal, refusal } from "../../protocol/refusal.ts";
import type { GivenEntry } from "../../protocol/schemas/pack.ts";
import { text } from "../../protocol/text.ts";
import { writtenKey } from "../letters.ts";
import { checkEntry } from "./check.ts";
import {
  excerpt,
  inTurn,
  type Line,
  MAX_LINES,
  type Reading,
  type Remark,
  shortened,
  skip,
  TOO_MANY_WORDS,
} from "./entry.ts";
import { withForms } from "./forms.ts";
import { isBlankedFrom } from "./giveaway.ts";
import { decodeList, plainText } from "./list/decode.ts";
import { readList } from "./list/read.ts";

/** A list as its owner gave it: a file's bytes, its text, or its entries. */
export type GivenList = Uint8Array | string | readonly GivenEntry[];

/** How many entries are checked between two pauses. */
const BATCH = 50;

/** Entries that arrive already split into fields. An entry's `line` is its place in the array, from 1. */
function readEntries(words: readonly GivenEntry[], language?: string): Reading | Refusal {
  if (words.length > MAX_LINES) return TOO_MANY_WORDS;
  const items = words.map(({ word, typed, hint, sentence, tier, also }, index) => ({
    line: index + 1,
    text: word,
    word: typed && lowerCase(typed, language) === word ? typed : word,
    // A kept word that is sent back keeps its sentence, unless its hint has been rewritten.
    hint: sentence && (!hint || isBlankedFrom(hint, sentence)) ? sentence : (hint ?? ""),
    level: tier ?? undefined,
    also: also ?? undefined,
  }));
  return { items };
}

function read(list: GivenList, choices: ReadingChoices): Reading | Refusal {
  if (typeof list !== "string" && !(list instanceof Uint8Array)) return readEntries(list, choices.language);
  const decoded = typeof list === "string" ? list : decodeList(list, choices.charset);
  const content = isRefusal(decoded) ? decoded : plainText(decoded);
  return isRefusal(content) ? content : readList(content, choices);
}

/** Reads and checks a list, whatever its layout. It yields now and then, so that its caller can let other work in. */
export function* importing(list: GivenList, choices: ReadingChoices): Generator<void, PackImport | Refusal> {
  const reading = read(list, choices);
  return isRefusal(reading) ? reading : yield* collect(reading, choices);
}

/** Reads a list with no pauses. A refusal comes already put into words. */
export function importList(list: GivenList, choices: ReadingChoices = {}): PackImport | Refusal {
  const steps = importing(list, choices);
  let step = steps.next();
  while (!step.done) step = steps.next();
  const { value } = step;
  return isRefusal(value) ? { ...value, message: say(value.message, choices.screenLanguage) } : value;
}

export function importWords(words: readonly GivenEntry[], language?: string): PackImport | Refusal {
  return importList(words, { language });
}

function* collect(
  { items: written, notes = [], table }: Reading,
  { language, screenLanguage }: ReadingChoices,
): Generator<void, PackImport | Refusal> {
  const tooMany = { ...TOO_MANY_WORDS, details: { table } };
  if (written.length > MAX_LINES) return tooMany;
  yield;
  const items = withForms(written);
  if (items.length > MAX_LINES) return tooMany;
  const words = new Map<string, { line: number; entry: PackWord }>();
  // A word may come back in a later week.
  const sections = new Map<Line | undefined, Map<string, PackWord>>();
  const skipped: Remark[] = [];
  for (const [at, item] of items.entries()) {
    if (at % BATCH === BATCH - 1) yield;
    const checked = "reason" in item ? item : checkEntry(item, language);
    if ("reason" in checked) skipped.push(checked);
    if ("reason" in checked || "reason" in item) continue;
    const { entry, note = item.note } = checked;
    const spelling = writtenKey(entry.word, language);
    const section = sections.get(item.section) ?? new Map<string, PackWord>();
    sections.set(item.section, section.set(spelling, section.get(spelling) ?? entry));
    if (section.size > LIMITS.packWords) return tooMany;
    const first = words.get(spelling);
    if (first) skipped.push(skip(item, text("reader.repeatedWord", { line: first.line })));
    else words.set(spelling, { line: item.line, entry });
    if (note && !first) notes.push(skip(item, note));
  }
  const offered = [...sections].map(
    ([heading, own]): OfferedList => ({
      name: shortened(heading?.text || say(text("reader.firstSection"), screenLanguage), LIMITS.listNameLength - 1),
      line: heading?.line ?? 0,
      words: [...own.values()],
    }),
  );
  const title =
    offered.length === 1 && offered[0]?.line && !offered[0].name.includes("__") ? offered[0].name : undefined;
  const lists = offered.length > 1 ? offered : undefined;
  const said = (remarks: Remark[]): SkippedLine[] =>
    remarks.map((remark) => ({ ...remark, reason: say(remark.reason, screenLanguage) }));
  if (words.size > LIMITS.packWords) {
    const message = text("reader.sectionsTooLong", {
      max: LIMITS.packWords,
      sections: offered.length,
      words: words.size,
    });
    return { ...TOO_MANY_WORDS, message, details: { table, lists, skipped: said(skipped), notes: said(notes) } };
  }
  if (words.size === 0) return { ...noWords(skipped), details: { table } };
  return {
    words: Array.from(words.values(), ({ entry }) => entry),
    skipped: said(skipped),
    ...(notes.length > 0 && { notes: said(notes) }),
    table,
    title,
    lists,
  };
}

function noWords(skipped: readonly Remark[]): Refusal {
  const causes = inTurn(
    skipped
      .slice(0, 3)
      .map(({ line, reason, ...row }) => text("reader.lineAndReason", { line, row: excerpt(row.text), reason })),
  );
  return refusal(422, "no-words", causes ? text("reader.nothingPlayable", { causes }) : text("reader.empty"));
}

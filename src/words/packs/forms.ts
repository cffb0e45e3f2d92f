// The ways in which one entry gives several words or spellings: quick(ly), foot/feet, colour OR color.

import { LIMITS } from "../../protocol/limits.ts";
import type { Text } from "../../protocol/text.ts";
import { text } from "../../protocol/text.ts";
import { tidyWord } from "./check.ts";
import { type Entry, excerpt, type Item, skip } from "./entry.ts";
import { isInOtherScript } from "./list/scripts.ts";

/** In capitals among small letters, or in brackets: “trick or treat” is a phrase. */
const OR = /(?<=\p{Ll}.*) OR | OR (?=.*\p{Ll})| \(or (?=[^()]+\)$)/u;

/** What a phrase's pattern leaves open, as in “wait for ~”. */
const PLACEHOLDER = /[~〜～∼]|(?:…|\.{3})(?!$)/g;
/** A word, and then something in brackets of any kind. */
const BRACKETED = /^([^\p{Ps}]+)\p{Ps}([^\p{Ps}\p{Pe}]+)\p{Pe}$/u;
/** Scripts in which brackets after a word give its reading or meaning, and not an ending. */
const HAS_READINGS = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/u;

const leftOut = (part: string): Text => text("reader.leftOut", { part: excerpt(part) });

/** The entry with its word tidied and any placeholder left out, so that its forms are read from what will be kept. */
function tidied(entry: Entry): Entry {
  const [placeholder] = entry.word.match(PLACEHOLDER) ?? [];
  const word = tidyWord(entry.word.replace(PLACEHOLDER, " "));
  return { ...entry, word, ...(placeholder && { note: leftOut(placeholder) }) };
}

/** The entry for a word such as `学校(がっこう)`, whose brackets hold a hint. */
function withBracketedHint(entry: Entry): Entry | undefined {
  const [, word, inside = ""] = BRACKETED.exec(entry.word) ?? [];
  const isHint = word && (HAS_READINGS.test(word) || !entry.word.endsWith(")") || isInOtherScript(word, [inside]));
  if (!isHint) return undefined;
  return entry.hint ? { ...entry, word, note: leftOut(inside) } : { ...entry, word, hint: inside };
}

function formsOf(entry: Entry): Item[] {
  const hinted = withBracketedHint(entry);
  if (hinted) return [hinted];
  const { word } = entry;
  const [, before = "", optional, after = ""] = /^([^()]*)\((\p{L}{1,6})\)([^()]*)$/u.exec(word) ?? [];
  const [, stem, endings] = /^(\p{L}+) ?\([-–](\p{L}+(?:\/\p{L}+)?)\)$/u.exec(word) ?? [];
  let forms = /^[\p{L}\p{M}'’-]+(?: ?\/ ?[\p{L}\p{M}'’–-]+){1,3}$/u.test(word) ? word.split(/ ?\/ ?/) : [word];
  if (optional && /\S$/.test(before) !== /^\S/.test(after)) forms = [before + after, before + optional + after];
  if (stem && endings) forms = ["", ...endings.split("/")].map((ending) => stem + ending);
  const [first = ""] = forms;
  const [aside] = /^\([^()]+\) | \([^()]+\)$/.exec(word) ?? [];
  if (aside && forms.length === 1) return [{ ...entry, word: word.replace(aside, ""), note: leftOut(aside) }];
  return forms.map((form, at) =>
    at > 0 && (/^[-–]/.test(form) || (form.length < 3 && first.length > 3))
      ? skip(entry, text("reader.ending", { word: excerpt(first), form: excerpt(form) }))
      : { ...entry, word: form },
  );
}

/** A line that starts with OR is another spelling of the word above it. */
export function withForms(items: readonly Item[]): Item[] {
  const result: Item[] = [];
  for (const written of items) {
    const item = "reason" in written || written.word.length > 200 ? written : tidied(written);
    const above = result.at(-1);
    if ("reason" in item || item.word.length > 200) result.push(item);
    else if (/^OR \S/.test(item.word) && above && "word" in above) {
      result[result.length - 1] = {
        ...above,
        also: [...(above.also ?? []).slice(0, LIMITS.otherSpellings), item.word.slice(3)],
        hint: above.hint || item.hint,
      };
    } else if (/^OR \S/.test(item.word)) result.push(skip(item, text("reader.noWord")));
    else {
      const [word = "", ...also] = item.word.split(OR);
      result.push(
        ...formsOf({ ...item, word, also: [...(item.also ?? []), ...also.map((other) => other.replace(/\)$/, ""))] }),
      );
    }
  }
  return result;
}

// Whether one entry can be played, and the form in which it is kept.

import { isEnglish, lowerCase } from "../../protocol/languages.ts";
import type { Level } from "../../protocol/levels.ts";
import { LIMITS } from "../../protocol/limits.ts";
import type { PackWord } from "../../protocol/pack.ts";
import type { Text } from "../../protocol/text.ts";
import { text } from "../../protocol/text.ts";
import { isYoung } from "../dictionary.ts";
import { lettersOf } from "../letters.ts";
import { findOrder } from "../orders.ts";
import { hasRudeWord } from "../safety.ts";
import { type Entry, excerpt, inTurn, type Remark, skip } from "./entry.ts";
import { concealWords } from "./giveaway.ts";

const PLAIN = /^[!-~]+(?: [!-~]+)*$/;
// Joiners stay after a letter or a picture outside ASCII: Persian, the Indic scripts and emoji are spelled with them.
const INVISIBLE = /(?<![^\0-\x7f\p{C}\p{Z}\p{P}])[\p{Join_Control}]|(?![\p{Join_Control}\s])[\p{Cf}\p{Cc}]/gu;
const NOT_IN_A_WORD = /[^\p{L}\p{M} '׳\-\p{Join_Control}]/u;
/** The dot of an abbreviation that starts a phrase, as in “Mr. Whiskers”. */
const ABBREVIATION = /^(\p{L}{1,4})\.(?= )/u;
/** More marks than any script puts on one letter. Normalising takes time by the square of their number. */
const TOWER_OF_MARKS = /\p{M}{9}/u;
/** The most UTF-16 units of a word and of a hint that are looked at. Both are far past their limits. */
const LONGEST_WORD = 200;
const LONGEST_HINT = 4 * LIMITS.hintLength;
/** The marks left where UTF-8 was once read as Windows-1252, or the other way round. */
const GARBLED = /\ufffd|[ÃÂ][\u00a1-\u00bf]|â€/i;
const GARBLED_REASON = text("reader.garbled");

function tidied(written: string, longest: number): string {
  const raw = written.trim().slice(0, longest);
  if (PLAIN.test(raw)) return raw;
  const visible = /[\p{Cf}\p{Cc}]/u.test(raw) ? raw.replace(INVISIBLE, "") : raw;
  const text = visible
    .toWellFormed()
    .replace(/\s{2,}|[^\S ]/g, " ")
    .trim();
  return TOWER_OF_MARKS.test(text) ? text : text.normalize();
}

export function tidyWord(raw: string): string {
  return tidied(raw, LONGEST_WORD)
    .replace(/[‘’ʼ`´]/g, "'")
    .replace(/[‐‑־]/g, "-")
    .replace(/^[*_"“„«¿¡]{1,3} ?| ?[*_"”“».,;!?؟。！？।…•†]{1,4}$/g, "")
    .replace(/^'(.+)'$/, "$1");
}

/** The levels overlap at 5 and 7 letters, and the younger level takes those. */
export function levelByLength(letterCount: number): Level {
  if (letterCount <= 5) return "young";
  return letterCount <= 7 ? "middle" : "teen";
}

/** A harmless word of another language can be rude in English, so an English list is asked about its language. */
function rudeReason(reason: Text, language: string | undefined): Text {
  return isEnglish(language) ? text("reader.ifNotEnglish", { reason }) : reason;
}

function whyNotAWord(word: string, language: string | undefined): Text | undefined {
  const max = LIMITS.packWordMaxLetters;
  if (GARBLED.test(word)) return GARBLED_REASON;
  if (TOWER_OF_MARKS.test(word)) return text("reader.tooManyAccents");
  const undotted = word.replace(ABBREVIATION, (dotted, start: string) => (isYoung(start) ? dotted : start));
  const stray = NOT_IN_A_WORD.exec(undotted.replaceAll("l·l", "ll"))?.[0];
  if (stray) return text("reader.strayCharacter", { character: stray });
  if (!/\p{L}/u.test(word)) return text("reader.noWord");
  // The first test stops a few letters from carrying any number of accents or hyphens into a room.
  if (word.length > max * 4 || lettersOf(word, language).length > max) {
    return word.includes(" ") ? text("reader.phraseTooLong", { max }) : text("reader.wordTooLong", { max });
  }

  const isRude = hasRudeWord(`${word} ${word.replace(/[ -]/g, "")}`, language);
  return isRude ? rudeReason(text("reader.rudeWord"), language) : undefined;
}

function whyNotAHint(hint: string, language: string | undefined): Text | undefined {
  if (GARBLED.test(hint)) return GARBLED_REASON;
  if (TOWER_OF_MARKS.test(hint)) return text("reader.tooManyAccentsInHint");
  return hasRudeWord(hint, language) ? rudeReason(text("reader.rudeHint"), language) : undefined;
}

/** A hint within its limit, cut between words if it has spaces. */
function withinLimit(hint: string): string {
  const characters = hint.length > LIMITS.hintLength ? [...hint] : [];
  if (characters.length <= LIMITS.hintLength) return hint;
  const start = characters.slice(0, LIMITS.hintLength).join("");
  const lastSpace = start.lastIndexOf(" ");
  return `${lastSpace > start.length / 2 ? start.slice(0, lastSpace) : characters.slice(0, LIMITS.hintLength - 1).join("")}…`;
}

/** What a word keeps of its hint, and what its owner should be told about that. */
function keptHint(spellings: string[], sentence: string): Pick<PackWord, "hint" | "sentence"> & { note?: Text } {
  const hint = concealWords(spellings, sentence);
  if (hint === sentence) return { hint };
  if (!/[\p{L}\d]/u.test(hint)) return { hint: "", note: text("reader.hintIsTheWord") };
  return { hint, sentence, note: text("reader.hintBlanked") };
}

export function checkEntry(item: Entry, language: string | undefined): { entry: PackWord; note?: Text } | Remark {
  if ((item.also?.length ?? 0) > LIMITS.otherSpellings)
    return skip(item, text("reader.tooManySpellings", { max: LIMITS.otherSpellings }));
  const typed = tidyWord(item.word);
  const inLowerCase = (text: string): string =>
    TOWER_OF_MARKS.test(text) ? text : lowerCase(text, language).normalize();
  const [word = "", ...also] = new Set([typed, ...(item.also ?? []).map(tidyWord)].map(inLowerCase));
  const whole = tidied(item.hint, LONGEST_HINT);
  const given = withinLimit(whole);
  const problem =
    [word, ...also].map((spelling) => whyNotAWord(spelling, language)).find(Boolean) ?? whyNotAHint(given, language);
  if (problem) return skip(item, problem);
  const letters = lettersOf(word, language);
  const hasOrder = findOrder(letters, 0, language) !== null;
  if (!hasOrder && letters.length > 2) return skip(item, text("reader.noFitOrder"));

  const { note: aboutBlank, ...hints } = keptHint([word, ...also], given);
  const tier = item.level ?? levelByLength(letters.length);
  const notes = [
    given !== whole && text("reader.hintCut", { max: LIMITS.hintLength }),
    aboutBlank,
    !hasOrder && text("reader.dictationOnly", { word: excerpt(typed) }),
  ];
  return {
    entry: { word, ...hints, tier, ...(typed !== word && { typed }), ...(also.length > 0 && { also }) },
    note: inTurn(notes.flatMap((note) => note || [])),
  };
}

import { LIMITS } from "../protocol/limits.ts";
import { type Refusal, refusal } from "../protocol/refusal.ts";
import { text } from "../protocol/text.ts";
import { isRudeName } from "./rude-names.ts";

export interface CheckedName {
  /** As typed, less stray spacing and anything that could disturb the text around it. */
  readonly name: string;
  /** Equal for names that must not coexist. */
  readonly key: string;
}

const PRINTABLE_ASCII = /^[ -~]*$/;
/** Control characters, halves of surrogate pairs, and marks that would reverse the text beside the name. */
const DISRUPTIVE = /[\p{Cc}\p{Cs}\p{Bidi_Control}\ufff9-\ufffc]/gu;
/** Joiners stay in the shown name, as emoji and Persian need them. The blank Braille cell is a well-known fake space. */
const INVISIBLE = /[\s\p{Default_Ignorable_Code_Point}\u2800]/gu;
const VISIBLE = /[^\p{M}\p{Cf}]/u;
/** No script puts this many marks on a letter; more would spill over the names around it. */
const TOWER_OF_MARKS = /\p{M}{6}/u;
/** Single characters as wide as several words: the basmala, long dashes, a Javanese flourish, and cuneiform. */
const VERY_WIDE = /[\ufdfd\u2e3a\u2e3b\ua9c5\u{12000}-\u{1254f}]/gu;
/** An emoji such as a family, which joins four pictures at most. */
const JOINED_EMOJI = /\p{ExtPict}\p{EMod}?\ufe0f?(?:\u200d\p{ExtPict}\p{EMod}?\ufe0f?){1,3}/gu;
/** An Indic letter with its vowel sign is one grapheme, and takes the room of two. */
const MOST_SIGNS_EACH = 2;
/** The longest emoji take 15 code units. This bounds what is stored, since one grapheme can be any size. */
const MOST_UNITS_EACH = 15;

const EMPTY = refusal(422, "bad-name", text("name.empty"));
const TOO_TALL = refusal(422, "bad-name", text("name.tooManyAccents"));
export const RUDE_NAME = refusal(422, "rude-name", text("name.rude"));

export function checkName(raw: string, longest: number = LIMITS.nameLength): CheckedName | Refusal {
  const name = tidied(raw);
  if (isTooLong(name, longest)) return refusal(422, "bad-name", text("name.tooLong", { longest }));
  const key = keyOfName(name);
  if (!VISIBLE.test(key)) return EMPTY;
  if (TOWER_OF_MARKS.test(key)) return TOO_TALL;
  return isRudeName(name) ? RUDE_NAME : { name, key };
}

function tidied(raw: string): string {
  const onOneLine = raw.replaceAll("\ufeff", "").replace(/\s/g, " ");
  return onOneLine.replace(DISRUPTIVE, "").replace(/ +/g, " ").trim();
}

/** The signs that take room along a line. One grapheme can chain any number of them. */
function signCount(name: string): number {
  return [...name.replace(JOINED_EMOJI, "e").replace(/[\p{Mn}\p{Cf}]/gu, "")].length;
}

function isTooLong(typed: string, longest: number): boolean {
  const name = typed.replace(VERY_WIDE, "wide sign.");
  // Intl.Segmenter is slow to start, so only a long name outside ASCII pays for it.
  if (name.length <= longest) return false;
  if (name.length > longest * MOST_UNITS_EACH || PRINTABLE_ASCII.test(name)) return true;
  const mostSigns = longest * MOST_SIGNS_EACH;
  if (name.length > mostSigns && signCount(name) > mostSigns) return true;
  const graphemes = [...new Intl.Segmenter().segment(name)];
  return graphemes.length > longest || graphemes.some(({ segment }) => segment.length > MOST_UNITS_EACH);
}

export function keyOfName(name: string): string {
  // Phones type a curly apostrophe where keyboards type a straight one.
  const visible = name.normalize("NFKD").replace(INVISIBLE, "").replace(/[‘’ʼ]/g, "'");
  // Passing through capitals folds ß with ss and ς with σ; Turkish İ leaves a dot behind.
  return visible.toLowerCase().toUpperCase().toLowerCase().replaceAll("i\u0307", "i").normalize("NFC");
}

// Blanking a word where its hint spells it out. The hint as written is kept too, so that it can be said whole.
import type { PackWord } from "../../protocol/pack.ts";
import { isFamiliar, isWord } from "../dictionary.ts";

const BLANK = "___";
const GAPS = /[ '’.·-]/g;
const TOKEN = /[\p{L}\p{M}]+/gu;
/** Scripts written without spaces, in which a run of letters is a whole sentence. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;
/** One short syllable doubles its last letter before an ending, so “cared” is no form of “car”. */
const DOUBLES = /^[^aeiou]*[aeiou][^aeiouwxy]$/;
const DERIVING = /^(?:e?r|e?st|ly|y|ful|less|ness|ment|able|ish|ous)s?$/;

/** Irregular forms that begin with their word. Model-labelled, as is the next. */
const IRREGULAR =
  `be-en beat-en blow-n burn-t child-ren deal-t draw-n dream-t drive-n eat-en fall-en give-n grow-n hear-d
  know-n learn-t mean-t ox-en rise-n see-n sew-n shake-n show-n take-n throw-n`.split(/\s+/);
/** Words that only look like another with an ending. */
const UNRELATED =
  `bee-r broth-er corn-er cent-er ear-ring even-ing fee-d flow-er fore-st her-ring mast-er moth-er new-s numb-er
  part-y see-d should-er show-er wee-d wick-ed`.split(/\s+/);

/** In lower case and without accents. */
export function folded(text: string): string {
  const lower = text.toLowerCase();
  return /^[ -~]*$/.test(lower)
    ? lower
    : lower
        .normalize("NFD")
        .replace(/[\u0300-\u036f\u05b0-\u05bd\u064b-\u0652]/g, "")
        .replaceAll("ı", "i");
}

function isFormOf(text: string, word: string): boolean {
  if (!text.startsWith(word)) return false;
  const ending = text.slice(word.length);
  if (ending === "" || IRREGULAR.includes(`${word}-${ending}`)) return true;
  if (word.length < 3) return false;
  if (ending === "s" || (ending === "es" && /(?:[sxzo]|[cs]h)$/.test(word))) return true;
  if (ending === `${word.at(-1)}ed` || ending === `${word.at(-1)}ing`) return true;
  return !DOUBLES.test(word) && (ending === "ing" || ending === (word.endsWith("e") ? "d" : "ed"));
}

/** A token with the word blanked, if it is built on the word, as “snowman” is on “snow” and “heart” is not on “hear”. */
function withPartBlanked(token: string, word: string, blank: string): string | undefined {
  const text = folded(token);
  // Three letters turn up inside other words by chance: “ice” in “nice”.
  if (word.length < 4 || !text.includes(word)) return undefined;
  // Other languages' endings and compounds are not known here, so the whole token goes.
  if (!isWord(text) || text.length !== token.length) return blank;
  const ending = text.slice(word.length);
  if (text.startsWith(word) && (DERIVING.test(ending) || isFamiliar(ending))) return blank + token.slice(word.length);
  const start = text.slice(0, -word.length);
  return text.endsWith(word) && (start === "un" || isFamiliar(start))
    ? token.slice(0, -word.length) + blank
    : undefined;
}

/** Blanks a word and its forms in a hint, as teachers' example sentences need: “We ___ down the hill”. */
export function concealWord(word: string, hint: string, blank = BLANK): string {
  const answer = folded(word).replace(GAPS, "");
  if (!folded(hint).replace(GAPS, "").includes(answer)) return hint;
  if (UNSPACED.test(word)) return hint.replaceAll(word, blank);

  const tokens = [...hint.matchAll(TOKEN)];
  const spellings = tokens.map((token) => folded(token[0]));
  let concealed = "";
  let copiedTo = 0;
  for (const [first, token] of tokens.entries()) {
    const own = spellings[first] ?? "";
    if (token.index < copiedTo || UNRELATED.includes(`${answer}-${own.replace(answer, "")}`)) continue;
    // A phrase runs over several tokens, and so may a word: “candy-cane”, “ginger bread”.
    let last = first;
    let run = own;
    while (run !== answer && answer.startsWith(run) && last + 1 < tokens.length) run += spellings[++last];
    const isForm = isFormOf(run, answer);
    const shown = isForm ? blank : withPartBlanked(token[0], answer, blank);
    const lastToken = isForm ? tokens[last] : token;
    if (!lastToken || shown === undefined) continue;
    concealed += hint.slice(copiedTo, token.index) + shown;
    copiedTo = lastToken.index + lastToken[0].length;
  }
  return concealed + hint.slice(copiedTo);
}

/** Blanks each of several words in a hint. */
export function concealWords(words: readonly string[], hint: string, blank = BLANK): string {
  const letters = folded(hint).replace(GAPS, "");
  const present = words.filter((word) => letters.includes(folded(word).replace(GAPS, "")));
  return present.reduce((text, word) => concealWord(word, text, blank), hint);
}

/** A word's hint as a player may see it. Each of the word's spellings is blanked. */
export function shownHint({ word, also = [], hint }: Pick<PackWord, "word" | "also" | "hint">): string {
  return concealWords([word, ...also], hint);
}

/** Whether a hint is this sentence with blanks in it. */
export function isBlankedFrom(hint: string, sentence: string): boolean {
  const parts = hint.split(BLANK);
  let at = 0;
  for (const part of parts) {
    at = sentence.indexOf(part, at);
    if (at < 0) return false;
    at += part.length;
  }
  return parts.length > 1 && sentence.startsWith(parts[0] ?? "") && sentence.endsWith(parts.at(-1) ?? "");
}

// A list's text as lines, and what a line looks like.
import { ENGLISH, isEnglish } from "../../../protocol/languages.ts";
import { isWord } from "../../dictionary.ts";
import { type Line, MAX_LINES, type Row } from "../entry.ts";

/** What may stand before an entry, in any script: `1.`, `1、`, `(१)`, `①`, `一、`, `a)`, a dash, a bullet, or a box to tick. */
const MARKERS = [
  /\p{Ps}?#?\p{Nd}{1,4}(?:[.:．：、\p{Pe}]{1,2}| ?[-–—](?= )|(?=\s))/u,
  /[\p{No}\p{Nl}](?<!〇)[.．、]?/u,
  /[一二三四五六七八九十]{1,3}、(?=[^、一二三四五六七八九十][^、]*$)/u,
  /\(?[a-z][.)](?=\s)/,
  /[-–—*+>](?=\s|\p{L})/u,
  /[•·・◦▪■□●○‣⁃☐☑✓✔★→➢§\uf000-\uf0ff]/,
];
const MARKER = new RegExp(`^(?:${MARKERS.map(({ source }) => source).join("|")})\\s*(?:\\[[ x]?\\]\\s*)?`, "iu");
/** A bare hyphen joins words, so it needs a space on one side at least. */
export const HINT_SEPARATOR = /\s[-=]{1,2}>?\s?|-{1,2}\s|--|(?<!\()[–—]|[:：=＝→]|\s\((?![-–]|or )(?=[^(]*\)\.?$)/;
const QUOTED_CELL = /(?<=^|[\t,;|])"(?:[^"]|"")*"(?=[\t,;|]|$)/gm;
/** Word's hollow bullet is pasted as an o, which in Portuguese is an article. */
const HOLLOW_BULLET = /^ {0,9}o\s+(?=(\p{L}+))/u;
const ALIGNED = /^[\p{L}\p{M}'’ -]{1,30}?[\p{L}\p{M}] {2,}[\p{L}\d]/u;

export const unmarked = (text: string): string => text.trim().replace(MARKER, "");
export const isMarked = (text: string): boolean => MARKER.test(text);
export const filled = ({ cells }: Row): string[] => cells.map((cell) => cell.trim()).filter(Boolean);
export const widthOf = ({ cells }: Row): number => cells.findLastIndex((cell) => cell.trim() !== "") + 1;
/** Reads as a hint, rather than as a word or a short phrase. */
export const isSentence = (text: string): boolean =>
  text.length > (/^\p{Lu}\S* \p{Ll}/u.test(text) ? 18 : 26) || /^(?:an?|it|you|not|to) |\S \S+ \S/i.test(text);
export const share = <T>(all: readonly T[], test: (one: T) => unknown): number => all.filter(test).length / all.length;

/** The lines that hold more than separators and rules, up to one too many. A quoted cell may span several. */
export function linesOf(text: string, language = ENGLISH): Line[] {
  const lines: Line[] = [];
  let line = 1;
  for (const written of text.replace(QUOTED_CELL, (cell) => cell.replaceAll("\n", "\v")).split("\n")) {
    if (/[^\s,;|:"=_*#+`\-–—]/.test(written) && lines.length <= MAX_LINES) lines.push({ line, text: written });
    line += written.split("\v").length;
  }
  const afterO = lines.flatMap(({ text }) => HOLLOW_BULLET.exec(text)?.[1]?.toLowerCase() ?? []);
  const isBullet = isEnglish(language) ? share(afterO, isWord) > 0.5 : afterO[1] && !/^(?:pt|gl|ro)/.test(language);
  const isAligned = share(lines.slice(0, 40), ({ text }) => ALIGNED.test(unmarked(text)) || /: _+$/.test(text)) > 0.6;
  for (const each of lines) {
    if (isBullet) each.text = each.text.replace(HOLLOW_BULLET, "• ");
    if (isAligned) each.text = each.text.replace(/(?<=[^\s\d.)•*-]|\p{L}[.)]) {2,}/gu, "\t");
    // The comma in “equip (–ped, –ment)” is no separator.
    each.text = each.text.replaceAll("\v", " ").replace(/(?<=\([-–]\p{L}{1,9}), ?[-–]/gu, "/");
  }
  return lines;
}

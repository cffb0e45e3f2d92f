// The lines that say what the others are: titles, weeks, and levels such as “Easy:”.
import type { Level } from "../../../protocol/levels.ts";
import type { Line } from "../entry.ts";
import { levelOf } from "./levels.ts";
import { HINT_SEPARATOR, isMarked, isSentence, share } from "./lines.ts";
import { isInOtherScript, pairByScript } from "./scripts.ts";

const TITLE_WORD =
  /\b(?:words|list|spellings?|vocab(?:ulary)?|week|unit|lesson|homework|grade)\b|\b(?:class|pack)$|\b(?:class|pack|year|term) \d/i;
const WEEK = /^[#*[\s]*(?:term \d\W+)?(?:week|unit|lesson|list|set|chapter|day|semana|semaine|woche) ?#?\d/i;
/** A Chinese or Japanese ordinal, such as “第一天”, the first day. */
const ORDINAL = /^第[\p{N}\p{sc=Han}]{2,6}$/u;
const HEADING = /^(?:#+(?![\d\t,;|#])|\/\/|\[[^\]]*\]$)/;
/** A worksheet's “Name: ____”, which may stand anywhere on it. */
const BLANK_TO_FILL = /^(?:name|date|score|signed)\b.{0,3}__[\s_/\d]*(?:$|(?:name|date|score)\b.{0,3}__)/i;
/** That, or an export's “Saved, 2026-12-01”. */
const FORM_FIELD = /^(?:name|date)\b.{0,3}__|^[^\t,;|:]{1,40}[\t,;|:] ?\d{1,4}[-/.]\d\d?[-/.]\d{1,4}$/i;

/** A spreadsheet pads a lone cell with separators. */
const bare = (line?: Line): string => line?.text.replace(/^["\s,;|]{1,20}|["\s,;|]{1,40}$/g, "") ?? "";
const isSplit = (text: string): boolean =>
  /[\t,;|]/.test(text) || HINT_SEPARATOR.test(text) || pairByScript(text) !== undefined;
const levelIn = (label: string): Level | undefined =>
  /^\d+$/.test(label) ? undefined : levelOf(label.replace(/^[#[*\s]+|\b(?:words|level)\b|[\]*:]/gi, ""));

/** The label of a line such as “Easy: cat, dog” or “This week's words: cat, dog”. */
function labelOf(text: string): string | undefined {
  const [, label = "", list = ""] = /^([^:：,#\t;|]{1,60}?)(?:[:：]| [-–—] )([^:：]+)$/.exec(text) ?? [];
  if (!TITLE_WORD.test(label) && !WEEK.test(label) && !ORDINAL.test(label) && !levelIn(label)) return undefined;
  const words = list.trim().split(/[,;]/.test(list) || !/words|spellings/i.test(label) ? /[,;、，]/ : " ");
  return words.length > 1 && share(words, (word) => isSentence(word.trim())) < 1 / 3 ? label : undefined;
}

/** Whether the first of these lines stands apart from the rest, as a title does. */
function startsWithTitle([first, ...rest]: readonly Line[]): boolean {
  const [text, next] = [bare(first), bare(rest[0])];
  if (!first || !next || isMarked(text) || labelOf(text)) return false;
  const [start = ""] = text.split(/[\t,;|](?! ?(?:hint|clue|def|sent|mean))/i, 1)[0]?.split(HINT_SEPARATOR, 1) ?? [];
  if (FORM_FIELD.test(text) || (/\S \S/.test(start) && !isSplit(start) && TITLE_WORD.test(start))) return true;
  if (isSplit(text)) return false;
  if (
    rest[1] &&
    isInOtherScript(
      text,
      rest.slice(0, 50).map((line) => bare(line)),
    )
  )
    return true;
  if (
    /^(?:words?|spellings?|vocab(?:ulary)?)$/i.test(text) &&
    rest.some((line) => /\W /.test(line.text) || isSplit(bare(line)))
  )
    return true;
  if (rest[1] && rest.every((line) => isMarked(bare(line)))) return true;
  const standsApart = rest[0]?.line !== first.line + 1 && rest[1]?.line === (rest[0]?.line ?? 0) + 1;
  const isUnlikeNext = standsApart && (text.includes(" ") || /^\p{Ll}/u.test(next) || isSplit(next));
  return /^\p{Lu}/u.test(text) && (isUnlikeNext || (isSentence(text) && rest.every((line) => isSplit(bare(line)))));
}

/** Sets titles and notes aside, and gives each remaining line the level and the section that it is under. */
export function withoutHeadings(all: readonly Line[]): { lines: Line[]; titles: Line[] } {
  const titleCount = [0, 1, 2, 3, 4].find((count) => !startsWithTitle(all.slice(count))) ?? 5;
  const isNumbered =
    share(
      all.filter(({ text }) => !HEADING.test(text)),
      (line) => isMarked(bare(line)),
    ) >=
    2 / 3;
  const hasWeeks = all.some((line) => WEEK.test(bare(line)));
  // “Easy” alone may be a word to spell. It heads a section only if the list starts that way and does it again.
  const bands = all.filter(
    (line, at) => (at === titleCount || all[at - 1]?.line !== line.line - 1) && levelIn(bare(line)),
  );
  const isBand = new Set(bands);
  const hasBands = bands.length > 1 && bands.length <= all.length / 2 && bands[0] === all[titleCount];
  // “Hard: solid, firm” is a word and its hint, unless every colon or dash in the list follows a label.
  const hasLabels = all.every(
    (line) => HEADING.test(line.text) || !/[:：].| [-–—] /.test(line.text) || labelOf(bare(line)),
  );
  const found = { lines: [] as Line[], titles: [] as Line[] };
  let under: Pick<Line, "level" | "section"> = {};
  for (const [at, line] of all.entries()) {
    const text = bare(line);
    const label = hasLabels ? labelOf(text) : undefined;
    const opens = WEEK.test(text) ? !/[\t,;|]/.test(text) : /^[^\t,;|:：]*[:：]\**$/.test(text) && !isMarked(text);
    if (label || opens || HEADING.test(text) || at < titleCount || (hasBands && isBand.has(line))) {
      const name = { line: line.line, text: (label ?? text).replace(/^[#/[*\s]+|[#\]*:：\s]{1,9}$/g, "") };
      const level = levelIn(name.text);
      under = { level, section: level || (hasWeeks && !WEEK.test(text)) ? under.section : name };
      if (label)
        found.lines.push({ ...line, ...under, text: text.slice(label.length).replace(/^\s*[:：\-–—]\**/, "") });
      else if (!level) found.titles.push(line);
    } else {
      const isNote = TITLE_WORD.test(text) || (isSentence(text) && !HINT_SEPARATOR.test(text));
      const isAside = BLANK_TO_FILL.test(text) || (isNumbered && isNote && !isMarked(text) && !/[\t;|]/.test(text));
      found[isAside ? "titles" : "lines"].push({ ...line, ...under });
    }
  }
  return found;
}

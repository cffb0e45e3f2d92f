// Reads a list's text into rows and columns, and those into entries.

import { LIMITS } from "../../../protocol/limits.ts";
import type { Layout, ReadingChoices } from "../../../protocol/pack.ts";
import { type Refusal, refusal } from "../../../protocol/refusal.ts";
import type { Text } from "../../../protocol/text.ts";
import { text } from "../../../protocol/text.ts";
import { excerpt, type Item, MAX_LINES, type Reading, type Row, shortened, skip, TOO_MANY_WORDS } from "../entry.ts";
import { ankiRows, withoutEntities } from "./anki.ts";
import { type Rows, rowsOf, typedCells } from "./cells.ts";
import { byContents, byHeadings, type Column, type Guess, isHeader, languageIn, roleOf } from "./columns.ts";
import { withoutHeadings } from "./headings.ts";
import { levelOf, levelReader, whyNoLevel } from "./levels.ts";
import { filled, linesOf, unmarked, widthOf } from "./lines.ts";

const TITLE = text("reader.title");
const OPEN_QUOTE = text("reader.openQuote");
const TWO_WORDS = text("reader.twoWords");

const NO_VALUE = /^(?:[-–—?]?|n\/a|none|null|any|all)$/i;

/** Exports put an apostrophe before a cell that a spreadsheet would run as a formula. */
const cellAt = (row: Row | undefined, at: number): string =>
  row?.cells[at - 1]?.trim().replace(/^'(?='*[=+\-@])/, "") ?? "";

const numbersTo = (width: number): number[] => [...Array(Math.min(width, LIMITS.listColumns) + 1).keys()].slice(1);

export function readList(content: string, choices: ReadingChoices): Reading | Refusal {
  // Excel's “sep=;” line says nothing that the rows don't show.
  const all = linesOf(withoutEntities(content).replace(/^"?sep=.{1,2}$/im, ""), choices.language);
  if (all.length > MAX_LINES || all.some(({ text }) => text.split(/[\t;|,]/).length > MAX_LINES)) return TOO_MANY_WORDS;
  const anki = ankiRows(all);
  const { lines, titles } = withoutHeadings(anki ? [] : all);
  const { rows, delimiter, isPairs = false }: Rows = anki ? { rows: anki, delimiter: "\t" } : rowsOf(lines);
  if (rows.length > MAX_LINES) return TOO_MANY_WORDS;

  const first = Math.max(0, delimiter ? rows.findIndex((row) => filled(row).length > 1) : 0);
  const plain = rows.slice(0, 20).findIndex((row, at) => isHeader(row, rows.slice(at + 1), at === first, !delimiter));
  const headerAt = choices.header === false ? -1 : choices.header && plain < 0 ? first : plain;
  const header = rows[headerAt];
  // Tables that were joined or printed repeat their headings.
  const headings = header && `${filled(header)}`;
  const body = rows.slice(headerAt + 1).filter((row) => !headings || `${filled(row)}` !== headings);
  const { columns, width } = columnsOf(header, body, delimiter);
  let guess: Guess = { word: columns[0], hints: columns, level: anki ? undefined : columns[2] };
  if (delimiter && header) guess = byHeadings(columns, choices.language);
  else if (delimiter && !anki) guess = byContents(columns, body, isPairs);

  const layout = { ...chosenColumns(guess, choices), header: header !== undefined };
  const numbers = numbersTo(width);
  const shown = [...(header ? [header] : []), ...body.slice(0, 5)];
  const preview = shown.map((row) => numbers.map((at) => shortened(cellAt(row, at), 60)));
  const table = { ...layout, rows: preview, language: languageIn(cellAt(header, layout.wordColumn)) };
  const example = header ?? rows[first] ?? { line: 1, text: "" };
  const used = [layout.wordColumn, layout.hintColumn, layout.levelColumn].filter(Boolean);
  let items = layout.wordColumn ? entriesOf(body, header, layout, width, delimiter) : body.flatMap(wordsIn);
  if (new Set(used).size < used.length || Math.max(...used) > width || (used[0] && !layout.wordColumn)) {
    items = text("reader.badColumns", { last: width });
  }
  if (guess.doubt && choices.wordColumn === undefined) {
    const doubt = text(`reader.doubt.${guess.doubt}`, { line: example.line, row: excerpt(example.text) });
    items = text("reader.pickColumns", { doubt });
  }
  if (!Array.isArray(items)) return { ...refusal(422, "ambiguous-list", items), details: { table } };

  const unused = columns.filter(({ at, cells }) => used[0] && !used.includes(at) && /\p{L}/u.test(`${cells}`));
  const notes = unused.map(({ at, heading }) =>
    heading
      ? text("reader.unusedColumn", { heading: excerpt(heading) })
      : text("reader.unusedColumnNumber", { number: at }),
  );
  const isUnsure = header && !choices.header && (width === 1 || used.some((at) => !roleOf(cellAt(header, at))));
  if (isUnsure) notes.push(text("reader.takenAsHeadings", { row: excerpt(header.text) }));
  const isGrid = body.length > 1 && body.every((row) => widthOf(row) === width);
  if (!used[0] && isGrid) notes.push(text("reader.everyCellRead"));
  if (width === 1 && !header && choices.header === undefined && titles.length === 0 && startsLikeTitle(body))
    notes.push(text("reader.maybeTitle", { word: excerpt(example.text) }));
  const skipped = [...titles, ...rows.slice(0, Math.max(0, headerAt))].map((line) => skip(line, TITLE));
  return {
    items: [...skipped, ...items].sort((a, b) => a.line - b.line),
    notes: notes.map((note) => skip(example, note)),
    table,
  };
}

/** Whether only the first of several plain words has a capital. It could be “Animals”, or “February”. */
function startsLikeTitle([first, ...rest]: readonly Row[]): boolean {
  return (
    /^\p{Lu}\p{Ll}/u.test(first?.text ?? "") &&
    rest.length > 1 &&
    rest.every(({ text, line }) => line !== first?.line && /^\p{Ll}/u.test(text))
  );
}

/** Commas inside hints make some rows longer, so a table with no headings is as wide as its shortest full row. */
function columnsOf(
  header: Row | undefined,
  body: readonly Row[],
  delimiter = "",
): { columns: Column[]; width: number } {
  const split = delimiter ? body.filter((row) => filled(row).length > 1) : [];
  const levelled = split.filter((row) => levelOf(cellAt(row, widthOf(row))));
  const lengths = (levelled[0] ? levelled : split).map(({ cells }) => cells.length);
  const usual = lengths[0] && /[,;]/.test(delimiter) ? Math.min(...lengths) : Math.max(1, ...body.map(widthOf));
  const width = header && delimiter ? header.cells.length : usual;
  const regular = body.filter((row) => widthOf(row) <= width && (header || !split[0] || filled(row)[1]));
  const columns = numbersTo(width)
    .map((at) => ({ at, heading: cellAt(header, at), cells: regular.map((row) => cellAt(row, at)).filter(Boolean) }))
    .filter(({ heading, cells }) => heading || cells[0]);
  return { columns, width };
}

/** A guess gives way where the owner has chosen its column for something else. */
function chosenColumns({ word, hints, level }: Guess, choices: ReadingChoices): Omit<Layout, "header"> {
  const { wordColumn = word?.at ?? 0 } = choices;
  const isFree = (at: number, other?: number): boolean => wordColumn > 0 && at !== wordColumn && at !== other;
  const { hintColumn = hints.find(({ at }) => isFree(at, choices.levelColumn))?.at ?? 0 } = choices;
  const { levelColumn = level && isFree(level.at, hintColumn) ? level.at : 0 } = choices;
  return { wordColumn, hintColumn, levelColumn };
}

function entriesOf(body: Row[], header: Row | undefined, layout: Layout, width: number, delimiter = ""): Item[] | Text {
  const { wordColumn, hintColumn, levelColumn } = layout;
  const spillOf = (row: Row): number => (/[,;]/.test(delimiter) ? widthOf(row) - width : 0);
  // A hint typed with commas and no quotes spills into further cells. This gathers it back.
  const rows = body.map((row) => {
    const pieces = hintColumn && spillOf(row) > 0 ? row.cells.slice(hintColumn - 1, hintColumn + spillOf(row)) : [];
    return pieces[1]
      ? { ...row, cells: row.cells.toSpliced(hintColumn - 1, pieces.length, pieces.join(delimiter)) }
      : row;
  });
  const levels = rows.map((row) => ({ ...row, text: cellAt(row, levelColumn) }));
  const readLevel = levelReader(levels, cellAt(header, levelColumn));
  if (typeof readLevel !== "function") return readLevel;
  return rows.map((row) => {
    const [word = "", hint = "", level = ""] = [wordColumn, hintColumn, levelColumn].map((at) => cellAt(row, at));
    if (row.hasOpenQuote) return skip(row, OPEN_QUOTE);
    if (spillOf(row) > 0) return skip(row, text("reader.tooManyCells"));
    if (!readLevel(level) && !NO_VALUE.test(level)) return skip(row, whyNoLevel(level));
    return { ...row, word: unmarked(word), hint, level: readLevel(level) ?? row.level };
  });
}

/** Reads a row in which every cell is a word. */
function wordsIn(row: Row): Item[] {
  if (row.hasOpenQuote) return [skip(row, OPEN_QUOTE)];
  return filled(row).map((text, at, cells) => {
    const isLast = at > 0 && at === cells.length - 1;
    const [word = "", hint = ""] = typedCells(isLast ? text.replace(/^(?:and|&) /, "") : text);
    return isLast && /^\S+ (?:and|&) \S/.test(text) ? skip({ ...row, text }, TWO_WORDS) : { ...row, text, word, hint };
  });
}

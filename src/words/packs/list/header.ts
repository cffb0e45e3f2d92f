import type { SkippedLine } from "../../../protocol/pack.ts";
import type { Refusal } from "../../../protocol/refusal.ts";
import { ambiguous, type Line, quoted, skip } from "../entry.ts";
import { folded } from "../giveaway.ts";
import { DELIMITERS, filledCells, type Row, rowOf } from "./rows.ts";
import { isSentence } from "./shapes.ts";
import type { Columns } from "./table.ts";

type Role = "word" | "hint" | "band" | "numbering";

/** Where a table has two columns for one role, the earlier pattern wins. */
const HEADINGS: readonly [Role, RegExp][] = [
  ["word", /^(?:the|our|my|spelling|target|vocab(?:ulary)?|key|secret)?(?:word|phrase)s?(?:list|(?:or)?phrases?)?$/],
  ["word", /^(?:answer|term|item|spelling|vocab(?:ulary)?|solution|palabra|mot|wort|woord|parola)s?$/],
  ["hint", /^(?:the|word)?(?:hint|clue){1,2}s?(?:text)?$/],
  ["hint", /^(?:definition|def|meaning|description|question|prompt|pista|indice|hinweis|tipp?)s?$/],
  ["hint", /^(?:example|(?:example|sample)?sentence|translation)s?$/],
  ["band", /^(?:age)?(?:tier|band)s?$/],
  ["band", /^(?:(?:min|for)?ages?(?:group|range|level|(?:in)?years)?|edad|alter)$/],
  ["band", /^(?:difficulty(?:level)?|level|nivel|niveau)$/],
  ["band", /^(?:grade(?:level)?|year(?:group)?)$/],
  ["numbering", /^(?:no|nr|num|number|id|index|n|)$/],
];
const MAX_TITLE_LINES = 20;
const FIX = "Name the columns Word, Hint and Band.";

function headingIndex(cell: string): number {
  if (cell.length > 40) return -1;
  const name = folded(cell).replace(/\(.*\)|[^\p{L}]/gu, "");
  return HEADINGS.findIndex(([, pattern]) => pattern.test(name));
}

export function roleOf(cell: string): Role | undefined {
  return HEADINGS[headingIndex(cell)]?.[0];
}

/** The header row, under any title rows, and the separator that it shows. */
export function findHeader(lines: readonly Line[]): { header: Row; delimiter: string } | undefined {
  let isFirstRow = true;
  for (const line of lines.slice(0, MAX_TITLE_LINES)) {
    const rows = DELIMITERS.map((delimiter) => ({ header: rowOf(line, delimiter), delimiter }));
    const split = rows.filter(({ header }) => filledCells(header).length > 1);
    const found = split.find(({ header }) => isHeader(filledCells(header), isFirstRow));
    // With nothing under it, a line is a run of words unless every cell is a heading.
    if (found && (line !== lines.at(-1) || filledCells(found.header).every(roleOf))) return found;
    isFirstRow &&= split.length === 0;
  }
  return undefined;
}

/** “Word” and “clue” are also words to play, so one known heading is weak evidence. */
function isHeader(cells: readonly string[], isFirstRow: boolean): boolean {
  const roles = new Set(cells.map(roleOf).filter((role) => role !== undefined && role !== "numbering"));
  const others = cells.filter((cell) => roleOf(cell) === undefined);
  if (roles.size > 1) return roles.has("word") || !others.some(isSentence);
  return (
    roles.size === 1 && !roles.has("band") && isFirstRow && !others.some((cell) => isSentence(cell) || /\d/.test(cell))
  );
}

export function columnsNamedBy(header: Row): { columns: Columns; notes: SkippedLine[] } | Refusal {
  const named = header.cells.map((cell, at) => ({
    at,
    name: cell.trim(),
    role: roleOf(cell),
    rank: headingIndex(cell),
  }));
  const withRole = (role: Role | undefined): typeof named =>
    named.filter((column) => column.role === role).sort((a, b) => a.rank - b.rank);
  const [word, rival] = withRole("word").length > 0 ? withRole("word") : withRole(undefined);
  if (!word) return ambiguous(`The headings on line ${header.line} have no column for the words. ${FIX}`);
  if (rival?.rank === word.rank) {
    const both = `${quoted(word.name)} and ${quoted(rival.name)}`;
    return ambiguous(`On line ${header.line}, ${both} could both be the column of words. Name just one of them Word.`);
  }
  const [hint] = withRole("hint");
  const [band] = withRole("band");
  const notes = named
    .filter((column) => column.role !== "numbering" && ![word, hint, band].includes(column))
    .slice(0, 10)
    .map(({ name }) => skip(header, `The column ${quoted(name)} was not used. Only Word, Hint and Band are.`));
  return {
    columns: { word: word.at, hint: hint?.at, band: band?.at, bandHeading: band?.name ?? "", width: named.length },
    notes,
  };
}

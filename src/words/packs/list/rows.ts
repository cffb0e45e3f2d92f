import Papa from "papaparse";
import type { Line } from "../entry.ts";
import { isBlank } from "./shapes.ts";

export interface Row extends Line {
  /** As written, spaces included, so that a hint which was split at its own commas can be joined again. */
  cells: string[];
  hasOpenQuote?: boolean;
}

export const DELIMITERS = ["\t", ";", "|", ","] as const;

function parse(text: string, delimiter: string): string[][] | undefined {
  // People type a space after a separator, which would hide the opening quote from a CSV parser.
  const tight = text.includes(`${delimiter} "`)
    ? text.replace(/"[^"]*"|(?<=[\t;|,]) +(?=")/g, (found) => found.trim())
    : text;
  const { data, errors } = Papa.parse<string[]>(tight, { delimiter, newline: "\n" });
  return errors.length === 0 ? data : undefined;
}

export function rowOf({ line, text }: Line, delimiter: string): Row {
  const cells = text.includes('"') ? parse(text, delimiter)?.[0] : text.split(delimiter);
  if (cells) return { line, text, cells };
  // Quotes that pair up are part of the text, as in: "Ho ho ho," he says.
  return { line, text, cells: text.split(delimiter), hasOpenQuote: text.split('"').length % 2 === 0 };
}

/** The rows that hold something. A quoted cell may span lines, but a stray quote spoils only its own. */
export function rowsOf(text: string, delimiter: string): Row[] {
  const lines = text.split("\n");
  const records = parse(text, delimiter);
  if (!records) return lines.flatMap((text, at) => (isBlank(text) ? [] : rowOf({ line: at + 1, text }, delimiter)));
  const rows: Row[] = [];
  let at = 0;
  for (const cells of records) {
    const height = cells.reduce((sum, cell) => sum + (cell.includes("\n") ? cell.split("\n").length - 1 : 0), 1);
    const written = lines.slice(at, at + height).join(" ");
    if (!isBlank(written)) rows.push({ line: at + 1, text: written, cells });
    at += height;
  }
  return rows;
}

export function cellAt(row: Row, column: number | undefined): string {
  return column === undefined ? "" : (row.cells[column]?.trim() ?? "");
}

export function filledCells(row: Row): string[] {
  return row.cells.map((cell) => cell.trim()).filter((cell) => cell !== "");
}

/** How many cells there are, up to the last that holds something. */
export function widthOf(row: Row): number {
  return row.cells.findLastIndex((cell) => cell.trim() !== "") + 1;
}

import type { Refusal } from "../../../protocol/refusal.ts";
import { ambiguous, quoted } from "../entry.ts";
import { bandOf } from "./bands.ts";
import { cellAt, filledCells, type Row, widthOf } from "./rows.ts";
import { isMarked, isSentence, share, unmarked } from "./shapes.ts";
import type { Columns } from "./table.ts";

interface Column {
  at: number;
  cells: string[];
}

const MAX_COLUMNS = 12;

/** Commas inside hints make some rows longer, so the table is as wide as its shortest full row. */
function tableWidth(rows: readonly Row[]): number {
  const split = rows.filter((row) => filledCells(row).length > 1);
  const endingInBand = split.filter((row) => bandOf(cellAt(row, widthOf(row) - 1)));
  const full = endingInBand.length > 0 ? endingInBand : split;
  return Math.min(...full.map((row) => row.cells.length), MAX_COLUMNS);
}

function isNumbering({ at, cells }: Column): boolean {
  const numbers = cells.map((cell) => Number(/^#?(\d+)[.)]?$/.exec(cell)?.[1]));
  return (at === 0 || numbers[0] === 1) && numbers.every((number, row) => number === (numbers[0] ?? 0) + row);
}

function sentenceShare({ cells }: Column): number {
  return share(cells, (cell) => isSentence(unmarked(cell)));
}

/** Works out a table with no header from what its columns hold. "words" means that every cell is a word to play. */
export function guessColumns(rows: readonly Row[], delimiter: string): Columns | "words" | Refusal {
  const split = rows.filter((row) => filledCells(row).length > 1);
  const [example] = split;
  // A worksheet sets its numbered words side by side.
  if (!example || split.every((row) => filledCells(row).every(isMarked))) return "words";
  const width = tableWidth(rows);
  const regular = split.filter((row) => widthOf(row) <= width);
  const columns = Array.from({ length: width }, (_, at) => ({
    at,
    cells: regular.map((row) => cellAt(row, at)).filter((cell) => cell !== ""),
  })).filter((column) => column.cells.length > 0 && !isNumbering(column));
  const band = columns.findLast(({ cells }) => share(cells, (cell) => bandOf(cell) !== undefined) > 0.5);
  const texts = columns.filter((column) => column !== band);
  const [word, hint] = texts.toSorted((a, b) => sentenceShare(a) - sentenceShare(b));
  const hasHints = texts.some((column) => sentenceShare(column) >= (texts.length === 2 ? 1 / 10 : 1 / 3));
  const isTable = hasHints || (split.length > 1 && (band !== undefined || texts.length === 1));
  if (word && isTable && texts.length <= 2)
    return { word: word.at, hint: hint?.at, band: band?.at, bandHeading: "", width };

  const where = `Line ${example.line}, ${quoted(example.text)},`;
  const mayBeOneRow = band?.at === 2 && width === 3;
  if (rows.length === 1 && !mayBeOneRow && share(filledCells(example), isSentence) < 0.5) return "words";
  if (isTable || mayBeOneRow || !word) {
    return ambiguous(
      `${where} has columns that could be read in several ways. Add a first row that names them: Word, Hint, Band.`,
    );
  }
  const runsOn = delimiter === "," && rows.slice(0, -1).every((row) => /[^,],\s*$/.test(row.text));
  if (runsOn || rows.some((row) => filledCells(row).length > 2)) return "words";
  return ambiguous(
    `${where} could be two words, or a word and its hint. Put each word on its own line, or add a first row that names the columns Word and Hint.`,
  );
}

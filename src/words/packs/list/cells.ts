// A list's lines as cells.
import Papa from "papaparse";
import { type Line, MAX_LINES, type Row } from "../entry.ts";
import { levelOf } from "./levels.ts";
import { HINT_SEPARATOR, isMarked, share, unmarked } from "./lines.ts";
import { pairByScript, pairsByScript } from "./scripts.ts";

/** A word, one separator with no space after it, and a hint whose own commas all have one. */
const TIGHT_PAIR = /^([^\t,;|"]+)([,;])(?! )((?:[^\t,;|]|[,;] )+)$/;
/** Chinese and Japanese put no space inside a phrase, so a space there is between two words. */
const SPACE_BETWEEN_WORDS = /(?<=\p{sc=Han}) +(?=\p{sc=Han})|(?<=[\p{L}\p{M}]) *\u3000\s*(?=\p{L})/gu;

export interface Rows {
  rows: Row[];
  /** None, where the lines are “word - hint”. */
  delimiter?: string;
  /** Whether two columns can only be a word and its hint. */
  isPairs?: boolean;
}

export function rowOf(line: Line, delimiter: string): Row {
  // People type a space after a separator, which would hide the opening quote from a CSV parser.
  const tight = line.text.replace(/"[^"]*"|(?<=[\t;|,]) +(?=")/g, (found) => found.trim());
  const parsed = tight.includes('"') && Papa.parse<string[]>(tight, { delimiter, newline: "\n" });
  if (parsed && parsed.errors.length === 0) return { ...line, cells: parsed.data[0] ?? [] };
  // Quotes that pair up are part of the text, as in: "Ho ho ho," he says.
  return { ...line, cells: line.text.split(delimiter), hasOpenQuote: tight.split('"').length % 2 === 0 };
}

/** The cells of “word”, “3. word - hint”, “word (hint)” or “word - hint - Easy”. */
export function typedCells(text: string): string[] {
  const unquoted = (cell: string): string => /^"((?:[^"]|"")*)"$/.exec(cell)?.[1]?.replaceAll('""', '"') ?? cell;
  const content = unmarked(unquoted(text.trim().replace(/[\s,;]{1,40}$/, "")));
  const pair = pairByScript(content);
  if (pair) return pair;
  const separator = HINT_SEPARATOR.exec(content);
  if (!separator) return [content];
  const [word, rest] = [content.slice(0, separator.index), content.slice(separator.index + separator[0].length)];
  if (separator[0].endsWith("(")) return [word, rest.replace(/\)\.?$/, "")];
  const [, hint = "", ending = ""] = /^(.+)\s[-–—]\s(\D.{0,19}|\d+\D.{0,9})$/.exec(rest) ?? [];
  return levelOf(ending) ? [word, unquoted(hint.trim()), ending] : [word, unquoted(rest.replace(/^\*+ /, "").trim())];
}

/** A list that is all on one line, where anything but a table's separator sets its entries apart. */
function piecesOf(text: string): string[] | undefined {
  // Two words with a space between are a phrase, such as “candy cane”.
  const isSpaced = /^[\p{L}\p{M}'’ -]+\.?$/u.test(text) && /\S +\S+ +\S/.test(text) && !/ OR |- | -/.test(text);
  return [
    isMarked(text) || /[•·]/.test(text) ? text.split(/\s(?=(?:\p{Nd}{1,3}[.)．）、]|[•·\p{No}])\s?\p{L})/u) : [],
    pairsByScript(text),
    ...[";", ","].map((mark) => text.split(mark)).filter((parts) => parts.every((part) => HINT_SEPARATOR.test(part))),
    pairByScript(text) ? [] : text.split(isSpaced ? / +/ : /\s\/\s/),
  ].find((pieces) => pieces.length > 1);
}

/** The line with a plain comma between its words, where it has only words and another script's commas or spaces. */
function withPlainCommas(line: Line): Line {
  const content = unmarked(line.text);
  const isOnlyWords = /^[\p{L}\p{M}'’ \u3000、，；،؛。-]+$/u.test(content) && !HINT_SEPARATOR.test(content);
  if (!isOnlyWords || pairByScript(content)) return line;
  const text = content.replace(/[、，；،؛]\s*/g, ", ").replace(SPACE_BETWEEN_WORDS, ", ");
  return text === content ? line : { ...line, text };
}

/** Quizlet's cards on one line, `perro,dog;gato,cat`. A part with no separator is the rest of the hint before it. */
function cardsOf(line: Line): Rows | undefined {
  const parts = line.text.split(";").filter((part) => part.trim() !== "");
  const delimiter = line.text.includes("\t") ? "\t" : ",";
  const isCard = (part: string): boolean => (delimiter === "," ? /^[^,]+,\S/.test(part) : part.includes(delimiter));
  if (!isCard(parts[0] ?? "") || parts.filter(isCard).length < 2 || share(parts, isCard) < 0.5) return undefined;
  const cards: string[] = [];
  for (const part of parts) cards.push(isCard(part) ? part.trim() : `${cards.pop()};${part}`);
  const lines = cards.map((text) => ({ ...line, text }));
  return tightPairsOf(lines) ?? { rows: lines.map((card) => rowOf(card, delimiter)), delimiter, isPairs: true };
}

/** Lines such as `abate,to lessen, to subside`, whose shape says which separator ends the word. */
function tightPairsOf(lines: readonly Line[]): Rows | undefined {
  const found = lines.filter(({ text }) => /[\t,;|]/.test(text)).map(({ text }) => TIGHT_PAIR.exec(text.trim()));
  const delimiter = found[0]?.[2];
  const isPair = (pair: RegExpExecArray | null): boolean => {
    const [, word = "", mark, hint = ""] = pair ?? [];
    const isLevelled = /[,;] /.test(hint) && levelOf(hint.split(/[,;] /).at(-1) ?? "");
    return mark === delimiter && !HINT_SEPARATOR.test(word) && !hint.startsWith('"') && !isLevelled;
  };
  const isShown = found.length > 1 && found.some((pair) => /[,;] /.test(pair?.[3] ?? ""));
  if (!delimiter || !isShown || !found.every(isPair)) return undefined;
  const cellsOf = (text: string): string[] => {
    const at = text.indexOf(delimiter);
    return at < 0 ? [text] : [text.slice(0, at), text.slice(at + 1)];
  };
  return { rows: lines.map((line) => ({ ...line, cells: cellsOf(line.text) })), delimiter, isPairs: true };
}

/** Splits at the separator that most lines have ahead of any hint. None, if more lines are “word - hint”. */
export function rowsOf(written: readonly Line[]): Rows {
  const lines = written.map(withPlainCommas);
  const only = lines.length === 1 ? lines[0] : undefined;
  const shaped = only ? cardsOf(only) : tightPairsOf(lines);
  if (shaped) return shaped;
  const pieces = only && piecesOf(only.text.trim())?.slice(0, MAX_LINES + 1);
  if (pieces) return { rows: pieces.map((text) => ({ ...only, text, cells: typedCells(text) })) };
  const unquoted = lines.map(({ text }) => unmarked(text).replace(/"[^"]*"/g, "q"));
  const parts = unquoted.map(
    (text) =>
      (!text.includes("\t") && pairByScript(text)) || text.replace(/[\s,;]{1,40}$/, "").split(HINT_SEPARATOR, 2),
  );
  const count = (delimiter: string): number => parts.filter(([start]) => start?.includes(delimiter)).length;
  const [delimiter = ","] = ["\t", ";", "|", ","].sort((a, b) => count(b) - count(a));
  const typed = parts.filter(([start, hint]) => hint !== undefined && !start?.includes(delimiter)).length;
  if (count(delimiter) <= typed) return { rows: lines.map((line) => ({ ...line, cells: typedCells(line.text) })) };
  return { rows: lines.map((line) => rowOf(line, delimiter)), delimiter, isPairs: /[\t|]/.test(delimiter) };
}

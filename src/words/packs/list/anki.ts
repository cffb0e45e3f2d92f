// Anki's exports: their directives, HTML and cloze deletions.
import { decodeHTMLStrict } from "entities/decode";
import { LIMITS } from "../../../protocol/limits.ts";
import type { Line, Row } from "../entry.ts";
import { rowOf } from "./cells.ts";

const DIRECTIVE = /^#(?:separator|html|columns|(?:tags|deck|notetype|guid)(?: column)?|if matches|match scope):/i;
const SEPARATORS: Record<string, string> = { tab: "\t", comma: ",", semicolon: ";", pipe: "|", colon: ":", space: " " };
/** `{{c1::giraffe}}`, or with a hint of its own, `{{c1::giraffe::animal}}`. */
const CLOZE = /\{\{c\d+::([^{}:]*)(?:::([^{}]*))?\}\}/g;
const ENTITY_IN_A_WORD = /^[^\t,;|:\n]{0,40}&#?\w{2,30};/gm;
/** More of a cloze's sentence than a hint can hold. Each of its words gets a copy. */
const LONGEST_SENTENCE = 300;

function withoutMarkup(html: string): string {
  return html.replace(/<\/?(?:br|div|p|li|hr|td)\b[^<>]*>/gi, " ").replace(/<\/?[a-z][^<>]*>/gi, "");
}

/** An older export has no directives. No word holds an entity such as `&eacute;`, so one there shows that it is HTML. */
export function withoutEntities(text: string): string {
  const isHtml = text.match(ENTITY_IN_A_WORD)?.some((start) => decodeHTMLStrict(start) !== start);
  return isHtml && !DIRECTIVE.test(text) ? decodeHTMLStrict(text) : text;
}

/** A row for each word that a cloze note hides. The sentence around it is its hint. */
function clozeRows(row: Row): Row[] {
  const at = row.cells.findIndex((cell) => cell.trim() !== "");
  const note = row.cells[at] ?? "";
  const clozes = [...note.matchAll(CLOZE)];
  if (clozes.length === 0) return [row];
  const hasSentence = /\p{L}/u.test(note.replace(CLOZE, ""));
  const sentence = hasSentence ? note.replace(CLOZE, "$1").slice(0, LONGEST_SENTENCE) : "";
  const [text, before] = [row.text.slice(0, LONGEST_SENTENCE), row.cells.slice(0, at)];
  return clozes.map(([, word = "", hint]) => ({
    ...row,
    text,
    cells: [...before, word, sentence || hint || (row.cells[at + 1] ?? "").slice(0, LONGEST_SENTENCE)],
  }));
}

/** The rows of an export that has a cloze or starts with lines such as “#separator:tab”. Anki's own columns are left empty. */
export function ankiRows(lines: readonly Line[]): Row[] | undefined {
  const hasDirectives = DIRECTIVE.test(lines[0]?.text ?? "");
  if (!hasDirectives && !lines.some(({ text }) => text.split("\t", 1)[0]?.match(CLOZE))) return undefined;
  const said = lines.flatMap(({ text }) => (DIRECTIVE.test(text) ? text.toLowerCase() : [])).join("\n");
  const separator = /^#separator:([a-z]+|.)/m.exec(said)?.[1] ?? "tab";
  const reserved = new Set(Array.from(said.matchAll(/ column: ?(\d+)/g), ([, column]) => Number(column) - 1));
  const plain = !hasDirectives || /^#html: ?true/m.test(said) ? withoutMarkup : String;
  const cellOf = (cell: string, at: number): string =>
    reserved.has(at) ? "" : decodeHTMLStrict(plain(cell.replace(/\[sound:[^[\]]*\]/g, "")));
  return lines
    .filter(({ text }) => !DIRECTIVE.test(text))
    .map((line) => rowOf(line, Object.hasOwn(SEPARATORS, separator) ? (SEPARATORS[separator] ?? "") : separator))
    .flatMap((row) => clozeRows({ ...row, cells: row.cells.slice(0, LIMITS.listColumns).map(cellOf) }));
}

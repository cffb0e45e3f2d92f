import Papa from "papaparse";

/** Starts with a byte-order mark, without which Excel misreads accents. A cell that looks like a formula stays text. */
export function toCsv(rows: readonly (readonly (string | number)[])[]): string {
  return `\uFEFF${Papa.unparse([...rows], { escapeFormulae: /^\s*[=+\-@]|^[\t\r]/ })}\r\n`;
}

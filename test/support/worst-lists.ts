// Lists within every limit that are made to be dear to read, and an ordinary list of any size to compare them with.
import familiar from "../../src/words/data/familiar.txt";

const lines = (count: number, lineAt: (at: number) => string) =>
  Array.from({ length: count }, (_, at) => lineAt(at)).join("\n");
const tag = (at: number) => [1, 12, 144, 1728].map((place) => "bdghjlmqrvwz"[Math.floor(at / place) % 12]).join("");

export const WORST_LISTS = {
  "words whose every order is rude": lines(400, () => "kkkбгджзийклмнпфцчшщъыэю"),
  "short words with no fit order": lines(3000, (at) => `${"k".repeat(11)}${tag(at)}`),
  "words whose orders all spell the answer": lines(3000, () => "àáâãäåāăąa"),
  "a hint of 64,000 marks": `kite - a${"\u0316\u0301".repeat(32_000)}`,
  "hints of 400 marks": lines(150, (at) => `ka${tag(at)} - a${"\u0316\u0301".repeat(200)}`),
  "hints that repeat their word": lines(500, (at) => `a${tag(at)} - ${`a${tag(at)} a `.repeat(15)}`),
  "letters that expand": lines(500, (at) => `${"\ufdfa".repeat(20)}${tag(at)}`),
  "one long cloze": "{{c1::kite}} ".repeat(2900),
  "one line of spaces": `kite${" ".repeat(120_000)}ball`,
  "one line of quotes": `kite,${'"a" '.repeat(30_000)}`,
  "one line of brackets": `kite ${"( ".repeat(60_000)}`,
};

/** Familiar words by the week, with hints where words alone would take too many lines. */
export function ordinaryList(bytes: number): string {
  const words = familiar.trimEnd().split("\n");
  const wordAt = (at: number) => words[(at * 37) % words.length];
  const hintWords = Math.floor(bytes / 2900 / 8);
  let list = "";
  for (let at = 0; list.length < bytes; at++) {
    const hint = Array.from({ length: hintWords }, (_, place) => wordAt(at * 11 + place + 5000)).join(" ");
    list += `${at % 100 === 0 ? `## Week ${at / 100 + 1}\n` : ""}${wordAt(at)}${hint && ` - ${hint}`}\n`;
  }
  return list;
}

// Which row holds the headings, and which columns the word, the hint and the level. The list's owner may say otherwise.
import { CATALOGUES } from "../../../messages/catalogues.ts";
import { LANGUAGE_NAMES } from "../../../protocol/language-names.ts";
import type { Row } from "../entry.ts";
import { folded } from "../giveaway.ts";
import { levelOf } from "./levels.ts";
import { filled, isMarked, isSentence, share, unmarked } from "./lines.ts";
import { isInOtherScript } from "./scripts.ts";

/** A column that holds something. `at` counts from 1. */
export type Column = { at: number; heading: string; cells: string[] };
/** With no `word`, every cell is one. The likeliest of `hints` is first. */
export type Guess = { word?: Column; hints: Column[]; level?: Column; doubt?: Doubt };
/** Why the owner must pick the columns. Each is a `reader.doubt` message. */
type Doubt = "noWordColumn" | "twoWordColumns" | "severalReadings" | "wordsOrHints";
type Role = "word" | "maybe" | "hint" | "level" | "other" | "language" | undefined;

/** Where a table has two columns for one role, the earlier pattern wins. A “maybe” is as often a word to spell. */
const HEADINGS: readonly [Role, RegExp][] = [
  [
    "word",
    /^(?:the|our|my|spelling|target|vocab(?:ulary)?|key|secret|sight|head)?(?:word|phrase)s?(?:list|(?:or)?phrases?)?$/,
  ],
  ["word", /^(?:spellings|vocab(?:ulary)?)$/],
  ["maybe", /^(?:answer|term|item|spelling|solution|front|palabra|mot|wort|woord|parola|слово|单词|単語)s?$/],
  ["hint", /^(?:the|word)?(?:hint|clue){1,2}s?(?:text)?$/],
  ["hint", /^(?:definition|def|meaning|description|question|prompt|back|pista|indice|hinweis|tipp?)s?$/],
  ["hint", /^(?:example|(?:example|sample)?sentence|translation|traduccion|traduction|ubersetzung|перевод)s?$/],
  ["level", /^(?:(?:age)?(?:tier|band)s?|(?:min|for)?ages?(?:group|range|level|(?:in)?years)?|edad|idade|alter)$/],
  ["level", /^(?:difficulty(?:level)?|level|nivel|niveau)$/],
  ["level", /^(?:grade(?:level)?|year(?:group)?)$/],
  ["other", /^(?:no|nr|num|number|id|index|rank|n|partofspeech|pos|type|topic|category|tags?|notes?|week|unit|)$/],
];

const nameOf = (cell: string): string => folded(cell.slice(0, 60)).replace(/\(.*\)|[^\p{L}\d]/gu, "");
const rankOf = (cell: string): number => HEADINGS.findIndex(([, pattern]) => pattern.test(nameOf(cell)));
const LANGUAGES = new Map(LANGUAGE_NAMES.flatMap(([tag, ...names]) => names.map((name) => [nameOf(name), tag])));
export const languageIn = (cell: string): string | undefined => LANGUAGES.get(nameOf(cell).replace(/words?$/, ""));
/** The editor's download has its headings in the page's language. */
const SHOWN_HEADINGS = new Map(
  Object.values(CATALOGUES).flatMap((catalogue) =>
    (["word", "hint", "level"] as const).map(
      (role) => [nameOf(String(catalogue[`editor.column.${role}`])), role] as const,
    ),
  ),
);
export const roleOf = (cell: string): Role =>
  HEADINGS[rankOf(cell)]?.[0] ?? SHOWN_HEADINGS.get(nameOf(cell)) ?? (languageIn(cell) ? "language" : undefined);

/** Whether a row has a column in another script than all the rows below it, as `単語` is above `river`. */
function isApartByScript({ cells, text }: Row, below: readonly Row[]): boolean {
  const rows = below.slice(0, 50);
  const isApart = (cell: string, at: number): boolean =>
    (at === 0 || rows.length > 1) &&
    isInOtherScript(
      cell,
      rows.map((row) => row.cells[at] ?? ""),
    );
  return !isMarked(text) && !cells.some(isSentence) && cells.slice(0, 3).some(isApart);
}

/** Whether a row is plainly headings, and not words such as “answer, question, because”. */
export function isHeader(row: Row, below: readonly Row[], isFirst: boolean, isTyped: boolean): boolean {
  const [cells, body] = [filled(row), below.slice(0, 5).flatMap(filled)];
  const roles = cells.map(roleOf);
  const has = (...wanted: Role[]): boolean => roles.some((role) => wanted.includes(role));
  const hasCapitals = cells.every((cell) => /^[\p{Lu}#]/u.test(cell));
  const isAlone = (row.line === 1 || hasCapitals) && !isMarked(row.text) && (below[0]?.line ?? 0) > row.line;
  if (cells.length === 1) return isFirst && has("word") && isAlone && below.every((other) => !filled(other)[1]);
  if (row.section?.line === row.line) return false;
  if (isFirst && isApartByScript(row, below)) return true;
  const [isKnown, isSaved] = [roles.every(Boolean), !/[,;] /.test(row.text)];
  const isNamed = has("word") && has("hint", "level") && (isFirst || hasCapitals || isKnown || roles[0] === "word");
  if (isNamed) return body.length === 0 || isTyped ? isKnown : (isSaved && isFirst) || share(roles, Boolean) >= 0.5;
  const isData = (cell: string): boolean => isSentence(cell) || /^\d/.test(cell);
  if (!isFirst || body.length === 0 || cells.some((cell, at) => !roles[at] && (isData(cell) || levelOf(cell))))
    return false;
  const isSetApart = isSaved || hasCapitals || body.some(isData);
  if (isKnown || isTyped) return isKnown && (has("word", "language") || (isSetApart && has("maybe", "hint")));
  if (has("word", "maybe", "hint") && (hasCapitals || (isSaved && roles[0] === "word"))) return true;
  if (isSaved && roles.filter(Boolean).length > 1 && share(body, isData) >= 0.2 && body.length > cells.length)
    return true;
  return isSaved && hasCapitals && (has("language") || below.length > 1) && !body.some((cell) => /^\p{Lu}/u.test(cell));
}

export function byHeadings(columns: readonly Column[], language = "en"): Guess {
  const withRole = (role: Role): Column[] =>
    columns.filter(({ heading }) => roleOf(heading) === role).sort((a, b) => rankOf(a.heading) - rankOf(b.heading));
  const inLanguage = (tag: string): Column[] => columns.filter(({ heading }) => languageIn(heading) === tag);
  const own = [...(language === "en" ? [] : inLanguage(language)), ...withRole("language")].slice(0, 1);
  const [word, rival] = [withRole("word"), withRole("maybe"), own, withRole(undefined)].find(([any]) => any) ?? [];
  const level = withRole("level").find(
    ({ cells }) => !cells[1] || cells.some((cell) => levelOf(cell) || /^\d/.test(cell)),
  );
  const pair = columns.length === 2 && word && roleOf(word.heading) !== "word" ? withRole(undefined) : [];
  const guess = { word, level, hints: [...withRole("hint"), ...inLanguage("en"), ...withRole("language"), ...pair] };
  if (!word) return { ...guess, doubt: "noWordColumn" };
  const isTied = rival && rankOf(rival.heading) === rankOf(word.heading);
  return isTied ? { ...guess, doubt: "twoWordColumns" } : guess;
}

/** Works out a table with no headings from what it holds. `isPairs` if two columns can only be a word and its hint. */
export function byContents(columns: readonly Column[], rows: readonly Row[], isPairs: boolean): Guess {
  const split = rows.map(filled).filter((cells) => cells.length > 1);
  const isLevel = ({ cells }: Column): boolean =>
    share(cells, levelOf) > 0.5 && cells.some((cell, at) => +cell !== at + 1);
  const level = columns.findLast(
    (column) => isLevel(column) && !(column.at === 1 && /^\d+$/.test(`${column.cells[0]}`)),
  );
  const texts = columns.filter((column) => column !== level && column.cells.some((cell) => /\p{L}/u.test(cell)));
  const sentences = ({ cells }: Column): number => share(cells, (cell) => isSentence(unmarked(cell)));
  const guess = { word: texts.find((column) => sentences(column) <= 0.5) ?? texts[0], hints: texts, level };
  const hasHints = texts.some(
    (column) => sentences(column) >= (texts.length === 2 ? 0.1 : Math.max(1 / 3, 1.1 / Math.max(2, split.length))),
  );
  const isLoneRun =
    rows.length === 1 && (level?.at !== 3 || columns.length > 3) && share(split.flat(), isSentence) < 0.5;
  const isLongRun = split.every(({ length }) => length > 4) && new Set(split.map(({ length }) => length)).size > 1;
  if (isLoneRun || isLongRun || split.flat().every(isMarked)) return { hints: [] };
  const [words = [], others = []] = texts.map(({ cells }) => cells);
  const isGlossary = isInOtherScript(words[0] ?? "", others) && isInOtherScript(others[0] ?? "", words);
  const isTwoSided = texts.length === 2 && (isPairs || isGlossary);
  const isTable = hasHints || (split.length > 1 && (level || texts.length === 1 || isTwoSided));
  if (isTable && guess.word && texts.length <= 2) return guess;
  if (isTable || rows.length === 1) return { ...guess, doubt: "severalReadings" };
  const isRun = split.some(({ length }) => length > 2) || rows.slice(0, -1).every(({ text }) => /,\s*$/.test(text));
  return isRun ? { hints: [] } : { ...guess, doubt: "wordsOrHints" };
}

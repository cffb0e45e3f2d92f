// Reads a class list as teachers really have it: typed, numbered, "Surname, First", or copied from a spreadsheet.
import { isRefusal, type Refusal, refusal } from "../protocol/refusal.ts";
import { text } from "../protocol/text.ts";
import type { Line } from "../words/packs/entry.ts";
import { rowOf } from "../words/packs/list/cells.ts";
import { isMarked, linesOf, share, unmarked } from "../words/packs/list/lines.ts";
import { isCaption, nameColumns } from "./name-headings.ts";

const DELIMITERS = ["\t", ";", "|", ","];
/** A school's export may put this many lines about itself above its headings. */
const MOST_TITLES = 10;
const MOST_INITIALS = 3;
/** A longer name is refused later, and normalising it would be dear. */
const LONGEST_COMPARED = 200;
/** "DUPONT Marie" or "Marie DUPONT", as French registers have it. */
const CAPITALS = /^(?<before>(?:[\p{Lu}'’-]{2,} )*)(?<first>\p{Lu}\p{Ll}.*?)(?<after>(?: [\p{Lu}'’-]{3,})*)$/u;

interface Person {
  first: string;
  surname?: string;
}

function cellsOf(line: Line, delimiter: string): string[] {
  return rowOf(line, delimiter).cells.map((cell) => cell.trim());
}

/** One cell that holds a whole name. If nothing marks the surname it is kept whole, since "Mary Jane" may be a first name. */
function personOf(cell: string): Person {
  const [before = "", after] = unmarked(cell)
    .split(/\s*,\s*/)
    .filter(Boolean);
  return after ? { first: after, surname: before } : { first: before };
}

/** Capitals mark a surname only where most of the list has them, since "TJ Smith" has none. */
function splitAtCapitals(people: Person[]): Person[] {
  const split = people.map((person) => {
    const { before = "", first = "", after = "" } = CAPITALS.exec(person.first)?.groups ?? {};
    return before || after ? { first, surname: before + after } : person;
  });
  const count = split.filter((person, at) => person !== people[at]).length;
  return count > 1 && count > people.length / 2 ? split : people;
}

function isName(cell: string): boolean {
  return /\p{L}/u.test(cell) && !/@|^\d/.test(cell);
}

/** The people in a table, if its first line has headings. */
function peopleUnder([top, ...lines]: readonly Line[]): Person[] | undefined {
  if (!top) return undefined;
  const delimiter = DELIMITERS.find((one) => top.text.includes(one)) ?? "\t";
  const headings = cellsOf(top, delimiter);
  const columns = nameColumns(headings);
  // "Child, Ben" is a pupil.
  if (!columns || (columns.surname < 0 && /^child, /i.test(top.text))) return undefined;
  const isAlone = headings.filter(Boolean).length === 1;
  return lines.flatMap((line) => {
    const cells = cellsOf(line, delimiter);
    // Under a lone heading, the comma of "Surname, First" may have been taken for a column's edge.
    const name = isAlone ? cells.map(unmarked).filter(isName).join(", ") : cells[columns.name];
    const surname = cells[columns.surname];
    // A pupil with no first name is not dropped. Headings come again on each page of a printed list.
    const cell = unmarked(name || surname || "");
    if (line.text === top.text || isCaption(cell) || !isName(cell)) return [];
    return name && surname ? { first: cell, surname: unmarked(surname) } : personOf(cell);
  });
}

/** Leaves out the columns that tell no two pupils apart by name, such as their class or their sex. */
function withoutLabels(rows: readonly string[][]): string[][] {
  const isLabel = (column: number): boolean =>
    rows.length > 2 &&
    rows.every((cells) => cells[column] === rows[0]?.[column] || /^[a-z]$/i.test(cells[column] ?? ""));
  const labels = rows[0]?.map((_, column) => isLabel(column)) ?? [];
  return rows.map((cells) => (labels.includes(false) ? cells.filter((_, column) => !labels[column]) : cells));
}

function peopleWithNoHeadings(all: readonly Line[]): Person[] | Refusal {
  // What stands above a list's first number is its title.
  const isNumbered = ({ text }: Line): boolean => isMarked(text.trim());
  const start = share(all, isNumbered) > 0.5 ? all.findIndex(isNumbered) : 0;
  const lines = all.slice(start).map((line) => ({ ...line, text: unmarked(line.text) }));
  const delimiter = DELIMITERS.find((one) => lines.some(({ text }) => text.includes(one))) ?? ",";
  const rows = withoutLabels(
    lines
      .map((line) => cellsOf(line, delimiter).map(unmarked).filter(isName))
      .map((cells) => cells.filter((cell) => !isCaption(cell)))
      .filter(({ length }) => length > 0),
  );
  const wide = rows.find(({ length }) => length > 1);
  if (!wide || rows.length === 1) return rows.flat().map(personOf);
  // People type a space after a comma, and spreadsheets don't.
  const isTyped = delimiter === "," && lines.some(({ text }) => text.includes(", "));
  if (isTyped && rows.every(({ length }) => length <= 2)) return rows.map((cells) => personOf(cells.join(", ")));
  const isTable = rows.length > wide.length && share(rows, ({ length }) => length === wide.length) === 1;
  if (isTyped && !isTable) return rows.flat().map(personOf);
  return refusal(422, "ambiguous-list", text("refusal.whichNameColumn", { line: wide.join(" | ") }));
}

function peopleIn(pasted: string): Person[] | Refusal {
  const lines = linesOf(pasted.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n"));
  for (let top = 0; top <= MOST_TITLES; top++) {
    const people = peopleUnder(lines.slice(top));
    if (people?.length || (people && top === 0)) return people;
  }
  // A title may share its line with the names, as in "Class 3B: Amara, Ben".
  return peopleWithNoHeadings(lines.map((line) => ({ ...line, text: line.text.replace(/^[^,\t]*:(?=.*,.*,)/, "") })));
}

/** As much of a surname as tells a pupil from their namesakes, up to three letters. */
function initialsOf(person: Person, namesakes: readonly Person[]): string {
  const start = ({ surname = "" }: Person, length: number): string =>
    (surname.match(/\p{L}\p{M}*/gu) ?? []).slice(0, length).join("");
  for (let length = 1; length <= MOST_INITIALS; length++)
    if (namesakes.every((other) => other === person || start(other, length) !== start(person, length)))
      return start(person, length);
  return start(person, 1);
}

/** The pupils' first names. Two who share one are told apart by their surnames' initials, where those are given. */
export function readClassNames(given: string | readonly string[]): string[] | Refusal {
  const read = typeof given === "string" ? peopleIn(given) : given.filter((name) => /\p{L}/u.test(name)).map(personOf);
  if (isRefusal(read)) return read;
  const people = splitAtCapitals(read.filter(({ first }) => first));
  if (people.length === 0) return refusal(422, "no-names", text("refusal.noNames"));
  const keyOf = ({ first }: Person): string => first.slice(0, LONGEST_COMPARED).normalize("NFKC").toLowerCase();
  const byName = Map.groupBy(people, keyOf);
  return people.map((person) => {
    const namesakes = byName.get(keyOf(person)) ?? [];
    return namesakes.length > 1 ? `${person.first} ${initialsOf(person, namesakes)}`.trim() : person.first;
  });
}

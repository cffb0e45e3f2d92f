// Reads a class list as teachers really have it: typed, numbered, "Surname, First", or copied from a spreadsheet.
import { type Refusal, refusal } from "../protocol/refusal.ts";
import { text } from "../protocol/text.ts";
import { unmarked } from "../words/packs/list/lines.ts";

const FIRST_NAME =
  /^(?:(?:first|given|christian|preferred|legal) ?(?:fore)?names?|forenames?|first|nombre|prénom|vorname|nome)$/i;
const SURNAME = /^(?:(?:last|family|legal sur) ?names?|surnames?|last|apellidos?|nom|nachname|sobrenome|apelido)$/i;
const WHOLE_NAME =
  /^(?:(?:full |pupils?'?s? |students?'?s? |child'?s? )?names?|pupils?|students?|child(?:ren)?|class list|register)$/i;
/** A line such as "Class 3B" or "Year 4:", above the names. */
const TITLE = /^(?:class|year|grade|room|form)\b.*\d|:$/i;

interface Person {
  first: string;
  surname?: string;
}

/** A line's cells. A cell in quotes may hold the comma of "Surname, First". */
function cellsOf(line: string): string[] {
  const delimiter = /\t/.test(line) ? "\t" : /;/.test(line) ? ";" : ",";
  const cells = line.split(new RegExp(`${delimiter}(?=(?:[^"]*"[^"]*")*[^"]*$)`));
  return cells.map((cell) =>
    cell
      .trim()
      .replace(/^"(.*)"$/, "$1")
      .trim(),
  );
}

/** One cell that holds a whole name. With no comma it is kept whole, since "Mary Jane" may be a first name. */
function personOf(name: string): Person {
  const [before = "", after] = name.split(/\s*,\s*/);
  return after ? { first: after, surname: before } : { first: before };
}

function isName(cell: string): boolean {
  return /\p{L}/u.test(cell) && !/@|^\d/.test(cell);
}

function peopleUnder(headings: readonly string[], rows: readonly string[][]): Person[] | undefined {
  const [first, surname, whole] = [FIRST_NAME, SURNAME, WHOLE_NAME].map((pattern) =>
    headings.findIndex((cell) => pattern.test(cell.replace(/:$/, ""))),
  ) as [number, number, number];
  if (first >= 0) return rows.map((cells) => ({ first: cells[first] ?? "", surname: cells[surname] }));
  if (whole < 0) return undefined;
  // Under a lone heading, the comma of "Surname, First" was taken for a column's edge.
  return rows.map((cells) =>
    personOf(headings.filter(Boolean).length === 1 ? cells.filter(isName).join(", ") : (cells[whole] ?? "")),
  );
}

function peopleIn(lines: readonly string[]): Person[] | Refusal {
  const rows = lines.map(cellsOf);
  for (const [index, headings] of rows.slice(0, 3).entries()) {
    const people = peopleUnder(headings, rows.slice(index + 1));
    if (people) return people;
  }
  const start = TITLE.test(lines[0] ?? "") ? 1 : 0;
  const named = rows.slice(start).map((cells) => cells.map(unmarked).filter(isName));
  const widest = Math.max(...named.map(({ length }) => length));
  if (widest <= 1) return named.flat().map(personOf);
  const hasColumns = lines.some((line) => line.includes("\t"));
  // One line of names, or several long ones, is a list with commas between its pupils.
  if (named.length === 1 || (widest > 2 && !hasColumns)) return named.flat().map(personOf);
  if (!hasColumns) return named.map((cells) => personOf(cells.join(", ")));
  return refusal(
    422,
    "ambiguous-list",
    text("refusal.whichNameColumn", { line: named.find(({ length }) => length > 1)?.join(" | ") ?? "" }),
  );
}

/** The pupils' first names. Two who share one are told apart by their surnames' initials, where those are given. */
export function readClassNames(given: string | readonly string[]): string[] | Refusal {
  const lines = (typeof given === "string" ? given.split(/[\r\n]+/) : given)
    .map((line) => line.replace(/^\ufeff/, ""))
    .filter((line) => /\p{L}/u.test(line));
  const people = typeof given === "string" ? peopleIn(lines) : lines.map((line) => personOf(unmarked(line)));
  if (!Array.isArray(people)) return people;
  const named = people.map((person) => ({ ...person, first: unmarked(person.first) })).filter(({ first }) => first);
  if (named.length === 0) return refusal(422, "no-names", text("refusal.noNames"));
  const namesakes = Map.groupBy(named, ({ first }) => first.toLowerCase());
  return named.map(({ first, surname }) =>
    surname && namesakes.get(first.toLowerCase())?.length !== 1 ? `${first} ${[...surname][0]}` : first,
  );
}

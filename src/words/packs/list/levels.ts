import { CATALOGUES } from "../../../messages/catalogues.ts";
import { LEVELS, type Level } from "../../../protocol/levels.ts";
import type { Text } from "../../../protocol/text.ts";
import { text } from "../../../protocol/text.ts";
import { excerpt, type Line } from "../entry.ts";

const NAMES: readonly [RegExp, Level][] = [
  [/^(?:young(?:er|est)?|eas(?:y|ier)|simple|beginners?|kids?|child(?:ren)?|little)$/, "young"],
  [/^(?:middle|medium|med|mid|moderate|intermediate|tweens?|pre-?teens?)$/, "middle"],
  [/^(?:teen(?:ager)?s?|hard(?:er)?|difficult|advanced|adults?|grown[ -]?ups?)$/, "teen"],
];
/** The editor's download names the levels in the page's language. */
const SHOWN_NAMES = new Map(
  Object.values(CATALOGUES).flatMap((catalogue) =>
    LEVELS.map((level) => [String(catalogue[`level.${level}.name`]).toLowerCase(), level] as const),
  ),
);
const AGE_WORDS = /\b(?:age[sd]?|old)\b:?|(?<=[\d+] ?)(?:years?|yrs?|y\/?o)\b\.?/g;
/** What a spreadsheet makes of “10-12”. */
const DATE = /^(?:\d{1,2}[-/ ][a-z]{3}\b|[a-z]{3}[-/ ]\d|\d{1,4}[-/.]\d{1,2}[-/.]\d|4\d{4}$)/i;

/** One age that stands for “7”, “13+”, “under 10” or the middle of “10 to 12”. */
function ageIn(text: string): number | undefined {
  const age = text.replace(AGE_WORDS, "").trim();
  const range = /^(\d\d?) ?(?:[-–—]|to) ?(\d\d?)$/.exec(age);
  if (range) return (Number(range[1]) + Number(range[2])) / 2;
  const bound = /^(under|below|<|over|above|>) ?(\d\d?)s?$/.exec(age);
  if (bound) return Number(bound[2]) + (/^[ub<]/.test(age) ? -1 : 1);
  const plain =
    /^(?:up to|[<>]=|[≤≥])? ?(\d\d?)(?:[.,]\d\d?)? ?(?:\+|plus|(?:and|or|&) (?:under|younger|over|older|up))?$/;
  const years = plain.exec(age)?.[1];
  return years === undefined ? undefined : Number(years);
}

/** The level that a name (“Easy”, “teen”) or an age means. */
export function levelOf(cell: string): Level | undefined {
  if (cell.length > 30) return undefined;
  const plain = cell
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\(.*\)|^'|\.$/g, "")
    .trim();
  const named = NAMES.find(([name]) => name.test(plain))?.[1] ?? SHOWN_NAMES.get(plain);
  if (named) return named;
  const age = ageIn(plain);
  if (age === undefined) return undefined;
  if (age < 10) return "young";
  return age < 13 ? "middle" : "teen";
}

/** A bare number is an age, a level from 1 to 3 or a school year. Only the whole column can say which, or else why not. */
export function levelReader(cells: readonly Line[], heading: string): typeof levelOf | Text {
  const numbered = cells.filter(({ text }) => /^\d+$/.test(text));
  const isSchoolYear = /grade|year/i.test(heading);
  if (!numbered[0] || /[aâ]ge|edad|idade|alter/i.test(heading)) return levelOf;
  if (!isSchoolYear && numbered.every(({ text }) => Number(text) > 3)) return levelOf;
  if (!isSchoolYear && heading && numbered.every(({ text }) => LEVELS[Number(text) - 1]))
    return (cell) => LEVELS[Number(cell) - 1] ?? levelOf(cell);
  return text("reader.unclearNumbers", { line: numbered[0].line, cell: excerpt(numbered[0].text) });
}

export function whyNoLevel(cell: string): Text {
  return DATE.test(cell)
    ? text("reader.ageAsDate", { cell: excerpt(cell) })
    : text("reader.notALevel", { cell: excerpt(cell) });
}

// The headings and titles of a class list, in the languages of the screens.
import { folded } from "../words/packs/giveaway.ts";

const LONGEST_HEADING = 200;

/** A heading may say whose name it is, as in "Student first name" and "Nome do aluno". */
const PUPIL =
  "(?:pupil|student|child(?:ren)?|alumn[oa]|estudiante|eleve|schuler(?:in(?:nen)?)?|kind(?:er)?|alun[oa]|estudante)s?";
const WHOSE = new RegExp(`\\b(?:(?:de l|del|de la|do|da|des) )?${PUPIL}(?: (?:s|as?|in|innen)\\b)?\\b`, "g");
const FIRST =
  "(?:(?:legal|preferred) )?(?:(?:first|given|christian|preferred) ?name|forename|first|nombre(?: de pila)?|prenom|vorname|rufname|(?:primeiro )?nome(?: proprio)?)s?";
const LAST =
  "(?:(?:legal|preferred) )?(?:(?:last|family) ?name|surname|last|(?:primer )?apellido|nom(?: de famille)?|nachname|familienname|sobrenome|apelido)s?";
const EITHER = `(?:${FIRST}|${LAST}|name)`;
const FIRST_NAME = new RegExp(`^${FIRST}$`);
const SURNAME = new RegExp(`^${LAST}$`);
const WHOLE_NAME = new RegExp(
  `^(?:(?:full |legal |schuler)?name[ns]?|(?:nombre|nome|nom) completo?|class list|register|${EITHER} (?:(?:and|y|et|und|e) )?${EITHER})?$`,
);
/** A line such as "Class 3B", "Girls:" or "Total 28", which stands among the names and is none. */
const CAPTION =
  /^(?:year|grade|room|form|curso|grado|grupo|ano|ce|cm)(?=\b|\d).*\d|^totale?\b|^[^,]*\b(?:class|classe|clase|klasse|klassenliste|turma|liste?|lista)\b(?!,)|:|^sep=|^```/;

/** In lower case and without accents, which exports often drop. */
function plain(heading: string): string {
  return folded(heading.slice(0, LONGEST_HEADING)).trim();
}

export function isCaption(line: string): boolean {
  return CAPTION.test(plain(line));
}

/** Where a row of headings has its names. `surname` is -1 if no other column holds one. */
export function nameColumns(headings: readonly string[]): { name: number; surname: number } | undefined {
  const bare = headings.map((heading) => {
    const words = plain(heading.replace(/\(.*?\)/g, "")).match(/\p{L}+/gu);
    const rest = words?.join(" ").replace(WHOSE, "").trim();
    // "Student #" heads no names, and "Pupil 1" is one.
    return rest === "" && /[\d#]/.test(heading) ? undefined : rest;
  });
  const columnOf = (pattern: RegExp): number =>
    bare.findIndex((heading) => heading !== undefined && pattern.test(heading));
  const [first, whole, surname] = [columnOf(FIRST_NAME), columnOf(WHOLE_NAME), columnOf(SURNAME)];
  // Beside "Vorname", "Name" is the surname. Beside "Surname" it is the first name, and "Nom" by itself is the whole.
  if (first >= 0) return { name: first, surname: surname >= 0 ? surname : bare.indexOf("name") };
  const name = [bare.indexOf("name"), whole, bare.indexOf("nom")].find((column) => column >= 0);
  return name === undefined ? undefined : { name, surname: surname === name ? -1 : surname };
}

import { expect, test } from "vitest";
import { readClassNames } from "../../src/classroom/class-names.ts";

const CLASS = ["Amara", "Ben", "Mary Jane", "Zoë"];

test.each([
  ["one a line", "Amara\nBen\nMary Jane\nZoë\n"],
  ["from Windows, with gaps", "\ufeffAmara \r\n\r\n Ben\r\nMary Jane\r\nZoë"],
  ["numbered", "1. Amara\n2) Ben\n3 Mary Jane\n4.\tZoë"],
  ["with bullets and a title", "Class 3B\n• Amara\n• Ben\n- Mary Jane\n- Zoë"],
  ["on one line", "Amara, Ben, Mary Jane, Zoë"],
  ["surname first", "Obi, Amara\nCole, Ben\nDay, Mary Jane\nLi, Zoë"],
  ["numbered, surname first", "1. Obi, Amara\n2. Cole, Ben\n3. Day, Mary Jane\n4. Li, Zoë"],
  ["a column with its heading", "Name\nAmara\nBen\nMary Jane\nZoë"],
  ["a column of surnames first", 'Pupil\n"Obi, Amara"\nCole, Ben\nDay, Mary Jane\nLi, Zoë'],
  ["a column beside numbers", "1\tAmara\t\n2\tBen\t\n3\tMary Jane\t\n4\tZoë\t"],
  [
    "a register",
    "Year 4\nSurname\tForename\tBorn\nObi\tAmara\t1/2/2019\nCole\tBen\t\nDay\tMary Jane\t\nLi\tZoë\t3/4/2019",
  ],
  ["a CSV", 'id;"First name";Last name\n7;Amara;Obi\n8;Ben;Cole\n9;"Mary Jane";Day\n10;Zoë;Li\n;;'],
  ["with titles and a total", "Mrs Hill's class\nGirls:\nAmara\nBen\nMary Jane\nZoë\nTotal 4"],
  ["numbered under any title", "Kingfishers\n1. Amara\n2. Ben\n3. Mary Jane\n4. Zoë"],
  ["on one line after its title", "Class 3B: Amara, Ben, Mary Jane, Zoë"],
  ["over two lines", "Amara, Ben, Mary Jane,\nZoë"],
  ["beside their sex and class", "Amara\tF\tOak\nBen\tM\tOak\nMary Jane\tF\tOak\nZoë\tF\tOak"],
  ["with surnames in capitals", "CE2\nOBI Amara\nLE GALL Ben\nMary Jane DAY\nLI Zoë"],
  ["with a surname that is also a heading", "Obi, Amara\nChild, Ben\nDay, Mary Jane\nLast, Zoë"],
  ["printed on two pages", "Name\nAmara\nBen\nName\nMary Jane\nZoë"],
  ["with notes in its cells", 'Notes,First name\n"Glasses;\nfront row",Amara\na\tb,Ben\n,Mary Jane\n,Zoë'],
])("a class list %s gives the same pupils", (_, pasted) => {
  expect(readClassNames(pasted)).toEqual(CLASS);
});

const PEOPLE = [
  ["Obi", "Amara"],
  ["Khan", "Sam"],
  ["King", "Sam"],
  ["Lee", "Sam"],
];
const TOLD_APART = ["Amara", "Sam Kh", "Sam Ki", "Sam L"];

test.each([
  "Student Last Name;Student First Name",
  "last_name;first_name",
  "Surname;Name",
  "Apellidos;Nombre",
  "Primer apellido;Nombre(s)",
  "NOM;PRENOM",
  "Nom de famille;Prénom de l’élève",
  "Name;Vorname",
  "Nachname;Rufname",
  "Sobrenome;Nome do aluno",
])("the headings %s are understood, under a title", (headings) => {
  const rows = PEOPLE.map((cells, at) => [at + 1, ...cells].join(";"));
  expect(readClassNames(["Hill School", "2026", "Oak", "Autumn", `Nº;${headings}`, ...rows].join("\n"))).toEqual(
    TOLD_APART,
  );
});

test.each([
  "Pupil’s name",
  "Alumno/a",
  "Apellidos y nombre",
  "Nombre",
  "Élève",
  "Nom",
  "Nom Prénom",
  "Schüler/in",
  "Name, Vorname",
  "Aluno(a)",
  "Nome completo",
])("a column headed %s holds whole names", (heading) => {
  const names = PEOPLE.map((cells) => cells.join(", "));
  expect(readClassNames([heading, ...names].join("\n"))).toEqual(TOLD_APART);
  expect(readClassNames([`${heading}\tTutor`, ...names.map((name) => `${name}\tHill`)].join("\n"))).toEqual(TOLD_APART);
});

test("two who share a first name get their surnames' initials, and both stay when there are none", () => {
  expect(readClassNames("Khan, Sam\nLee, Sam\nObi, Amara")).toEqual(["Sam K", "Sam L", "Amara"]);
  expect(readClassNames(["Sam", "Sam"])).toEqual(["Sam", "Sam"]);
});

test("columns with no headings are refused, since either could be the first name", () => {
  const refusal = readClassNames("Amara\tObi\nBen\tCole");
  expect(refusal).toMatchObject({ code: "ambiguous-list" });
  expect(JSON.stringify(refusal)).toContain("Amara | Obi");
  for (const table of [
    "Amara,Obi\nBen,Cole",
    "Amara;Obi\nBen;Cole",
    "Obi, Amara, Oak\nCole, Ben, Ash\nDay, Mia, Oak\nLi, Zoë, Elm",
  ])
    expect(readClassNames(table)).toMatchObject({ code: "ambiguous-list" });
  expect(readClassNames("1\n2\n")).toMatchObject({ code: "no-names" });
});

test("a name that only looks like a heading or a surname is kept", () => {
  expect(readClassNames("Pupil 1\nTJ Smith\nBen")).toEqual(["Pupil 1", "TJ Smith", "Ben"]);
});

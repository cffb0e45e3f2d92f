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
])("a class list %s gives the same pupils", (_, pasted) => {
  expect(readClassNames(pasted)).toEqual(CLASS);
});

test("two who share a first name get their surnames' initials, and both stay when there are none", () => {
  expect(readClassNames("Khan, Sam\nLee, Sam\nObi, Amara")).toEqual(["Sam K", "Sam L", "Amara"]);
  expect(readClassNames(["Sam", "Sam"])).toEqual(["Sam", "Sam"]);
});

test("columns with no headings are refused, since either could be the first name", () => {
  const refusal = readClassNames("Amara\tObi\nBen\tCole");
  expect(refusal).toMatchObject({ code: "ambiguous-list" });
  expect(JSON.stringify(refusal)).toContain("Amara | Obi");
  expect(readClassNames("1\n2\n")).toMatchObject({ code: "no-names" });
});

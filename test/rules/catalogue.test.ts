import { globSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { fromRoot } from "../../scripts/paths.ts";
import { CATALOGUES } from "../../src/messages/catalogues.ts";
import { ENGLISH_MESSAGES } from "../../src/messages/english.ts";
import "../support/worker/made-up-language.ts";

const IDS = Object.keys(ENGLISH_MESSAGES);
const read = (pattern: string) => globSync(fromRoot(pattern)).map((file) => [file, readFileSync(file, "utf8")]);

function formsOf(message): Record<string, string> {
  const { ordinal: _, ...forms } = typeof message === "string" ? { other: message } : message;
  return forms;
}

function parametersOf(form: string): string[] {
  return [...new Set(form.match(/\{\w+\}/g))].sort();
}

/** The counts up to 1,000 that take each of a language's plural forms. Larger counts may fall back on `other`. */
function countsByForm(language: string, { ordinal }): Record<string, number[]> {
  const rules = new Intl.PluralRules([language, "en"], { type: ordinal ? "ordinal" : "cardinal" });
  const counts = Array.from({ length: 1001 }, (_, count) => count);
  return { other: counts, ...Object.groupBy(counts, (count) => rules.select(count)) };
}

function faultsIn(language: string, catalogue, english = ENGLISH_MESSAGES): string[] {
  return Object.keys({ ...english, ...catalogue }).flatMap((id) => {
    const [source, message] = [english[id], catalogue[id]];
    if (!source || !message) return `${id} is ${source ? "missing" : "not in English"}`;
    const counts = typeof source === "string" ? { other: [] } : countsByForm(language, source);
    const forms = formsOf(message);
    const needed = Object.keys(counts).sort();
    if (`${Object.keys(forms).sort()}` !== `${needed}` || message.ordinal !== source.ordinal)
      return `${id} needs the forms ${needed}`;
    const wanted = parametersOf(formsOf(source).other);
    // A form for a single count may spell it out, as in "one word". In French, 0 takes the same form as 1.
    const fits = ([name, form]) =>
      `${parametersOf(counts[name].length === 1 && wanted.includes("{count}") ? `${form}{count}` : form)}` ===
      `${wanted}`;
    return Object.entries(forms).every(fits) ? [] : `${id} needs ${wanted}`;
  });
}

test.each(Object.keys(CATALOGUES))("%s has every message, with its parameters and plural forms", (language) => {
  expect(faultsIn(language, CATALOGUES[language])).toEqual([]);
});

test("a missing, spare or malformed message is found", () => {
  const english = { lost: "Hello", named: "Hello, {name}", counted: { one: "{count} word", other: "{count} words" } };
  const polish = { named: "Cześć, {imie}", counted: { one: "słowo", other: "{count} słów" }, spare: "Nic" };
  expect(faultsIn("pl", polish, english)).toEqual([
    "lost is missing",
    "named needs {name}",
    "counted needs the forms few,many,one,other",
    "spare is not in English",
  ]);
  const french = { counted: { one: "un mot", other: "{count} mots" } };
  expect(faultsIn("fr", french, { counted: english.counted })).toEqual(["counted needs {count}"]);
});

test("no id is defined twice, in English or in one translation", () => {
  const english = read("src/messages/en/*.ts").map(([, source]) => source);
  for (const source of [english.join("\n"), ...read("src/messages/translations/*.json").map(([, source]) => source)]) {
    const ids = source.match(/^ {2}"[\w.-]+":/gm);
    expect(ids).toHaveLength(new Set(ids).size);
    expect(ids).toHaveLength(IDS.length);
  }
});

test("every id is used, by its name or as one of a family", () => {
  const sources = read("{client,src,scripts/vite}/**/*.{ts,tsx,html}").filter(
    ([file]) => !/messages[\\/]en/.test(file),
  );
  const code = sources.map(([, source]) => source).join("\n");
  const named = new Set(code.match(/(?<="|\{\{)[\w.-]+(?="|\}\})/g));
  const families = [...code.matchAll(/(?:\b(?:t|rich|text)\(\s*|id: )`(\w[\w.-]*\.)\$\{[^`]*\}([\w.-]*)`/g)];
  const isInFamily = (id: string) => families.some(([, start, end]) => id.startsWith(start) && id.endsWith(end));
  expect(IDS.filter((id) => !named.has(id) && !isInFamily(id))).toEqual([]);
});

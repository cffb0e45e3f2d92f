// The languages in which a player can have their words. English keeps its words beside each game, and any other has one file in `languages/`.
import { OTHER_LANGUAGES } from "../protocol/languages.ts";

const FILES: Record<string, string> = {};
for (const tag of OTHER_LANGUAGES) FILES[tag] = (await import(`./languages/${tag}.txt`)).default;

/** The part of a language's file under the line `== name`. It is empty if the file has no such part. */
export function partOf(language: string, name: string): string {
  return FILES[language]?.split(`== ${name}\n`)[1]?.split("\n== ")[0]?.trim() ?? "";
}

/** The lines under `[level]` in a file or a part of one. */
export function linesUnder(source: string, level: string): string[] {
  const section = source.split(`[${level}]`)[1]?.split("\n[")[0] ?? "";
  return section.split(/\r?\n/).filter(Boolean);
}

export function isShippedHint(hint: string, language = ""): boolean {
  return FILES[language]?.includes(` | ${hint}`) === true;
}

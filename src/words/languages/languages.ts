// The languages in which a player can have their words. English keeps its words beside each game, and any other has one file here.
import { ENGLISH } from "../../protocol/languages.ts";
import de from "./de.txt";
import es from "./es.txt";
import fr from "./fr.txt";
import pt from "./pt.txt";

const FILES: Record<string, string> = { es, fr, de, pt };

export const OTHER_LANGUAGES = Object.keys(FILES);
export const WORD_LANGUAGES = [ENGLISH, ...OTHER_LANGUAGES];

/** The part of a language's file under the line `== name`. It is empty if the file has no such part. */
export function partOf(language: string, name: string): string {
  return FILES[language]?.split(`== ${name}\n`)[1]?.split("\n== ")[0]?.trim() ?? "";
}

/** The lines under `[level]` in a file or a part of one. */
export function linesUnder(source: string, level: string): string[] {
  const section = source.split(`[${level}]`)[1]?.split("\n[")[0] ?? "";
  return section.split(/\r?\n/).filter(Boolean);
}

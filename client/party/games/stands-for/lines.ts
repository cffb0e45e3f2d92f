import { ENGLISH } from "../../../../src/protocol/languages.ts";
import type { Entry, Prompt } from "../../../../src/protocol/stands-for.ts";
import { LANGUAGE } from "../../../ui/text.ts";
import type { Line } from "../game.ts";

/** The prompt in the screen's language. */
export function promptIn({ prompt, prompts }: Prompt): string {
  return prompts[LANGUAGE] ?? prompt;
}

/** An entry is read by a voice of its own language. */
export function lineOf({ text, language = ENGLISH }: Entry): Line {
  return { text, language };
}

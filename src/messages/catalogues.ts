import { ENGLISH, OTHER_LANGUAGES } from "../protocol/languages.ts";
import type { Message, MessageId } from "../protocol/text.ts";
import { ENGLISH_MESSAGES } from "./english.ts";

export type Catalogue = Record<MessageId, Message>;

/** The languages of the screens, by tag. */
export const CATALOGUES: Record<string, Catalogue> = { [ENGLISH]: ENGLISH_MESSAGES };
for (const tag of OTHER_LANGUAGES)
  CATALOGUES[tag] = (await import(`./translations/${tag}.json`, { with: { type: "json" } })).default;

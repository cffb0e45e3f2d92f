import type { Message, MessageId } from "../protocol/text.ts";
import { ENGLISH_MESSAGES } from "./english.ts";

export type Catalogue = Record<MessageId, Message>;

/** The languages of the screens, by tag. */
export const CATALOGUES: Record<string, Catalogue> = {
  en: ENGLISH_MESSAGES,
};

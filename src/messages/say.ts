// The server puts a message into words only as it leaves, in the language of whoever will read it.
import { ENGLISH } from "../protocol/languages.ts";
import { piecesOf, type Text } from "../protocol/text.ts";
import { CATALOGUES } from "./catalogues.ts";
import { ENGLISH_MESSAGES } from "./english.ts";

/** The first language of an `Accept-Language` header that has a catalogue, or else English. */
export function screenLanguageOf(header: string | null | undefined): string {
  const wishes = (header ?? "").split(",", 20).map((wish) => {
    const [tag = "", weight = "1"] = wish
      .trim()
      .toLowerCase()
      .split(/\s*;\s*q=/);
    return { language: tag.split("-")[0] ?? "", weight: Number(weight) };
  });
  const known = wishes.filter(({ language, weight }) => weight > 0 && Object.hasOwn(CATALOGUES, language));
  return known.sort((a, b) => b.weight - a.weight)[0]?.language ?? ENGLISH;
}

/** A plain string is for a programmer or the site's owner, and stays in English. */
export function say(message: Text | string, language = ENGLISH): string {
  if (typeof message === "string") return message;
  const pieces = piecesOf(CATALOGUES[language]?.[message.id] ?? ENGLISH_MESSAGES[message.id], message.params, language);
  return pieces.map((piece) => (typeof piece === "number" ? piece : say(piece, language))).join("");
}

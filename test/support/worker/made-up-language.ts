// Adds a made-up language to the tests' pages and Worker. It is English with an accent on every letter and with its
// vowels doubled, so it is about 40% longer, and any plain letters on a screen come from outside the catalogue.
import { CATALOGUES } from "../../../src/messages/catalogues.ts";

/** A tag that is reserved for private use. */
export const MADE_UP = "qaa";
const PLAIN = "abcdefghijklmnopqrstuvwxyz";
const MARKED = "áƀçďéƒĝĥíĵķĺɱñóƥɋŕšţúṽŵẋýž";

function markedLetter(letter: string): string {
  const marked = MARKED[PLAIN.indexOf(letter.toLowerCase())];
  return (/[A-Z]/.test(letter) ? marked.toUpperCase() : marked) + (/[aeiouyh]/i.test(letter) ? marked : "");
}

function marked(message) {
  if (typeof message === "string")
    return message.replace(/\{\w+\}|[a-z]/gi, (found) => (found.length > 1 ? found : markedLetter(found)));
  if (typeof message !== "object") return message;
  return Object.fromEntries(Object.entries(message).map(([key, value]) => [key, marked(value)]));
}

CATALOGUES[MADE_UP] = marked(CATALOGUES.en);

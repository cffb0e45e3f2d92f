// Whether a phrase that a player has typed is fit for a family's TV. It is stricter than the check on names.
import unkindPhrases from "./data/unkind-phrases.txt";
import { readingsOf } from "./disguises.ts";
import { isRudeName } from "./rude-names.ts";
import { hasOthersRudeWord, hasRudeWord, isNeverAccepted } from "./safety.ts";

/** Each line is a word or a run of words that is rude, sexual or cruel, though a dictionary has all of them. */
const UNKIND = unkindPhrases
  .trimEnd()
  .split("\n")
  .map((line) => ` ${line} `);
const LONGEST_RUN = 8;

/** Every run of two or more words, closed up, since a rude word can be cut into pieces. */
function closedUp(words: readonly string[]): string[] {
  return words.flatMap((_, from) =>
    words.slice(from + 1, from + LONGEST_RUN).map((_, more) => words.slice(from, from + more + 2).join("")),
  );
}

function isRude(words: readonly string[]): boolean {
  const initials = words.map((word) => word.charAt(0));
  const suspects = [...words, ...closedUp(words), ...closedUp(initials).filter(({ length }) => length > 3)];
  // A stretched word reads as the plain one: "sexxxy".
  const plain = [words.join(" "), words.join(" ").replace(/(.)\1{2,}/g, "$1"), words.join(" ").replace(/s\b/g, "")];
  return (
    suspects.some((word) => isNeverAccepted(word) || isRudeName(word)) ||
    plain.some((phrase) => hasRudeWord(phrase) || UNKIND.some((unkind) => ` ${phrase} `.includes(unkind)))
  );
}

/** Sees through look-alike letters, stretched or starred words, words cut by spaces, and initials. */
export function isRudePhrase(phrase: string): boolean {
  return /[🖕🍆🍑💦]/u.test(phrase) || hasOthersRudeWord(phrase) || readingsOf(phrase).some(isRude);
}

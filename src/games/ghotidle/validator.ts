import { GUESS_LETTERS, type Span } from "../../protocol/ghotidle.ts";
import { isWord } from "../../words/dictionary.ts";
import { isNeverAccepted, isNeverServed, showsRude } from "../../words/safety.ts";
import { isSound, nameOf } from "../../words/sounds/inventory.ts";
import { pronunciationsOf, pronunciationWith, spellsSound } from "../../words/sounds/pronunciations.ts";
import { exampleFor } from "./patterns.ts";
import type { Pattern, Puzzle } from "./puzzle.ts";
import { isGuessable } from "./rules.ts";
import { soundsOf } from "./sound-matches.ts";

/** The most that fits on one line of a small phone. */
const MAX_PHONETIC_LETTERS = 16;

/** What is wrong with a puzzle, in words for its author. Empty if it is fit to play. */
export function validatePuzzle(puzzle: Puzzle): string[] {
  const objections = [
    ...validateAnswer(puzzle.answer),
    ...validateOddSpelling(puzzle),
    ...validatePieces(puzzle),
    ...puzzle.components.flatMap((piece) => validatePattern(piece)),
    ...validateSecrecy(puzzle),
  ];
  return [...new Set(objections)];
}

export function validatePattern({ letters, sound, example }: Pattern): string[] {
  if (!/^[a-z]+$/.test(letters)) return ["A pattern needs one or more small letters, a to z."];
  if (!isSound(sound)) return [`"${sound}" is not one of the sounds.`];
  if (isNeverServed(example)) return [`The example for "${letters}" is not a word for a family game.`];
  if (pronunciationsOf(example).length === 0) return [`We don't know how "${example}" is pronounced.`];
  if (!example.includes(letters)) return [`"${example}" doesn't have the letters "${letters}".`];
  if (spellsSound(example, letters, sound) || isPartOfEr({ letters, sound, example })) return [];
  return [`In "${example}", "${letters}" doesn't make the sound "${nameOf(sound)}".`];
}

/** Whether the letters are the r of an "er", as in myrrh. The dictionary has one sound there, but a reader sees an r. */
function isPartOfEr({ letters, sound, example }: Pattern): boolean {
  const spellings = pronunciationsOf(example).flatMap((way) =>
    way.flatMap((spoken) => (spoken.sound === "ER" ? example.slice(...spoken.span) : [])),
  );
  return sound === "R" && spellings.some((spelling) => /r.*/.exec(spelling)?.[0].startsWith(letters));
}

function validateAnswer(answer: string): string[] {
  const { min, max } = GUESS_LETTERS;
  if (!isGuessable(answer)) {
    return [`The answer must be one word of ${min} to ${max} small letters.`];
  }
  if (isNeverServed(answer)) return ["The answer is not a word for a family game."];
  if (!isWord(answer)) return [`"${answer}" isn't in the dictionary.`];
  return pronunciationsOf(answer).length === 0 ? [`We don't know how "${answer}" is pronounced.`] : [];
}

function validateOddSpelling({ phonetic, answer }: Puzzle): string[] {
  if (!/^[A-Z]+$/.test(phonetic) || phonetic.length > MAX_PHONETIC_LETTERS) {
    return [`The odd spelling must be 1 to ${MAX_PHONETIC_LETTERS} capital letters.`];
  }
  const odd = phonetic.toLowerCase();
  if (odd === answer) return ["The odd spelling is the usual one. Choose another spelling for at least one sound."];
  if (looksRude(odd)) {
    return ["The odd spelling shows something rude, or comes close to it."];
  }
  if (isWord(odd)) return [`${phonetic} is a real word, so it would not look odd.`];
  return odd.includes(answer) ? [`${phonetic} has the answer written in it.`] : [];
}

export function looksRude(oddSpelling: string): boolean {
  return showsRude(oddSpelling) || withOneVowelChanged(oddSpelling).some((near) => isNeverAccepted(near));
}

function withOneVowelChanged(word: string): string[] {
  return [...word.matchAll(/[aeiouy]/g)].flatMap(({ index }) =>
    [..."aeiouy"].map((vowel) => word.slice(0, index) + vowel + word.slice(index + 1)),
  );
}

function isSameSpan(one: Span, other: Span | undefined): boolean {
  return one[0] === other?.[0] && one[1] === other[1];
}

function validatePieces(puzzle: Puzzle): string[] {
  const { answer, phonetic, components } = puzzle;
  const objections: string[] = [];
  const joined = components.map(({ letters }) => letters.toUpperCase()).join("");
  if (joined !== phonetic) objections.push(`The pieces join to "${joined}", not "${phonetic}".`);

  const pronunciation = pronunciationWith(answer, soundsOf(puzzle));
  const usual = pronunciationsOf(answer)[0];
  if (!pronunciation && usual) {
    const said = usual.map(({ sound }) => nameOf(sound)).join("-");
    objections.push(`The pieces' sounds don't join to "${answer}", which is said ${said}.`);
  }

  let start = 0;
  components.forEach(({ letters, phoneticSpan, answerSpan }, index) => {
    if (!isSameSpan(phoneticSpan, [start, start + letters.length])) {
      objections.push(`The piece "${letters}" is linked to the wrong letters of the odd spelling.`);
    }
    if (pronunciation && !isSameSpan(answerSpan, pronunciation[index]?.span)) {
      objections.push(`The piece "${letters}" is linked to the wrong letters of the answer.`);
    }
    start += letters.length;
  });
  return objections;
}

function validateSecrecy({ answer, components, clue = "" }: Puzzle): string[] {
  if (answer === "") return [];
  const objections = components
    .map((piece) => exampleFor(piece, answer))
    .filter((example) => example.includes(answer))
    .map((example) => `The example "${example}" has the answer in it. Choose a pattern with another example.`);
  const clueText = clue.toLowerCase();
  if (clueText.includes(answer)) objections.push("The clue has the answer written in it.");
  if (clueText.match(/[a-z]+/g)?.some((word) => isNeverAccepted(word))) objections.push("The clue has a rude word.");
  return objections;
}

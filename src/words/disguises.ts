/** Digits, signs, and Cyrillic and Greek letters that pass for a Latin one. */
const LOOK_ALIKES: Readonly<Record<string, string>> = {
  a: "4@аα",
  b: "8в",
  c: "¢с",
  e: "3€еε",
  g: "69",
  h: "н",
  i: "!іıι",
  k: "кκ",
  o: "0оοø",
  p: "рρ",
  s: "5$ѕ",
  t: "7+тτ",
  u: "υμ",
  x: "х",
  y: "у",
};

const LETTER_BY_LOOK_ALIKE = new Map(
  Object.entries(LOOK_ALIKES).flatMap(([letter, others]) => [...others].map((other) => [other, letter] as const)),
);

/** Stand-ins that could be more than one letter, so they are matched in place and not translated. */
const AMBIGUOUS: Readonly<Record<string, string>> = { i: "1|l", l: "1|", u: "v" };

const ACCENT_OR_INVISIBLE = /[\u0300-\u036f\p{Default_Ignorable_Code_Point}]/gu;
/** ASCII's other signs, general punctuation, symbols and emoji. Plain ranges compile far faster than \p{L}. */
const SEPARATORS = /[^a-z0-9*#|\u00c0-\u1fff\u3040-\ud7ff]+/;
const SPELLED_OUT = /\b(?:\w[^\w']+){2,}\w\b/g;

/** Where a word that begins at `start` ends, if it is there: perhaps stretched, or with inner letters starred out. */
function endOf(word: string, text: string, start: number): number | null {
  let at = start;
  for (const [index, letter] of [...word].entries()) {
    const standIns = (AMBIGUOUS[letter] ?? "") + (index < word.length - 1 ? "*#" : "");
    const found = text[at++];
    if (!found || (found !== letter && !standIns.includes(found))) return null;
    while (found === letter && text[at] === letter && word[index + 1] !== letter) at++;
  }
  return at;
}

// These two match by hand, since one regular expression for all the words took 20 ms to compile.

export function hides(text: string, word: string): boolean {
  for (let start = text.indexOf(word.charAt(0)); start !== -1; start = text.indexOf(word.charAt(0), start + 1)) {
    if (endOf(word, text, start) !== null) return true;
  }
  return false;
}

/** Whether the text is this word and no more, but for one of the endings. */
export function spells(text: string, word: string, endings: readonly string[]): boolean {
  const end = text[0] === word[0] ? endOf(word, text, 0) : null;
  return end !== null && endings.includes(text.slice(end));
}

function inLatinLetters(text: string): string {
  // A number on its own is only a number: Room 455.
  return text.replace(/\S+/g, (word) =>
    /^\d\d+$/.test(word) ? word : [...word].map((sign) => LETTER_BY_LOOK_ALIKE.get(sign) ?? sign).join(""),
  );
}

/** The ways a reader might split a name into lower-case words, seeing through "sh1t", "s h i t" and "ShitLord99". */
export function readingsOf(name: string): string[][] {
  const plain = name.normalize("NFKD").replace(ACCENT_OR_INVISIBLE, "");
  const lower = plain.toLowerCase();
  const closedUp = inLatinLetters(lower).replace(SPELLED_OUT, (letters) => letters.replace(/\W/g, ""));
  const readings = [
    closedUp,
    closedUp.replace(/[._*]/g, ""),
    inLatinLetters(lower.replace(/[\d!*#]+$/, "")),
    plain.replace(/([a-z])(?=[A-Z])|[\d*#|]/g, "$1 ").toLowerCase(),
  ];
  return [...new Set(readings)].map((reading) => reading.split(SEPARATORS).filter((word) => word !== ""));
}

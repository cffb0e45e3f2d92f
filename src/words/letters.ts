/** Latin, Greek and Cyrillic with no loose accents, where each character is a letter. */
const PLAIN = /^[ -\u02ff\u0370-\u0482\u048a-\u052f]*$/;
const APOSTROPHES = /['‘’ʼ`´]/g;
const SEPARATORS = /[\s\p{Pd}\p{Cf}]/gu;
// Only the accents of alphabets like ours: in other scripts a mark is a vowel, or makes another letter.
const ACCENTS = /[\u0300-\u036f]/g;
const UNACCENTED: Record<string, string> = { Ø: "O", Ł: "L", Đ: "D", Æ: "AE", Œ: "OE" };

let segmenter: Intl.Segmenter | undefined;

/** The word in capitals, less what no answer is judged on. Accents and apostrophes stay. */
export function spellingKey(text: string): string {
  return text
    .replace(APOSTROPHES, "'")
    .normalize("NFKC")
    .replace(SEPARATORS, "")
    .replace(/[.。]$/, "")
    .toUpperCase()
    .normalize();
}

/** Equal for two answers that differ only in case, spaces, accents, hyphens, apostrophes or a closing full stop. */
export function answerKey(text: string): string {
  if (/^[a-z]*$/i.test(text)) return text.toUpperCase();
  return spellingKey(text)
    .normalize("NFD")
    .replace(ACCENTS, "")
    .replace(/[ØŁĐÆŒ]/g, (letter) => UNACCENTED[letter] ?? letter)
    .replaceAll("'", "")
    .normalize();
}

/** A tile for each letter as a person counts them, and for each apostrophe. */
export function spellingTilesOf(word: string): string[] {
  const key = spellingKey(word);
  if (PLAIN.test(key)) return [...key];
  // Made on first need, since starting one takes milliseconds.
  segmenter ??= new Intl.Segmenter("en");
  return Array.from(segmenter.segment(key), ({ segment }) => segment);
}

export function lettersOf(word: string): string[] {
  return spellingTilesOf(word).filter((tile) => tile !== "'");
}

export function haveSameLetters(one: string, other: string): boolean {
  return one.length === other.length && [...one].sort().join("") === [...other].sort().join("");
}

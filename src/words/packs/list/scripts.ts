// What a change of script says about a list: `river 河流` is a word and its hint, and `単語` above `river` is a heading.

/** Japanese mixes Han and kana in one word, so they count as one script. */
const SCRIPTS = [
  /\p{sc=Latin}/u,
  /[\p{sc=Han}\p{scx=Hiragana}\p{scx=Katakana}]/u,
  /\p{sc=Cyrillic}/u,
  /\p{sc=Hangul}/u,
  /\p{sc=Greek}/u,
  /\p{scx=Arabic}/u,
  /\p{sc=Hebrew}/u,
  /\p{sc=Thai}/u,
];
/** Letters such as the apostrophe ʼ, which many scripts use, are left out. */
const LETTERS = /[^\P{L}\u02b0-\u02ff]/gu;
/** A word or a phrase, with any reading in brackets. Then what a glossary puts before a meaning: `/ˈrɪvə/ n.` */
const HEADWORD =
  /^([\p{L}\p{M}'’~〜～ -]*?[\p{L}\p{M}~〜～](?:\p{Ps}[^\p{Ps}\p{Pe}]*\p{Pe})?)(\s+(?:[[/][^[\]/]+[\]/]\s*)?(?:[a-z]{1,5}\.[\s/&]*)*)?$/u;
const LONGEST_HEADWORD = 80;

/** A number for the script of a letter. The scripts that are not listed share one. */
function scriptOfLetter(letter: string): number {
  return letter < "\u02b0" ? 0 : SCRIPTS.findIndex((script) => script.test(letter));
}

/** The script of a text's first letter, if it has a letter. */
function scriptOf(text: string): number | undefined {
  const letter = /[^\P{L}\u02b0-\u02ff]/u.exec(text)?.[0];
  return letter === undefined ? undefined : scriptOfLetter(letter);
}

/** Whether the others are all in one script, and this text is in another. */
export function isInOtherScript(text: string, others: readonly string[]): boolean {
  const own = scriptOf(text);
  const theirs = others.slice(0, 50).flatMap((other) => scriptOf(other) ?? []);
  return own !== undefined && new Set(theirs).size === 1 && theirs[0] !== own;
}

/** A word and what follows it in another script. With no space, `river河流` is a pair, and `Tシャツ` is a word. */
export function pairByScript(text: string): [word: string, hint: string] | undefined {
  const start = text.slice(0, LONGEST_HEADWORD);
  if (/^[\t -\u02af]*$/.test(start)) return undefined;
  const own = scriptOf(start);
  const change = [...start.matchAll(LETTERS)].find(([letter]) => scriptOfLetter(letter) !== own)?.index;
  if (change === undefined) return undefined;
  const before = start.slice(0, change);
  const [, word, gap = ""] = (before.includes("\t") ? null : HEADWORD.exec(before)) ?? [];
  if (!word || /- | -/.test(word)) return undefined;
  const isApart = gap !== "" || (/[a-z]{3}$/.test(word) && /^\p{sc=Han}/u.test(text.slice(change)));
  return isApart ? [word, (gap + text.slice(change)).trim()] : undefined;
}

/** The pairs of a line that holds several: `river 河流 mountain 山`. */
export function pairsByScript(text: string): string[] {
  const own = scriptOf(text);
  const pieces: string[] = [];
  let isInHint = false;
  for (const token of text.split(/\s+/)) {
    const script = scriptOf(token);
    if (pieces.length === 0 || (isInHint && script === own)) pieces.push(token);
    else pieces[pieces.length - 1] += ` ${token}`;
    if (script !== undefined) isInHint = script !== own;
  }
  return pieces.every(pairByScript) ? pieces.map((piece) => piece.replace(/[,;，；、]$/, "")) : [text];
}

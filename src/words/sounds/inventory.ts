interface SoundFacts {
  /** One ASCII letter that stands for the sound in the stored pronunciations. */
  symbol: string;
  /** The sound in plain letters, as players see it. */
  name: string;
  /** A word in which the sound has its usual spelling. */
  keyword: string;
  /** The name that reads better ahead of a closing r: "st-ah-r", not "st-o-r". */
  nameBeforeR?: string;
}

const VOWELS = {
  AE: { symbol: "a", name: "a", keyword: "cat" },
  EH: { symbol: "e", name: "e", keyword: "bed", nameBeforeR: "ai" },
  IH: { symbol: "i", name: "i", keyword: "sit", nameBeforeR: "ee" },
  AA: { symbol: "o", name: "o", keyword: "hot", nameBeforeR: "ah" },
  AH: { symbol: "u", name: "u", keyword: "cup" },
  EY: { symbol: "A", name: "ay", keyword: "day" },
  IY: { symbol: "E", name: "ee", keyword: "see" },
  AY: { symbol: "I", name: "eye", keyword: "pie" },
  OW: { symbol: "O", name: "oh", keyword: "toe" },
  UW: { symbol: "U", name: "oo", keyword: "moon" },
  UH: { symbol: "V", name: "uu", keyword: "book" },
  AO: { symbol: "c", name: "aw", keyword: "saw", nameBeforeR: "o" },
  AW: { symbol: "W", name: "ow", keyword: "cow" },
  OY: { symbol: "Y", name: "oy", keyword: "boy" },
  ER: { symbol: "R", name: "er", keyword: "her" },
  AX: { symbol: "x", name: "uh", keyword: "sofa" },
} as const satisfies Record<string, SoundFacts>;

const CONSONANTS = {
  B: { symbol: "b", name: "b", keyword: "bat" },
  CH: { symbol: "C", name: "ch", keyword: "chip" },
  D: { symbol: "d", name: "d", keyword: "dog" },
  F: { symbol: "f", name: "f", keyword: "fun" },
  G: { symbol: "g", name: "g", keyword: "got" },
  HH: { symbol: "h", name: "h", keyword: "hat" },
  JH: { symbol: "j", name: "j", keyword: "jam" },
  K: { symbol: "k", name: "k", keyword: "kit" },
  L: { symbol: "l", name: "l", keyword: "leg" },
  M: { symbol: "m", name: "m", keyword: "map" },
  N: { symbol: "n", name: "n", keyword: "net" },
  NG: { symbol: "N", name: "ng", keyword: "sing" },
  P: { symbol: "p", name: "p", keyword: "pen" },
  R: { symbol: "r", name: "r", keyword: "red" },
  S: { symbol: "s", name: "s", keyword: "sun" },
  SH: { symbol: "S", name: "sh", keyword: "ship" },
  T: { symbol: "t", name: "t", keyword: "top" },
  TH: { symbol: "T", name: "th", keyword: "thin" },
  DH: { symbol: "D", name: "th", keyword: "this" },
  V: { symbol: "v", name: "v", keyword: "van" },
  W: { symbol: "w", name: "w", keyword: "wet" },
  Y: { symbol: "y", name: "y", keyword: "yes" },
  Z: { symbol: "z", name: "z", keyword: "zip" },
  ZH: { symbol: "Z", name: "zh", keyword: "treasure" },
} as const satisfies Record<string, SoundFacts>;

/** A sound's ARPAbet code, as in CMU's dictionary, with AX for the weak vowel that it writes as AH0. */
export type Sound = keyof typeof VOWELS | keyof typeof CONSONANTS;

const FACTS: Record<Sound, SoundFacts> = { ...VOWELS, ...CONSONANTS };

export const SOUNDS: readonly ({ sound: Sound } & SoundFacts)[] = Object.entries(FACTS).map(([sound, facts]) => ({
  sound: sound as Sound,
  ...facts,
}));

export function isSound(code: string): code is Sound {
  return Object.hasOwn(FACTS, code);
}

export function isVowel(sound: Sound): boolean {
  return Object.hasOwn(VOWELS, sound);
}

export function symbolOf(sound: Sound): string {
  return FACTS[sound].symbol;
}

/** The sound in plain letters. Give the sounds that follow it in its word, where there is one. */
export function nameOf(sound: Sound, following: readonly Sound[] = []): string {
  const [next, afterNext] = following;
  const beforeClosingR = next === "R" && (afterNext === undefined || !isVowel(afterNext));
  const { name, nameBeforeR = name } = FACTS[sound];
  return beforeClosingR ? nameBeforeR : name;
}

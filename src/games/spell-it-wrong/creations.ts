// The words that can be spelled wrong, and the creations that can be built from them.

import type { SolutionComponent } from "../../protocol/ghotidle.ts";
import type { Level } from "../../protocol/levels.ts";
import { type Refusal, refusal } from "../../protocol/refusal.ts";
import type { SpellPlayerView } from "../../protocol/spell-it-wrong.ts";
import { surpriseOf } from "../../protocol/spell-it-wrong.ts";
import { text } from "../../protocol/text.ts";
import { hashSecret } from "../../secrets.ts";
import { isWord } from "../../words/dictionary.ts";
import { answerKey } from "../../words/letters.ts";
import { nameOf } from "../../words/sounds/inventory.ts";
import { pronunciationsOf, pronunciationWith } from "../../words/sounds/pronunciations.ts";
import { shippedExamples } from "../ghotidle/patterns.ts";
import { looksRude } from "../ghotidle/validator.ts";
import { pick, type Random } from "../random.ts";
import lines from "./words.txt";

interface Entry {
  level: Level;
  word: string;
  picture: string;
  /** For each sound, its plain spelling and then the odd ones. */
  spellings: string[][];
}

/** A word and its pieces. It is stored whole, so that a release that changes the list can't change a round in play. */
export type Kit = Required<Pick<SpellPlayerView, "word" | "picture" | "sounds">>;

export interface Creation {
  id: string;
  phonetic: string;
  word: string;
  picture: string;
  components: SolutionComponent[];
}

const NOT_OFFERED = refusal(422, "not-offered", text("verdict.notOffered"));
const NOT_ODD = refusal(422, "not-odd", text("verdict.notOdd"));
const NOT_ALLOWED = refusal(422, "not-allowed", text("verdict.notAllowed"));
const NOT_A_WORD = refusal(422, "not-a-word", text("verdict.notInDictionary"));

let parsed: Entry[] | undefined;

/** Links to creations name these lines' words and spellings, so lines are added to, and not changed. */
export function entries(): readonly Entry[] {
  parsed ??= lines
    .trimEnd()
    .split("\n")
    .map((line) => {
      const [level, word = "", picture = "", spellings = ""] = line.split("\t");
      return { level: level as Level, word, picture, spellings: spellings.split(" ").map((sound) => sound.split(",")) };
    });
  return parsed;
}

export function kitOf({ word, picture, spellings }: Entry): Kit {
  const spoken = pronunciationsOf(word)[0]?.map(({ sound }) => sound) ?? [];
  const sounds = spoken.map((sound, index) => {
    const choices = (spellings[index] ?? []).map((letters, at) => ({
      letters,
      example: shippedExamples(letters, sound).find((example) => !example.includes(word)) ?? "",
      odd: at > 0,
    }));
    return { sound: nameOf(sound, spoken.slice(index + 1)), choices };
  });
  return { word, picture, sounds };
}

/** A few words can be spelled with the same pieces, so an id also has a short hash of its word. */
function idOf(pieces: readonly string[], word: string): string {
  return `${pieces.join("-")}_${Buffer.from(hashSecret(word), "base64url").toString("hex", 0, 2)}`;
}

/** `answer` is the pieces, joined by hyphens. */
export function create({ word, picture, sounds }: Kit, answer: string): Creation | Refusal {
  const pieces = answer.trim().toLowerCase().split("-");
  const chosen = sounds.flatMap(({ sound, choices }, index) =>
    choices.filter(({ letters }) => letters === pieces[index]).map((choice) => ({ ...choice, sound })),
  );
  if (pieces.length !== sounds.length || chosen.length !== sounds.length) return NOT_OFFERED;
  if (!chosen.some(({ odd }) => odd)) return NOT_ODD;
  const phonetic = pieces.join("");
  // No shipped word can be built into either, but the list of rude strings can grow.
  if (looksRude(phonetic) || phonetic.includes(word)) return NOT_ALLOWED;
  const components = chosen.map(({ letters, sound, example }) => ({ letters, sound, example }));
  return { id: idOf(pieces, word), phonetic: phonetic.toUpperCase(), word, picture, components };
}

export function surprise({ sounds }: Kit, random: Random): string {
  return surpriseOf(sounds, random)
    .map((choice) => choice?.letters)
    .join("-");
}

/** A half-built spelling, with its gaps filled. If no piece is then odd, one is made so: a gap, if there was one. */
export function completed({ sounds }: Kit, draft: string, random: Random): string | undefined {
  const pieces = draft.toLowerCase().split("-");
  const built = sounds.map(({ choices }, index) => choices.find(({ letters }) => letters === pieces[index]));
  if (!built.some(Boolean)) return undefined;
  const chosen = built.map((choice, index) => choice ?? sounds[index]?.choices[0]);
  const canBeOdd = [...sounds.keys()].filter((index) => sounds[index]?.choices.some(({ odd }) => odd));
  const index = canBeOdd.find((at) => !built[at]) ?? pick(canBeOdd, random);
  if (!chosen.some((choice) => choice?.odd)) chosen[index] = sounds[index]?.choices.find(({ odd }) => odd);
  return chosen.map((choice) => choice?.letters).join("-");
}

/** Nothing is stored for a link: the pieces say which word it is. */
export function creationById(id: string): Creation | undefined {
  const [answer = ""] = id.split("_");
  const pieces = answer.split("-");
  const entry = entries().find(
    ({ word, spellings }) =>
      spellings.every((offered, index) => offered.includes(pieces[index] ?? "")) && idOf(pieces, word) === id,
  );
  const creation = entry && create(kitOf(entry), answer);
  return creation && "id" in creation ? creation : undefined;
}

/** A homophone is right. */
export function judgeReading({ word }: Creation, typed: string): { guess: string; correct: boolean } | Refusal {
  const guess = answerKey(typed).toLowerCase();
  if (guess !== word && !isWord(guess)) return NOT_A_WORD;
  const soundsAlike = pronunciationsOf(word).some((said) =>
    pronunciationWith(
      guess,
      said.map(({ sound }) => sound),
    ),
  );
  return { guess, correct: guess === word || soundsAlike };
}

// The short race that ends a homework. The pupil's device runs it, so its time rests on honour and is in no report.
import { type Random, shuffled } from "../games/random.ts";
import type { HomeworkRace } from "../protocol/homework.ts";
import { asTyped, type WordList } from "../protocol/pack.ts";
import { spellingTilesOf } from "../words/letters.ts";
import { scrambles } from "../words/orders.ts";
import type { Practice } from "./practice.ts";

const RACE_WORDS = 5;

function letterCountOf({ words }: Pick<HomeworkRace, "words">): number {
  return words.reduce((sum, { tiles }) => sum + tiles.length, 0);
}

/** Once every word is done, the homework earns its star and sets the race. */
export function withRace(practice: Practice, { words: all, language }: WordList, random: Random): Practice {
  if (practice.task || practice.race) return practice;
  const words = shuffled(all, random)
    .slice(0, 2 * RACE_WORDS)
    .flatMap((entry) => {
      const inOrder = spellingTilesOf(entry.word, language);
      const [tiles] = scrambles(inOrder, 0, 1, (loose) => shuffled(loose, random), language);
      return tiles ? { word: asTyped(entry), tiles, answer: inOrder.join("") } : [];
    })
    .slice(0, RACE_WORDS);
  const bestMs = practice.bestMsPerLetter && Math.round(practice.bestMsPerLetter * letterCountOf({ words }));
  return { ...practice, star: practice.star ?? "plain", race: { words, bestMs } };
}

/** Notes a race's time. One that beats an earlier best makes the homework's star gold. */
export function withRaceTime(practice: Practice, ms: number): Practice {
  const { race, bestMsPerLetter = Number.POSITIVE_INFINITY } = practice;
  if (!race?.words.length || race.ms !== undefined) return practice;
  return {
    ...practice,
    step: practice.step + 1,
    race: { ...race, ms },
    bestMsPerLetter: Math.min(bestMsPerLetter, ms / letterCountOf(race)),
    star: race.bestMs && ms < race.bestMs ? "gold" : practice.star,
  };
}

// One pupil's way through a list: each word as a scramble, then each by dictation. A missed word goes to the back.

import { pupilsHint, sentenceOf } from "../games/kit/sentences.ts";
import { asKept, withTry } from "../games/kit/tries.ts";
import { type Random, shuffled } from "../games/random.ts";
import { tileWords } from "../games/scramble/deal.ts";
import type { HomeworkProgress, HomeworkRace, HomeworkStage, HomeworkVerdict } from "../protocol/homework.ts";
import { isEnglish } from "../protocol/languages.ts";
import { asTyped, type PackWord, type WordList } from "../protocol/pack.ts";
import type { Mark } from "../protocol/reports.ts";
import { matchAnswer } from "../words/answers.ts";
import { isWord } from "../words/dictionary.ts";
import { haveSameLetters, spellingKey, spellingTilesOf } from "../words/letters.ts";
import { scrambles } from "../words/orders.ts";

/** A pupil's record of one word. It names the word and not its place, since the teacher can correct the list meanwhile. */
interface PractisedWord {
  word: string;
  /** The last stage that is done, in this go through the list. */
  done?: HomeworkStage;
  /** The step at which it was last missed, in this stage. */
  missedAt?: number;
  /** True if the word was missed or looked at in this go. */
  isShaky?: true;
  /** The report's mark. It stays as it is once the word has been spelt, so practising again can't spoil or flatter it. */
  mark?: Mark;
}

export interface Practice {
  tokenHash: string;
  /** The teacher lets the next device that gives this name carry on. */
  isFreed?: true;
  step: number;
  words: PractisedWord[];
  task?: { stage: HomeworkStage; word: string; tiles?: string[] };
  verdict?: HomeworkVerdict;
  startedAt?: number;
  /** Words that the pupil missed in earlier weeks, which follow the list's own. */
  review?: PackWord[];
  race?: HomeworkRace;
  /** The pupil's quickest race so far, in this homework or an earlier one. */
  bestMsPerLetter?: number;
  /** What this homework has earned for the class. */
  star?: "plain" | "gold";
}

/** The list as this pupil has it, with their own words from earlier weeks at its end. */
export function withReview(list: WordList, { review = [] }: Practice): WordList {
  const extra = review.filter(({ word }) => !list.words.some((own) => own.word === word));
  return extra.length > 0 ? { ...list, words: [...list.words, ...extra] } : list;
}

function recordsOf({ words }: Practice): Map<string, PractisedWord> {
  return new Map(words.map((record) => [record.word, record]));
}

/** What is left in each stage, in the list's order. A word such as “a” has no scramble. */
function remaining(practice: Practice, list: WordList): Record<HomeworkStage, PackWord[]> {
  const records = recordsOf(practice);
  return {
    scramble: tileWords({ ...list, deck: "", list }).filter(({ word }) => !records.get(word)?.done),
    dictation: list.words.filter(({ word }) => records.get(word)?.done !== "dictation"),
  };
}

/** Sets the next task. The same practice comes back if it has a task that is still on the list, or is finished. */
export function withTask(practice: Practice, list: WordList, random: Random): Practice {
  if (list.words.some(({ word }) => word === practice.task?.word)) return practice;
  const left = remaining(practice, list);
  const stage = left.scramble.length > 0 ? "scramble" : "dictation";
  const records = recordsOf(practice);
  const missedAt = ({ word }: PackWord): number => records.get(word)?.missedAt ?? 0;
  const [next] = left[stage].toSorted((a, b) => missedAt(a) - missedAt(b));
  if (!next) return practice.task ? { ...practice, task: undefined } : practice;
  const { word } = next;
  if (stage === "dictation") return { ...practice, task: { stage, word } };
  const [tiles] = scrambles(
    spellingTilesOf(word, list.language),
    0,
    1,
    (loose) => shuffled(loose, random),
    list.language,
  );
  if (tiles) return { ...practice, task: { stage, word, tiles } };
  return withTask({ ...practice, words: [...records.set(word, { word, done: stage }).values()] }, list, random);
}

function markAfter(before: Mark | undefined, stage: HomeworkStage, given: Given, correct: boolean): Mark | undefined {
  if (before && before.outcome !== "wrong") return before;
  const typed = correct ? (before?.typed ?? []) : withTry(before?.typed, given.answer);
  const tries = typed.length > 0 ? { typed } : undefined;
  if (!correct) return { outcome: "wrong", ...tries };
  if (stage === "scramble") return before;
  const outcome = wasHelped(given) ? "helped" : before ? "right-later" : "right-first-time";
  return { outcome, ...tries, method: given.method };
}

interface Given {
  /** Empty for “I don't know”. */
  answer: string;
  /** They asked to see the word before they typed it. */
  looked?: boolean;
  method?: Mark["method"];
}

/** Looking is no help where it is the only way to learn which word is wanted. */
function wasHelped({ looked = false, method }: Given): boolean {
  return looked && method === undefined;
}

/** Tiles can't say whether they are for “was” or “saw”, so a pupil is not marked down for either. */
function makesOtherWord(answer: string, tiles: readonly string[], { words, language }: WordList): boolean {
  const given = spellingKey(answer, language);
  if (!haveSameLetters(given, spellingKey(tiles.join(""), language))) return false;
  const isListed = words.some(({ word }) => spellingKey(word, language) === given);
  return isListed || (isEnglish(language) && isWord(given.toLowerCase()));
}

export function withAnswer(practice: Practice, list: WordList, given: Given): Practice {
  const { task, step } = practice;
  const entry = list.words.find(({ word }) => word === task?.word);
  if (!task || !entry) return practice;
  const { word, stage } = task;
  const isRight = matchAnswer(given.answer, entry, list.language, task.tiles ? "tiles" : "exact") === "right";
  const isOtherWord = (!isRight && task.tiles && makesOtherWord(given.answer, task.tiles, list)) || undefined;
  const correct = isRight || isOtherWord === true;
  const records = recordsOf(practice);
  const before = records.get(word);
  records.set(word, {
    word,
    done: correct ? stage : before?.done,
    missedAt: correct ? undefined : step,
    isShaky: before?.isShaky ?? (!correct || wasHelped(given) || undefined),
    mark: markAfter(before?.mark, stage, given, correct),
  });
  const verdict = { correct, isOtherWord, word: asTyped(entry), typed: asKept(given.answer) };
  return { ...practice, step: step + 1, words: [...records.values()], task: undefined, verdict };
}

/** Starts the list again from the top, once every word is done. */
export function again(practice: Practice): Practice {
  if (practice.task) return practice;
  const words = practice.words.map(({ word, mark }) => ({ word, mark }));
  return { ...practice, step: practice.step + 1, words, verdict: undefined, race: undefined };
}

export function countsOf(practice: Practice, list: WordList): { done: number; total: number } {
  const left = remaining(practice, list);
  const total = tileWords({ ...list, deck: "", list }).length + list.words.length;
  return { done: total - left.scramble.length - left.dictation.length, total };
}

export function progressOf(name: string, practice: Practice, list: WordList): HomeworkProgress {
  const { step, task, verdict } = practice;
  const records = recordsOf(practice);
  const shared = { name, step, verdict, ...countsOf(practice, list) };
  const entry = list.words.find(({ word }) => word === task?.word);
  if (!task || !entry)
    return {
      ...shared,
      race: practice.race,
      toPractise: list.words.filter(({ word }) => records.get(word)?.isShaky).map(asTyped),
    };
  const isBack = records.get(entry.word)?.missedAt !== undefined || undefined;
  const isReview = practice.review?.some(({ word }) => word === entry.word) || undefined;
  const clue = { hint: pupilsHint(entry, list.words), sentence: sentenceOf(entry) };
  return { ...shared, task: { ...task, word: asTyped(entry), ...clue, isBack, isReview } };
}

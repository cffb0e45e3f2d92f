export type HomeworkStage = "scramble" | "dictation";

/** The device is sent the word, to speak it. */
export interface HomeworkTask {
  stage: HomeworkStage;
  word: string;
  /** With the word blanked, and any other of the list. */
  hint: string;
  /** The hint as the teacher wrote it, to be said, where it is a sentence that uses the word. */
  sentence?: string;
  /** In a scramble. */
  tiles?: string[];
  /** It is a word that the pupil missed in an earlier week. */
  isReview?: true;
  /** It was missed before. */
  isBack?: true;
}

export interface HomeworkVerdict {
  correct: boolean;
  /** The tiles made another real word, which counts. */
  isOtherWord?: true;
  word: string;
  typed: string;
}

export interface HomeworkRace {
  /** `answer` is a word's tiles in their right order. */
  words: { word: string; tiles: string[]; answer: string }[];
  /** The time to beat: what these words would take at the pupil's best pace before this race. */
  bestMs?: number;
  /** Their time, once they have raced. */
  ms?: number;
}

export interface HomeworkProgress {
  name: string;
  /** An answer names the step that it is for, so that one sent twice counts once. */
  step: number;
  done: number;
  total: number;
  /** Missing once every word is done. */
  task?: HomeworkTask;
  /** On the step before this one. */
  verdict?: HomeworkVerdict;
  /** Once every word is done: those that were missed or looked at. */
  toPractise?: string[];
  /** Once every word is done: a short race against the pupil's own best. */
  race?: HomeworkRace;
}

export interface Homework {
  /** The list's. */
  name: string;
  language: string;
  wordCount: number;
  /** True in a room that has a class list, where a pupil is known by their card. */
  needsCard?: true;
  /** The class's stars. Each finished homework earns one, and a race that beats the pupil's best makes it gold. */
  stars: number;
  goldStars: number;
  /** Missing until this token has begun. */
  pupil?: HomeworkProgress;
}

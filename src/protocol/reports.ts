/** "scramble" is a game of Word Scramble with `spellingList` on. Only a test hides the letters from the pupil's device. */
export type ReportKind = "test" | "homework" | "scramble";

export type Outcome = "right-first-time" | "right-later" | "helped" | "wrong" | "absent" | "not-asked";

/** One pupil's result for one word. */
export interface Mark {
  outcome: Outcome;
  /** Their wrong spellings, oldest first. */
  typed?: string[];
  /** In homework on a device with no voice, where the word is shown, covered and then typed. */
  method?: "look-cover-write";
}

export interface ReportSummary {
  id: string;
  kind: ReportKind;
  /** The pupils were shown the letters, or their devices had the word. */
  practice: boolean;
  /** The list's name. */
  name: string;
  listId?: string;
  language: string;
  startedAt: number;
  updatedAt: number;
  wordCount: number;
  pupilCount: number;
  /** Of homework that is open. */
  homeworkUrl?: string;
}

export interface PupilResults {
  /** The same in each of a room's reports. */
  id: string;
  name: string;
  /** One for each of the report's words. */
  marks: Mark[];
  /** In homework: marks for words from earlier weeks, which are in no total. */
  review?: (Mark & { word: string })[];
  /** In homework: how far they have got, and whether another device may carry on under this name. */
  progress?: { done: number; total: number; isFreed?: true };
}

export interface Report extends ReportSummary {
  words: string[];
  /** By name. */
  pupils: PupilResults[];
  /** The words that most pupils did not get right first time. */
  hardest: { word: string; missed: number; asked: number }[];
}

export function wasAsked({ outcome }: Mark): boolean {
  return outcome !== "absent" && outcome !== "not-asked";
}

// The shipped lists and sentences. Pages fetch this only when they need it.
import young from "./ages-5-to-7.txt?raw";
import middle from "./ages-7-to-9.txt?raw";
import older from "./ages-9-to-11.txt?raw";
import { readReadyLists, SPELLINGS } from "./format.ts";
import more from "./more-sentences.txt?raw";
import soundAlikes from "./sound-alikes.txt?raw";

export const FILES = { "5-to-7": young, "7-to-9": middle, "9-to-11": older };

/** A sentence for a word in lower case. */
export const SENTENCES = new Map(
  SPELLINGS.flatMap((spelling) => readReadyLists([older, middle, young, more].join("\n"), spelling))
    .flatMap(({ words }) => words)
    .map(({ word, hint }) => [word.toLowerCase(), hint]),
);

/** The other words that sound like a word in lower case. */
export const SOUND_ALIKES = new Map(
  soundAlikes
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split(" "))
    .flatMap((words) => words.map((word) => [word, words.filter((other) => other !== word)])),
);

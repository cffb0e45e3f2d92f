import { useState } from "preact/hooks";
import type { AnswerSound, AnswerSounds, PatternFields } from "../../../src/protocol/admin.ts";
import { GUESS_LETTERS } from "../../../src/protocol/ghotidle.ts";
import type { EditorStart } from "../desk.ts";
import { adminApi } from "../key.ts";
import { type Reply, useReply } from "../use-reply.ts";

const TYPING_PAUSE_MS = 250;

/** One sound of the answer, and the ways to spell it. */
export interface Slot extends AnswerSound {
  options: PatternFields[];
  picked: PatternFields | undefined;
  pick(pattern: PatternFields): void;
}

export interface Draft {
  typed: string;
  setTyped(text: string): void;
  /** The answer that the slots belong to, which lags behind the typing. */
  lookUp: Reply<AnswerSounds | null>;
  pronunciation: number;
  setPronunciation(index: number): void;
  slots: Slot[];
}

export function isSamePattern(one: PatternFields, other: PatternFields | undefined): boolean {
  return one.letters === other?.letters && one.sound === other.sound && one.example === other.example;
}

function soundsKey(pieces: readonly { sound: string }[]): string {
  return pieces.map(({ sound }) => sound).join();
}

/** Each sound starts with the answer's own spelling, and a pick lasts while its sound stays in its place. */
export function useDraft(start: EditorStart, patterns: readonly PatternFields[]): Draft {
  const [typed, setTyped] = useState(start.answer ?? "");
  const [picks, setPicks] = useState<Record<number, PatternFields>>({ ...start.patterns });
  const [preferred, setPreferred] = useState(soundsKey(start.patterns ?? []));
  const answer = typed.trim().toLowerCase();
  const lookUp = useReply(
    answer,
    async () =>
      answer.length < GUESS_LETTERS.min ? null : adminApi<AnswerSounds>("POST", "/drafts/sounds", { answer }),
    TYPING_PAUSE_MS,
  );
  const ways = lookUp.value?.pronunciations ?? [];
  const pronunciation = Math.max(0, ways.map(soundsKey).indexOf(preferred));

  const slots = (ways[pronunciation] ?? []).map((spoken, index): Slot => {
    const known = patterns
      .filter(({ sound }) => sound === spoken.sound)
      .map(({ letters, sound, example }) => ({ letters, sound, example }));
    const kept = picks[index]?.sound === spoken.sound ? picks[index] : undefined;
    const options = kept && !known.some((option) => isSamePattern(option, kept)) ? [...known, kept] : known;
    const usual = options.find(({ letters }) => letters === lookUp.value?.answer.slice(...spoken.span));
    const pick = (pattern: PatternFields): void => setPicks((earlier) => ({ ...earlier, [index]: pattern }));
    return { ...spoken, options, picked: kept ?? usual ?? options[0], pick };
  });

  const setPronunciation = (index: number): void => setPreferred(soundsKey(ways[index] ?? []));
  return { typed, setTyped, lookUp, pronunciation, setPronunciation, slots };
}

// Saying a word to be spelt, and the field that it is spelt in: for a spelling test and for homework.

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { directionOf } from "../../src/protocol/languages.ts";
import { speak, withoutShouting } from "./read-aloud.tsx";
import { t } from "./text.ts";
import { AS_TYPED } from "./typing.ts";

const SENTENCE_END = /[.!?。！？؟।]["”’»]?$/;

export interface Dictated {
  word: string;
  language: string;
  /** The sentence as the teacher wrote it. */
  sentence?: string;
}

/** As a teacher does: the word, its sentence, and the word again. */
export function dictate(dictated: Dictated): void {
  const { word, language } = dictated;
  const { sentence } = dictated;
  const said = withoutShouting(word, language);
  const parts = sentence ? [said, withoutShouting(sentence, language).split(word).join(said), said] : [said, said];
  speak(parts.map((part) => (SENTENCE_END.test(part) ? part : `${part}.`)).join(" "), language);
}

interface SpellingFieldProps {
  value: string;
  language: string;
  onValue(value: string): void;
}

/** It takes the focus as it appears. */
export function SpellingField({ value, language, onValue }: SpellingFieldProps): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (!document.querySelector("[aria-modal]")) field.current?.focus({ preventScroll: true });
  }, []);
  return (
    <label class="field">
      <span class="visually-hidden">{t("ui.yourAnswer")}</span>
      <input
        ref={field}
        value={value}
        onInput={(event) => onValue(event.currentTarget.value)}
        maxLength={100}
        lang={language}
        dir={directionOf(language)}
        {...AS_TYPED}
        // Safari's and Edge's inline predictions, and the commonest spelling extension.
        {...{ writingsuggestions: "false", "data-gramm": "false" }}
        enterKeyHint="send"
        style={{ fontSize: "1.6rem", textAlign: "center", scrollMargin: "7rem 0 5rem" }}
      />
    </label>
  );
}

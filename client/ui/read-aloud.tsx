import type { JSX } from "preact";
import { baseLanguage, ENGLISH, lowerCase } from "../../src/protocol/languages.ts";
import { Button } from "./button.tsx";
import { apologise, apologiseOnce, utter } from "./speech.ts";
import { t } from "./text.ts";

/** Apple's joke and robot voices, which Safari lists first. */
const NOVELTY = /eloquence|speech\.synthesis\.voice\.(?!alex|samantha|daniel)/i;
/** Cantonese voices are tagged as the Chinese of Hong Kong or Macao, or as a language of their own. */
const CANTONESE = /^(yue|zh\b.*-(yue|hk|mo))\b/i;
/** Other codes that devices give their voices. */
const SAME_LANGUAGE: Partial<Record<string, string>> = { cmn: "zh", iw: "he", in: "id", no: "nb", tl: "fil" };
/** The accent to ask for where a bare tag could get another language's voice, or none. */
const USUAL_ACCENT: Partial<Record<string, string>> = { zh: "zh-CN", yue: "zh-HK" };

// Chrome lists its voices only some time after the first request for them.
window.speechSynthesis?.getVoices();

/** The language that a tag is spoken in: "zh" for `cmn-CN`, and "yue" for `zh-HK`. */
function spokenLanguage(tag: string): string {
  const base = baseLanguage(tag).toLowerCase();
  return CANTONESE.test(tag.replace(/_/g, "-")) ? "yue" : (SAME_LANGUAGE[base] ?? base);
}

/** Some voices send the text to a server, so only one on the device is chosen. Null leaves it to the browser. */
function chooseVoice(language: string): SpeechSynthesisVoice | null {
  const voices = speechSynthesis.getVoices();
  const usable = voices.filter(
    ({ localService, lang, voiceURI }) =>
      localService && spokenLanguage(lang) === spokenLanguage(language) && !NOVELTY.test(voiceURI),
  );
  const inAccent = (accent: string): SpeechSynthesisVoice | undefined =>
    usable.find(({ lang }) => lang.replace("_", "-") === accent);
  // Safari calls every voice the default.
  const chosenByUser = voices.every((voice) => voice.default) ? undefined : usable.find((voice) => voice.default);
  return (
    inAccent(language) ??
    chosenByUser ??
    inAccent(navigator.language) ??
    inAccent(USUAL_ACCENT[language] ?? "en-US") ??
    usable[0] ??
    null
  );
}

/** Whether this device can speak the language. A browser that lists no voices at all may still try. */
export function hasVoice(language: string): boolean {
  return "speechSynthesis" in window && (speechSynthesis.getVoices().length === 0 || chooseVoice(language) !== null);
}

/**
 * Puts capitals in lower case, since some voices spell them out. Among lower-case words, a few capitals such as "TV"
 * are meant to be spelt out, and stay.
 */
export function withoutShouting(text: string, language = ENGLISH): string {
  if (!/\p{Ll}/u.test(text)) return lowerCase(text, language);
  return text.replace(/[\p{Lu}\p{M}'’]{4,}/gu, (capitals) => lowerCase(capitals, language));
}

/** Makes the text ready to be said. A blank in it becomes a pause, or a voice would say "underscore". */
export function utteranceOf(text: string, language: string): SpeechSynthesisUtterance {
  // A soft hyphen only says where a long name may wrap.
  const spoken = text.replace(/\u00ad/g, "").replace(/\s*_+\s*/g, ", ");
  const utterance = new SpeechSynthesisUtterance(withoutShouting(spoken, language));
  const voice = chooseVoice(language);
  utterance.voice = voice;
  utterance.lang = voice?.lang ?? USUAL_ACCENT[language] ?? language;
  utterance.rate = 0.9;
  return utterance;
}

export function speak(text: string, language = ENGLISH): void {
  if ("speechSynthesis" in window) utter(() => utteranceOf(text, language), apologise);
}

/** Says what a player who listens is told without asking. */
export function narrate(text: string, language = ENGLISH): void {
  if ("speechSynthesis" in window) utter(() => utteranceOf(text, language), apologiseOnce);
}

interface ReadAloudProps {
  text: string;
  label?: string;
  language?: string;
}

export function ReadAloud({ text, label = t("ui.readAloud"), language }: ReadAloudProps): JSX.Element | null {
  if (!("speechSynthesis" in window)) return null;
  return (
    <Button label="🔊" class="quiet small" aria-label={label} title={label} onClick={() => speak(text, language)} />
  );
}

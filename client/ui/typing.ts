import { showToast } from "./announce.ts";
import { t } from "./text.ts";

/** For a field that takes a word or a code as typed. In lower case, `autocorrect` would set a property, to true. */
export const AS_TYPED = { autocomplete: "off", autocapitalize: "none", autoCorrect: "off", spellcheck: false } as const;

export function withoutAccents(letter: string): string {
  return letter.normalize("NFD").replace(/\p{M}/gu, "");
}

/** Call with a key that a game of English letters could not use. */
export function warnOfOtherAlphabet(key: string): void {
  if (!/^\p{L}$/u.test(key) || /[a-z]/i.test(withoutAccents(key))) return;
  showToast(t("ui.otherAlphabet", { key }));
}

export const A_NAME = { autocomplete: "nickname", autocapitalize: "sentences" } as const;

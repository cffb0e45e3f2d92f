import type { JSX } from "preact";
import { isString, slot } from "../storage/slot.ts";
import { LANGUAGE, t } from "./text.ts";

/** Each page reads this choice as it loads: see scripts/vite/language-choice.ts. */
const choice = slot("localStorage", "language", isString);

export function LanguagePicker(): JSX.Element | null {
  const languages = TINSEL_LANGUAGES;
  if (languages.length < 2) return null;

  function choose(tag: string): void {
    choice.write(tag);
    location.reload();
  }

  return (
    <div class="field">
      <select
        aria-label={t("common.language")}
        value={LANGUAGE}
        onChange={(event) => choose(event.currentTarget.value)}
      >
        {languages.map(({ tag, name }) => (
          <option key={tag} value={tag} lang={tag} translate={false}>
            {name}
          </option>
        ))}
      </select>
    </div>
  );
}

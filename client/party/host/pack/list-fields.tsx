import type { JSX } from "preact";
import { LANGUAGE_NAMES } from "../../../../src/protocol/language-names.ts";
import { isEnglish } from "../../../../src/protocol/languages.ts";
import { LIMITS } from "../../../../src/protocol/limits.ts";
import { hasVoice } from "../../../ui/read-aloud.tsx";
import { t } from "../../../ui/text.ts";
import type { Editing } from "./editing.ts";
import { languageName } from "./language-name.ts";
import styles from "./lists.module.css";
import { pickLanguage } from "./reading.ts";

function adviceOn({ language, rows }: Editing): string | undefined {
  if (!isEnglish(language)) {
    return hasVoice(language) ? undefined : t("editor.noVoice", { language: languageName(language) });
  }
  const foreign = rows.value.filter(({ word }) => /[\u00c0-\u02af\u0370-\u1fff\u3040-\ud7ff]/.test(word));
  return foreign.length > rows.value.length / 3 ? t("editor.chooseLanguage") : undefined;
}

export function ListFields({ editing, hasName }: { editing: Editing; hasName: boolean }): JSX.Element {
  const { language } = editing;
  const tags = new Set([...LANGUAGE_NAMES.map(([tag = ""]) => tag), language]);
  const advice = adviceOn(editing);
  return (
    <div id="open-list" class={styles.fields} tabIndex={-1}>
      {hasName && (
        <label class="field">
          {t("editor.listName")}
          <input
            value={editing.name}
            maxLength={LIMITS.listNameLength}
            autocomplete="off"
            dir="auto"
            onInput={(event) => editing.edit({ name: event.currentTarget.value })}
          />
        </label>
      )}
      <div class="field">
        <label for="list-language">{t("common.language")}</label>
        <select
          id="list-language"
          value={language}
          onChange={(event) => pickLanguage(editing, event.currentTarget.value)}
        >
          {[...tags].map((tag) => (
            <option key={tag} value={tag}>
              {languageName(tag)}
            </option>
          ))}
        </select>
      </div>
      {advice && <p class="muted">{advice}</p>}
    </div>
  );
}

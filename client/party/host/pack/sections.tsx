import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { asTyped } from "../../../../src/protocol/pack.ts";
import { Button } from "../../../ui/button.tsx";
import { t } from "../../../ui/text.ts";
import type { Editing } from "./editing.ts";
import styles from "./lists.module.css";
import { keepSections, type Source } from "./reading.ts";

/** Offers each week of a longer list as a list of its own. */
export function Sections({ editing, source }: { editing: Editing; source: Source }): JSX.Element {
  const { sections } = source;
  // By line, which stays the same when the list is read again.
  const [unwanted, setUnwanted] = useState<number[]>([]);
  const chosen = sections.filter(({ line }) => !unwanted.includes(line));
  const toggle = (line: number): void =>
    setUnwanted(unwanted.includes(line) ? unwanted.filter((other) => other !== line) : [...unwanted, line]);
  return (
    <section class={`${styles.sections} stack`} aria-label={t("editor.sections")}>
      <div class={styles.head}>
        <h3>{t("editor.listPerSection")}</h3>
        <Button
          label={chosen.length > 0 ? t("editor.chooseNone") : t("editor.chooseAll")}
          class="quiet small"
          onClick={() => setUnwanted(chosen.length > 0 ? sections.map(({ line }) => line) : [])}
        />
      </div>
      <ul class="plain-list">
        {sections.map(({ line, name, words }) => (
          <li key={line}>
            <label>
              <input type="checkbox" checked={!unwanted.includes(line)} onChange={() => toggle(line)} />
              <span>
                <b dir="auto">{name}</b>{" "}
                <small class="muted">
                  {t("lists.wordCount", { count: words.length })}: {words.slice(0, 8).map(asTyped).join(", ")}
                </small>
              </span>
            </label>
          </li>
        ))}
      </ul>
      {source.rows !== editing.rows.value && <p class="muted">{t("editor.sectionsAsRead")}</p>}
      <Button
        label={t("editor.keepLists", { count: chosen.length })}
        class="primary"
        aria-disabled={editing.isBusy.value || chosen.length === 0}
        onClick={() => chosen.length > 0 && keepSections(editing, source, chosen)}
      />
    </section>
  );
}

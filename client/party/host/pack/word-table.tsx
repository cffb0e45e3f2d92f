import type { JSX } from "preact";
import { useId, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { LEVELS } from "../../../../src/protocol/levels.ts";
import { Button } from "../../../ui/button.tsx";
import { t } from "../../../ui/text.ts";
import { AS_TYPED } from "../../../ui/typing.ts";
import type { Editing } from "./editing.ts";
import styles from "./pack-editor.module.css";
import { isFilled, type WordRow } from "./rows.ts";

interface WordFieldsProps {
  editing: Editing;
  row: WordRow;
  number: number;
  problem: string | undefined;
}

function WordFields({ editing, row, number, problem }: WordFieldsProps): JSX.Element {
  const problemId = useId();
  const onChange = (part: Partial<WordRow>): void =>
    editing.edit({ rows: editing.rows.value.map((old, at) => (at === number - 1 ? { ...old, ...part } : old)) });
  return (
    <li class={`${styles.row} field`}>
      <input
        class={styles.word}
        aria-label={t("editor.wordNumber", { number })}
        aria-invalid={problem !== undefined}
        aria-describedby={problem && problemId}
        placeholder={t("editor.column.word")}
        value={row.word}
        {...AS_TYPED}
        dir="auto"
        onInput={(event) => onChange({ word: event.currentTarget.value })}
      />
      <select
        aria-label={t("editor.levelNumber", { number })}
        value={row.tier ?? ""}
        onChange={(event) => onChange({ tier: LEVELS.find((level) => level === event.currentTarget.value) ?? null })}
      >
        <option value="">{t("editor.autoLevel")}</option>
        {LEVELS.map((level) => (
          <option key={level} value={level}>
            {t(`level.${level}.name`)}
          </option>
        ))}
      </select>
      <input
        class={styles.hint}
        aria-label={t("editor.hintNumber", { number })}
        placeholder={t("editor.optionalHint")}
        value={row.hint}
        autocomplete="off"
        dir="auto"
        onInput={(event) => onChange({ hint: event.currentTarget.value })}
      />
      <Button
        label="✕"
        class="quiet small"
        aria-label={row.word ? t("editor.removeWord", { word: row.word }) : t("editor.removeRow", { number })}
        onClick={() => editing.remove([row])}
      />
      {problem && (
        <p id={problemId} class={styles.problem}>
          {problem}
        </p>
      )}
    </li>
  );
}

/** Memoised, or each key press would draw 500 rows again. */
function TableRow(props: WordFieldsProps): JSX.Element {
  return useMemo(() => <WordFields {...props} />, Object.values(props));
}

function levelCounts(rows: readonly WordRow[]): string {
  return LEVELS.map((level) =>
    t("editor.wordsAtLevel", {
      number: rows.filter((row) => row.tier === level).length,
      level: t(`level.${level}.name`),
    }),
  ).join(" · ");
}

export function WordTable({ editing }: { editing: Editing }): JSX.Element {
  const list = useRef<HTMLOListElement>(null);
  const addButton = useRef<HTMLButtonElement>(null);
  const wasAdded = useRef(false);
  const rows = editing.rows.value;
  const filled = rows.filter(isFilled);
  const problems = editing.problems.value;

  useLayoutEffect(() => {
    const field = list.current?.querySelector<HTMLElement>('[aria-invalid="true"]');
    field?.focus();
    field?.scrollIntoView({ block: "center" });
  }, [problems]);

  useLayoutEffect(() => {
    if (wasAdded.current) list.current?.lastElementChild?.querySelector("input")?.focus();
    // A removed row takes the focus with it, and keys would then go to the page behind.
    else if (document.activeElement === document.body) addButton.current?.focus({ preventScroll: true });
    wasAdded.current = false;
  }, [rows.length]);

  function addRow(): void {
    wasAdded.current = true;
    editing.edit({ rows: [...rows, { word: "", hint: "", tier: null }] });
  }

  return (
    <div class={`${styles.table} stack`}>
      {rows.length > 0 && (
        <>
          <div class={styles.tableHead}>
            <div>
              <h3>{t("lists.wordCount", { count: filled.length })}</h3>
              <p class="muted">{levelCounts(filled)}</p>
            </div>
            <Button label={t("editor.clearAll")} class="quiet small" onClick={() => editing.remove(rows)} />
          </div>
          <ol ref={list} class="plain-list">
            {rows.map((row, at) => (
              <TableRow key={at} editing={editing} row={row} number={at + 1} problem={problems.get(row)} />
            ))}
          </ol>
        </>
      )}
      <button ref={addButton} type="button" class="button quiet" onClick={addRow}>
        {t("editor.addWord")}
      </button>
    </div>
  );
}

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { SkippedLine } from "../../../../src/protocol/pack.ts";
import { ReadyListButton } from "../../../classroom/ready-lists/picker.tsx";
import { Button } from "../../../ui/button.tsx";
import { t } from "../../../ui/text.ts";
import type { Draft } from "./draft.ts";
import type { Editing, Notice } from "./editing.ts";
import styles from "./pack-editor.module.css";
import { readList } from "./reading.ts";

const MAX_NOTES = 3;
const BOX_ID = "list-box";

export function EditorNotice({ editing, place }: { editing: Editing; place: Notice["place"] }): JSX.Element {
  const region = useRef<HTMLDivElement>(null);
  const notice = editing.notice.value?.place === place ? editing.notice.value : undefined;
  const { before, notes = [] } = notice ?? {};
  const remarks = notes.map(({ line, reason }, at) => (
    <p class="muted" key={at}>
      {t("editor.remark", { line, reason })}
    </p>
  ));

  useLayoutEffect(() => {
    // After a list is read, what matters next is the table below.
    const block = place === "source" && notice?.tone !== "error" ? "start" : "nearest";
    if (notice) region.current?.scrollIntoView({ block });
  }, [notice]);

  function undo(draft: Draft): void {
    region.current?.focus();
    void editing.undo(draft);
  }

  return (
    <div ref={region} class={styles.notice} role="status" tabIndex={-1}>
      {notice && (
        <div class={`notice ${notice.tone === "ask" ? "" : notice.tone}`}>
          <div>
            <p>{notice.text}</p>
            {remarks.slice(0, MAX_NOTES)}
            {notes.length > MAX_NOTES && (
              <details>
                <summary class="muted">{t("editor.moreNotes", { number: notes.length - MAX_NOTES })}</summary>
                {remarks.slice(MAX_NOTES)}
              </details>
            )}
          </div>
          {before && <Button label={t("editor.undo")} class="small" onClick={() => undo(before)} />}
        </div>
      )}
    </div>
  );
}

const EXAMPLE = t("editor.example");

/** Where a list comes in. */
export function ListSource({ editing }: { editing: Editing }): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const { pasted } = editing.draft.value;
  const kept = editing.isUnkept ? undefined : editing.kept.value;
  const hasWords = editing.rows.value.length > 0;
  const hasText = pasted.trim() !== "";

  async function readFile(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (file) await readList(editing, { file });
    // Otherwise picking the same file again, once it is mended, would raise no event.
    input.value = "";
  }

  return (
    <div class={`${styles.source} stack`}>
      <label class="field">
        {t("editor.typeOrPaste")}
        <textarea
          id={BOX_ID}
          rows={hasWords && !hasText ? 2 : 6}
          value={pasted}
          placeholder={kept ? t("editor.newListOrMore") : hasWords ? t("editor.moreWords") : EXAMPLE}
          autocapitalize="none"
          dir="auto"
          onInput={(event) => editing.change({ pasted: event.currentTarget.value })}
        />
      </label>
      <div class={styles.buttons}>
        <Button
          label={t("editor.readList")}
          class={hasText ? "primary" : ""}
          aria-disabled={editing.isBusy.value}
          onClick={() => readList(editing)}
        />
        {kept && hasText && (
          <Button
            label={t("editor.addToOpenList")}
            detail={kept.name}
            aria-disabled={editing.isBusy.value}
            onClick={() => readList(editing, { addsToTable: true })}
          />
        )}
        <Button
          label={t("editor.pickFile")}
          class="quiet"
          aria-disabled={editing.isBusy.value}
          onClick={() => editing.isBusy.value || picker.current?.click()}
        />
        <ReadyListButton onPick={(list) => editing.start(list)} />
        <input ref={picker} type="file" hidden onChange={(event) => readFile(event.currentTarget)} />
      </div>
      <EditorNotice editing={editing} place="source" />
    </div>
  );
}

export function SkippedLines({ editing }: { editing: Editing }): JSX.Element | null {
  const { pasted, skipped } = editing.draft.value;
  // A mended line would not know its section.
  const canFix = !editing.source.value?.sections.length;
  if (skipped.length === 0) return null;

  function retype(line: SkippedLine): void {
    editing.change({
      pasted: `${pasted.trim()}\n${line.text}`.trim(),
      skipped: skipped.filter((other) => other !== line),
    });
    document.getElementById(BOX_ID)?.focus();
  }

  return (
    <details class={styles.skipped} open={skipped.length <= 5}>
      <summary>{t("editor.skipped", { count: skipped.length })}</summary>
      <ul class="plain-list">
        {skipped.map((line, at) => (
          <li key={at}>
            <p>
              <strong dir="auto">{line.text}</strong>
              <span class="muted">{t("editor.remark", { line: line.line, reason: line.reason })}</span>
            </p>
            {canFix && (
              <Button
                label={t("editor.fix")}
                class="quiet small"
                aria-label={t("editor.fixLine", { line: line.text })}
                onClick={() => retype(line)}
              />
            )}
          </li>
        ))}
      </ul>
    </details>
  );
}

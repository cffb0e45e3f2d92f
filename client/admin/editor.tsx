import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { PuzzleFields } from "../../src/protocol/admin.ts";
import { useReply, useRequest } from "../net/use-request.ts";
import { Button } from "../ui/button.tsx";
import { TextField } from "../ui/fields.tsx";
import { Problem } from "../ui/notices.tsx";
import type { Catalog, EditorStart } from "./api.ts";
import { adminApi, keptDraft } from "./api.ts";
import styles from "./editor.module.css";
import { Awaiting, Choices } from "./fields.tsx";
import { Preview, Verdict } from "./preview.tsx";
import { GRADE_LABELS } from "./puzzles.tsx";
import { Spellings, useDraft } from "./spellings.tsx";

interface EditorProps {
  catalog: Catalog;
  start: EditorStart;
  onSaved: (id: number) => void;
  onCancel: () => void;
}

export function Editor({ catalog, start, onSaved, onCancel }: EditorProps): JSX.Element {
  const { id } = start;
  const draft = useDraft(start, catalog.patterns);
  const [grade, setGrade] = useState(start.grade ?? "medium");
  const [date, setDate] = useState(start.date ?? "");
  const saving = useRequest();
  const root = useRef<HTMLElement>(null);
  useEffect(() => root.current?.querySelector("input")?.focus(), []);

  const answer = draft.lookUp.value?.answer;
  const patterns = draft.slots.flatMap(({ picked }) => picked ?? []);
  const fields: PuzzleFields | undefined = answer ? { answer, grade, date: date || null, patterns } : undefined;
  // Until the answer's sounds have arrived there are no picks, and those that were kept must stay.
  const picks = patterns.length > 0 ? patterns : (start.patterns ?? []);
  useLayoutEffect(() => void keptDraft.write({ id, answer: draft.typed, grade, date, patterns: picks }));
  const review = useReply(JSON.stringify(fields ?? null), async () =>
    fields ? adminApi("POST", "/drafts/review", { ...fields, id }) : null,
  );
  const isSettled = !draft.lookUp.isPending && !draft.lookUp.problem && !review.isPending;
  const canSave = isSettled && review.value?.objections.length === 0;

  async function save(): Promise<void> {
    // A half-typed date reads as no date, which would put a secret daily into practice.
    if (!root.current?.querySelector<HTMLInputElement>("[type=date]")?.reportValidity()) return;
    const saving =
      id === undefined ? adminApi("POST", "/puzzles", fields) : adminApi("PUT", `/puzzles/${String(id)}`, fields);
    onSaved((await saving).id);
  }

  return (
    <section ref={root} class="stack">
      <div class="row">
        <Button
          label={
            <>
              <span aria-hidden="true">‹</span> Cancel
            </>
          }
          class="quiet small"
          onClick={onCancel}
        />
        <h2>{id === undefined ? "New puzzle" : `Edit puzzle ${id}`}</h2>
      </div>
      <div class={styles.editor}>
        <div class="stack">
          <div class="card stack">
            <TextField label="Answer" placeholder="An everyday word" value={draft.typed} onValue={draft.setTyped} />
            <Awaiting reply={draft.lookUp} quiet />
            <Spellings catalog={catalog} draft={draft} />
          </div>
          <div class={`card ${styles.options}`}>
            <Choices label="How hard is it?" showLabel options={GRADE_LABELS} chosen={grade} onChoose={setGrade} />
            <TextField
              label="Date (none for practice)"
              type="date"
              min={catalog.firstOpenDate}
              value={date}
              onValue={setDate}
            />
          </div>
        </div>
        <div class={`card stack ${styles.preview}`}>
          <h3>Preview</h3>
          {fields && review.value ? (
            <Preview fields={fields} review={review.value} />
          ) : (
            <p class="empty">Type an answer, and its odd spelling appears here.</p>
          )}
          <Awaiting reply={review} quiet />
          <Verdict review={fields && review.value} />
          <Problem message={saving.error} />
          <Button
            label="Save puzzle"
            class="primary"
            disabled={!canSave}
            aria-disabled={saving.busy}
            onClick={saving.submit(save)}
          />
        </div>
      </div>
    </section>
  );
}

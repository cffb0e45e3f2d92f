import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Editing, Notice } from "./editing.ts";

const MAX_NOTES = 3;

export function EditorNotice({ editing, place }: { editing: Editing; place: Notice["place"] }): JSX.Element {
  const region = useRef<HTMLDivElement>(null);
  const notice = editing.notice.value?.place === place ? editing.notice.value : undefined;
  const { before, notes = [] } = notice ?? {};

  useLayoutEffect(() => {
    // After a list is read, what matters next is the table below.
    const block = place === "list" && notice?.tone === "good" ? "start" : "nearest";
    if (notice) region.current?.scrollIntoView({ block });
  }, [notice]);

  function undo(rows: NonNullable<typeof before>): void {
    region.current?.focus();
    editing.setRows(rows);
  }

  return (
    <div ref={region} class="pack-notice" role="status" tabIndex={-1}>
      {notice && (
        <div class={`notice ${notice.tone}`}>
          <div>
            <p>{notice.text}</p>
            {notes.slice(0, MAX_NOTES).map(({ line, reason }) => (
              <p class="muted" key={`${line} ${reason}`}>
                Line {line}: {reason}
              </p>
            ))}
            {notes.length > MAX_NOTES && <p class="muted">And {notes.length - MAX_NOTES} more.</p>}
          </div>
          {before && (
            <button type="button" class="button small" onClick={() => undo(before)}>
              Undo
            </button>
          )}
        </div>
      )}
    </div>
  );
}

import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { download } from "../../ui/download.ts";
import { Modal } from "../../ui/modal.tsx";
import { isFilled } from "./draft.ts";
import { Editing } from "./editing.ts";
import { EditorNotice } from "./editor-notice.tsx";
import { ListSource } from "./list-source.tsx";
import { packCsv } from "./pack-csv.ts";
import { WordTable } from "./word-table.tsx";
import "./pack-editor.css";

interface PackEditorProps {
  code: string;
  hostKey: string;
  onClose: () => void;
}

export function PackEditor({ code, hostKey, onClose }: PackEditorProps): JSX.Element {
  const editing = useMemo(() => new Editing(code, hostKey), [code, hostKey]);
  useEffect(() => void editing.load(), [editing]);

  return (
    <Modal title="Our own words" wide onClose={onClose}>
      {/* Editing before the room's pack is known could replace words that the host never saw. */}
      {editing.kept.value ? (
        <>
          <p class="muted">Family names, this week’s spellings, a list in any language. Hints and ages are optional.</p>
          <ListSource editing={editing} />
          <WordTable editing={editing} />
          <Actions editing={editing} onClose={onClose} />
        </>
      ) : (
        <Loading editing={editing} />
      )}
    </Modal>
  );
}

function Loading({ editing }: { editing: Editing }): JSX.Element {
  if (!editing.notice.value) return <p class="muted">Fetching your words…</p>;
  return (
    <>
      <EditorNotice editing={editing} place="list" />
      <button type="button" class="button primary" onClick={() => editing.load()}>
        Try again
      </button>
    </>
  );
}

function Actions({ editing, onClose }: { editing: Editing; onClose: () => void }): JSX.Element | null {
  const { rows, pasted } = editing.draft.value;
  const filled = editing.rows.value.filter(isFilled);
  const hasUnreadText = pasted.trim() !== "";
  const isKept = rows === null;
  if (filled.length === 0 && editing.notice.value?.place !== "table") return null;

  function finish(): void {
    // Words still in the box are meant for the pack too.
    if (hasUnreadText) void editing.read();
    else if (isKept) onClose();
    else void editing.keep();
  }

  return (
    <div class={hasUnreadText ? "pack-actions" : "pack-actions pinned"}>
      <EditorNotice editing={editing} place="table" />
      {filled.length > 0 && (
        <div class="pack-buttons">
          <button
            type="button"
            class={hasUnreadText ? "button" : "button primary"}
            aria-disabled={editing.isBusy.value}
            onClick={finish}
          >
            {isKept && !hasUnreadText ? "Done" : "Keep words"}
          </button>
          <button
            type="button"
            class="button quiet"
            onClick={() => download("tinsel-words.csv", packCsv(filled), "text/csv")}
          >
            Download
          </button>
        </div>
      )}
    </div>
  );
}

import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { SoundAlikes } from "../../../classroom/ready-lists/sound-alikes.tsx";
import { Button } from "../../../ui/button.tsx";
import { download } from "../../../ui/download.ts";
import { Loading } from "../../../ui/notices.tsx";
import { t } from "../../../ui/text.ts";
import type { ScreenProps } from "../../session/session.ts";
import { ConfirmButton } from "../confirm-button.tsx";
import { ColumnPicker } from "./column-picker.tsx";
import { Editing } from "./editing.ts";
import { ListFields } from "./list-fields.tsx";
import { RoomLists } from "./list-row.tsx";
import { EditorNotice, ListSource, SkippedLines } from "./list-source.tsx";
import styles from "./pack-editor.module.css";
import { readList, type Source } from "./reading.ts";
import { isFilled, packCsv } from "./rows.ts";
import { SavedAs } from "./saved-as.tsx";
import { Sections } from "./sections.tsx";
import { WordTable } from "./word-table.tsx";

/** So that a stray close loses neither the columns nor the weeks of a list that was just read. */
let lastSource: { code: string; source: Source | undefined } | undefined;

interface ListEditorProps {
  code: string;
  hostKey: string;
  /** The list to open, or null for a new one. Without it, that is the list in play. Unkept work comes before either. */
  listId?: string | null;
  /** Draws the room's lists, where the page has no other way to them. */
  lists?(editing: Editing): JSX.Element;
  onClose(): void;
}

/** The editor as a room's dialog. */
export function PackEditor({ session, room, onClose }: ScreenProps & { onClose(): void }): JSX.Element {
  const lists = (editing: Editing): JSX.Element => <RoomLists session={session} room={room} editing={editing} />;
  return <ListEditor code={session.code} hostKey={session.hostKey ?? ""} lists={lists} onClose={onClose} />;
}

export function ListEditor({ code, hostKey, listId, lists, onClose }: ListEditorProps): JSX.Element {
  const editing = useMemo(() => new Editing(code, hostKey), [code, hostKey]);
  useEffect(() => {
    if (lastSource?.code === code && editing.isUnkept) editing.source.value = lastSource.source;
    void editing.load(listId);
    return () => {
      lastSource = { code, source: editing.source.value };
    };
  }, [editing]);
  // Editing before the room's lists are known could replace words that the host never saw.
  if (!editing.lists.value)
    return <Loading error={editing.notice.value?.text ?? null} onRetry={() => editing.load(listId)} />;
  const [kept, source] = [editing.kept.value, editing.source.value];
  const isNewList = !kept && editing.isUnkept;
  const hasTable = editing.rows.value.length > 0 || !source;
  return (
    <>
      <p class="muted">{t("editor.intro")}</p>
      <ListSource editing={editing} />
      {editing.notUtf8.value && <SavedAs editing={editing} request={editing.notUtf8.value} />}
      {source && <ColumnPicker editing={editing} source={source} />}
      <SkippedLines editing={editing} />
      {!isNewList && (lists?.(editing) ?? <EditorNotice editing={editing} place="lists" />)}
      {(kept || isNewList) && <ListFields editing={editing} hasName={hasTable} />}
      {source && source.sections.length > 0 && <Sections editing={editing} source={source} />}
      <SoundAlikes
        open
        rows={editing.rows.value}
        language={editing.language}
        onSentences={(rows) => editing.edit({ rows })}
      />
      {hasTable && <WordTable editing={editing} />}
      {kept && (
        <ConfirmButton
          label={t("editor.delete")}
          verb={t("editor.confirmDelete")}
          onConfirm={() => editing.delete(kept)}
        >
          {t("editor.deleteWarning", { name: kept.name, count: kept.words.length })}
        </ConfirmButton>
      )}
      <Actions editing={editing} onClose={onClose} />
    </>
  );
}

function Actions({ editing, onClose }: { editing: Editing; onClose: () => void }): JSX.Element | null {
  const { isUnkept, kept, source } = editing;
  const filled = editing.rows.value.filter(isFilled);
  const hasUnreadText = editing.draft.value.pasted.trim() !== "";
  const hasSections = Boolean(source.value?.sections.length);
  if (filled.length === 0 && !isUnkept && editing.notice.value?.place !== "table") return null;

  function finish(): void {
    // Words still in the box are meant to be kept too.
    if (hasUnreadText) void readList(editing);
    else if (isUnkept) void editing.keep();
    else onClose();
  }

  const isPinned = !hasUnreadText && (!hasSections || editing.notice.value?.place === "table");
  return (
    <div class={`${styles.actions} ${isPinned ? styles.pinned : ""}`}>
      <EditorNotice editing={editing} place="table" />
      {isUnkept && (
        <div class={styles.tableHead}>
          <p class="muted">
            <b>{t("editor.notKept")}</b> {kept.value && t("editor.roomStillHas", { count: kept.value.words.length })}
          </p>
          <Button label={t("editor.discard")} class="quiet small" onClick={() => editing.discard()} />
        </div>
      )}
      {filled.length > 0 && (
        <div class={styles.buttons}>
          <Button
            label={!isUnkept && !hasUnreadText ? t("editor.done") : t("editor.keepWords")}
            detail={hasSections ? t("editor.asOneList") : undefined}
            class={hasUnreadText || hasSections ? "" : "primary"}
            aria-disabled={editing.isBusy.value}
            onClick={finish}
          />
          <Button
            label={t("editor.download")}
            class="quiet"
            onClick={() => download(`${editing.name.trim() || t("editor.fileName")}.csv`, packCsv(filled), "text/csv")}
          />
        </div>
      )}
    </div>
  );
}

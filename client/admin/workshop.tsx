import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { PatternList, PuzzleList } from "../../src/protocol/admin.ts";
import { Calendar } from "./calendar/calendar.tsx";
import type { Desk, EditorStart } from "./desk.ts";
import { Editor } from "./editor/editor.tsx";
import { Awaiting } from "./fields.tsx";
import { adminApi } from "./key.ts";
import { Names } from "./names.tsx";
import { Patterns } from "./patterns/patterns.tsx";
import { PuzzleSheet } from "./puzzles/puzzle-sheet.tsx";
import { Puzzles } from "./puzzles/puzzles.tsx";
import { useReply } from "./use-reply.ts";

const SECTIONS = { Puzzles, Calendar, Patterns, Leaderboards: Names };
type Section = keyof typeof SECTIONS;

async function loadCatalog(): Promise<PuzzleList & PatternList> {
  const lists = await Promise.all([adminApi<PuzzleList>("GET", "/puzzles"), adminApi<PatternList>("GET", "/patterns")]);
  return { ...lists[0], ...lists[1] };
}

export function Workshop(): JSX.Element {
  const [section, setSection] = useState<Section>("Puzzles");
  const [revision, setRevision] = useState(0);
  const [editing, setEditing] = useState<EditorStart>();
  const [shown, setShown] = useState<{ id: number; isJustSaved?: boolean }>();
  const catalog = useReply(String(revision), loadCatalog);
  const currentTab = useRef<HTMLButtonElement>(null);
  // Closing the editor, or deleting a puzzle, removes whatever had the focus.
  useEffect(() => {
    if (!editing && document.activeElement === document.body) currentTab.current?.focus({ preventScroll: true });
  }, [editing, shown]);
  if (!catalog.value) return <Awaiting reply={catalog} />;

  const desk: Desk = {
    ...catalog.value,
    revision,
    refresh: () => setRevision((count) => count + 1),
    show: (id) => setShown({ id }),
    edit: (start) => {
      setShown(undefined);
      setEditing(start);
    },
  };

  function onSaved(id: number): void {
    desk.refresh();
    setEditing(undefined);
    setShown({ id, isJustSaved: true });
  }

  const Current = SECTIONS[section];
  return (
    <>
      <Awaiting reply={catalog} />
      {editing && <Editor desk={desk} start={editing} onSaved={onSaved} onCancel={() => setEditing(undefined)} />}
      {/* Hidden, not removed, so that a search or a month is still there after an edit. */}
      <div class="stack" hidden={editing !== undefined}>
        <nav class="workshop-tabs" aria-label="Workshop">
          {(Object.keys(SECTIONS) as Section[]).map((name) => (
            <button
              key={name}
              ref={name === section ? currentTab : undefined}
              type="button"
              aria-current={name === section}
              onClick={() => setSection(name)}
            >
              {name}
            </button>
          ))}
        </nav>
        <Current desk={desk} />
      </div>
      {shown && <PuzzleSheet desk={desk} {...shown} onClose={() => setShown(undefined)} />}
    </>
  );
}

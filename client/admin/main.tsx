import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { PatternList, PuzzleList } from "../../src/protocol/admin.ts";
import { ApiError, callApi } from "../net/api.ts";
import { useReply, useRequest } from "../net/use-request.ts";
import { Button } from "../ui/button.tsx";
import { TextField } from "../ui/fields.tsx";
import { Problem } from "../ui/notices.tsx";
import { mountPage, Page } from "../ui/page.tsx";
import { Word } from "../ui/tile.tsx";
import styles from "./admin.module.css";
import { adminApi, adminKey, type Catalog, keepKey, keptDraft } from "./api.ts";
import { Calendar } from "./calendar.tsx";
import { Editor } from "./editor.tsx";
import { Awaiting } from "./fields.tsx";
import { Names } from "./names.tsx";
import { Patterns } from "./patterns.tsx";
import { PuzzleDialog, Puzzles } from "./puzzles.tsx";

async function unlock(key: string): Promise<void> {
  // A header can't carry other characters, and the browser's complaint would read as a lost connection.
  if (!/^[ -~]+$/.test(key)) throw new ApiError({ code: "wrong-key", message: "That is not this site's admin key." });
  await callApi("GET", "/api/admin/patterns", { token: key });
  keepKey(key);
}

function KeyForm(): JSX.Element {
  const [key, setKey] = useState("");
  const request = useRequest();
  return (
    <form class={`card stack ${styles.keyForm}`} onSubmit={request.submit(() => unlock(key.trim()))}>
      <Word text="ghoti" tumble />
      <h2 class="centered">Make your own puzzles</h2>
      <p class="centered muted">Write a Ghotidle, save it for a birthday, and look after the leaderboards.</p>
      <TextField
        label="Admin key"
        type="password"
        autocomplete="current-password"
        required
        value={key}
        onValue={setKey}
      />
      <Problem message={request.error} />
      <Button label="Unlock" type="submit" class="primary" aria-disabled={request.busy} />
      <p class={`muted ${styles.smallPrint}`}>
        When Tinsel starts on your computer, it says where the key is kept. On Cloudflare, the key is your ADMIN_KEY
        secret.
      </p>
    </form>
  );
}

const SECTIONS = { Puzzles, Calendar, Patterns, Leaderboards: Names };
type Section = keyof typeof SECTIONS;

async function loadCatalog(): Promise<PuzzleList & PatternList> {
  const lists = await Promise.all([adminApi("GET", "/puzzles"), adminApi("GET", "/patterns")]);
  return { ...lists[0], ...lists[1] };
}

function Workshop(): JSX.Element {
  const [section, setSection] = useState<Section>("Puzzles");
  const [revision, setRevision] = useState(0);
  const [editing, setEditing] = useState(keptDraft.read);
  const [shown, setShown] = useState<{ id: number; isJustSaved?: boolean }>();
  const reply = useReply(String(revision), loadCatalog);
  const currentTab = useRef<HTMLButtonElement>(null);
  // Closing the editor, or deleting a puzzle, removes whatever had the focus.
  useEffect(() => {
    if (!editing && document.activeElement === document.body) currentTab.current?.focus({ preventScroll: true });
  }, [editing, shown]);
  if (!reply.value) return <Awaiting reply={reply} />;

  const catalog: Catalog = {
    ...reply.value,
    revision,
    refresh: () => setRevision((count) => count + 1),
    show: (id) => setShown({ id }),
    edit: (start) => {
      setShown(undefined);
      setEditing(start);
    },
  };

  function closeEditor(): void {
    keptDraft.erase();
    setEditing(undefined);
  }

  function onSaved(id: number): void {
    catalog.refresh();
    closeEditor();
    setShown({ id, isJustSaved: true });
  }

  const Current = SECTIONS[section];
  return (
    <>
      <Awaiting reply={reply} />
      {editing && <Editor catalog={catalog} start={editing} onSaved={onSaved} onCancel={closeEditor} />}
      {/* Hidden, not removed, so that a search or a month is still there after an edit. */}
      <div class="stack" hidden={editing !== undefined}>
        <nav class={styles.tabs} aria-label="Workshop">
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
        <Current catalog={catalog} />
      </div>
      {shown && <PuzzleDialog catalog={catalog} {...shown} onClose={() => setShown(undefined)} />}
    </>
  );
}

function lockPage(): void {
  keptDraft.erase();
  keepKey("");
}

function Admin(): JSX.Element {
  const isOpen = adminKey.value !== "";
  const lock = <Button label="Lock" class="quiet small" onClick={lockPage} />;
  return (
    <Page title="Workshop" wide actions={isOpen && lock}>
      {isOpen ? <Workshop /> : <KeyForm />}
    </Page>
  );
}

mountPage(<Admin />);

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { PatternEntry, PatternFields } from "../../src/protocol/admin.ts";
import { useRequest } from "../net/use-request.ts";
import { Button } from "../ui/button.tsx";
import { TextField } from "../ui/fields.tsx";
import { Confirm, Modal } from "../ui/modal.tsx";
import { Problem } from "../ui/notices.tsx";
import styles from "./admin.module.css";
import type { Catalog } from "./api.ts";
import { adminApi } from "./api.ts";
import { Choices } from "./fields.tsx";

interface PatternFormProps {
  catalog: Catalog;
  /** With an id, the pattern to change. */
  start: Partial<PatternEntry>;
  onSaved?: (pattern: PatternFields) => void;
  onClose: () => void;
}

export function PatternForm({ catalog, start, onSaved, onClose }: PatternFormProps): JSX.Element {
  const [letters, setLetters] = useState(start.letters ?? "");
  const [sound, setSound] = useState(start.sound ?? "");
  const [example, setExample] = useState(start.example ?? "");
  const [isDeleting, setDeleting] = useState(false);
  const request = useRequest();
  const path = `/patterns/${String(start.id)}` as const;

  async function save(): Promise<void> {
    const fields = { letters, sound, example };
    const { id: _, ...saved } = await (start.id
      ? adminApi("PUT", path, fields)
      : adminApi("POST", "/patterns", fields));
    catalog.refresh();
    onSaved?.(saved);
    onClose();
  }

  async function remove(): Promise<void> {
    await adminApi("DELETE", path);
    catalog.refresh();
    onClose();
  }

  if (isDeleting) {
    const title = `Delete “${start.letters}, as in ${start.example}”?`;
    return (
      <Confirm title={title} verb="Delete" onConfirm={remove} onClose={() => setDeleting(false)}>
        It will no longer be offered for new puzzles.
      </Confirm>
    );
  }
  return (
    <Modal title={start.id ? "Edit pattern" : "New pattern"} onClose={onClose}>
      <form class="stack" onSubmit={request.submit(save)}>
        <TextField label="Letters" placeholder="gh" required value={letters} onValue={setLetters} />
        <label class="field">
          Sound
          <select required value={sound} onChange={(event) => setSound(event.currentTarget.value)}>
            <option value="">Choose a sound</option>
            {catalog.sounds.map((label) => (
              <option key={label.sound} value={label.sound}>
                {label.name}, as in {label.keyword}
              </option>
            ))}
          </select>
        </label>
        <TextField label="Example word" placeholder="enough" required value={example} onValue={setExample} />
        {start.id && <p class="muted">Your puzzles that use this pattern change with it.</p>}
        <Problem message={request.error} />
        <Button label="Save pattern" type="submit" class="primary" aria-disabled={request.busy} />
        {start.id && <Button label="Delete" class="quiet" onClick={() => setDeleting(true)} />}
      </form>
    </Modal>
  );
}

const FILTERS = { all: "All", mine: "Yours" };

function Spelling({ pattern, onEdit }: { pattern: PatternEntry; onEdit: () => void }): JSX.Element {
  const face = (
    <>
      <b>{pattern.letters}</b> <small>{pattern.example}</small>
    </>
  );
  if (pattern.id === null) return <span class={`${styles.spelling} ${styles.builtIn}`}>{face}</span>;
  return (
    <button type="button" class={`${styles.spelling} ${styles.mine}`} onClick={onEdit}>
      <span class="visually-hidden">Edit</span> {face}
    </button>
  );
}

export function Patterns({ catalog }: { catalog: Catalog }): JSX.Element {
  const [search, setSearch] = useState("");
  const [filter, setFilter] = useState<keyof typeof FILTERS>("all");
  const [editing, setEditing] = useState<Partial<PatternEntry>>();
  const sought = search.trim().toLowerCase();
  const filtered = catalog.patterns.filter(({ id }) => filter === "all" || id !== null);
  const groups = catalog.sounds
    .map((label) => ({
      ...label,
      patterns: filtered.filter(
        ({ letters, sound, example }) =>
          sound === label.sound &&
          (label.name === sought || letters.includes(sought) || (sought.length > 2 && example.startsWith(sought))),
      ),
    }))
    .filter(({ patterns }) => patterns.length > 0);

  return (
    <section class="stack">
      <div class={styles.sectionHead}>
        <h2>Patterns</h2>
        <Button label="New pattern" class="primary" onClick={() => setEditing({})} />
      </div>
      <p class="muted">
        A pattern is one way to spell one sound, with a word that proves it. Yours are the gold buttons.
      </p>
      <div class={styles.filters}>
        <TextField
          label="Search"
          type="search"
          placeholder="Letters, sound or example"
          value={search}
          onValue={setSearch}
        />
        <Choices label="Show" options={FILTERS} chosen={filter} onChoose={setFilter} />
      </div>
      {groups.length === 0 && (
        <p class="empty">
          {sought ? "Nothing matches. Try fewer letters." : "Nothing here yet. Press New pattern to add one."}
        </p>
      )}
      <div class={styles.patternGroups}>
        {groups.map(({ sound, name, keyword, patterns }) => (
          <div key={sound} class="card stack">
            <h3>
              <span class={styles.soundPill}>{name}</span> as in {keyword}
            </h3>
            <ul class={`plain-list ${styles.spellingOptions}`}>
              {patterns.map((pattern) => (
                <li key={pattern.id ?? pattern.letters}>
                  <Spelling pattern={pattern} onEdit={() => setEditing(pattern)} />
                </li>
              ))}
            </ul>
          </div>
        ))}
      </div>
      {editing && <PatternForm catalog={catalog} start={editing} onClose={() => setEditing(undefined)} />}
    </section>
  );
}

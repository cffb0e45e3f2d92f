import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { PatternEntry } from "../../../src/protocol/admin.ts";
import type { Desk } from "../desk.ts";
import { Choices, TextField } from "../fields.tsx";
import { PatternForm } from "./pattern-form.tsx";
import "./patterns.css";

const SHELVES = { all: "All", mine: "Yours" };

function Spelling({ pattern, onEdit }: { pattern: PatternEntry; onEdit: () => void }): JSX.Element {
  const face = (
    <>
      <b>{pattern.letters}</b> <small>{pattern.example}</small>
    </>
  );
  if (pattern.id === null) return <span class="spelling built-in">{face}</span>;
  return (
    <button type="button" class="spelling mine" onClick={onEdit}>
      <span class="visually-hidden">Edit</span> {face}
    </button>
  );
}

export function Patterns({ desk }: { desk: Desk }): JSX.Element {
  const [search, setSearch] = useState("");
  const [shelf, setShelf] = useState<keyof typeof SHELVES>("all");
  const [editing, setEditing] = useState<Partial<PatternEntry>>();
  const sought = search.trim().toLowerCase();
  const onShelf = desk.patterns.filter(({ id }) => shelf === "all" || id !== null);
  const groups = desk.sounds
    .map((label) => ({
      ...label,
      patterns: onShelf.filter(
        ({ letters, sound, example }) =>
          sound === label.sound &&
          (label.name === sought || letters.includes(sought) || (sought.length > 2 && example.startsWith(sought))),
      ),
    }))
    .filter(({ patterns }) => patterns.length > 0);

  return (
    <section class="stack">
      <div class="section-head">
        <h2>Patterns</h2>
        <button type="button" class="button primary" onClick={() => setEditing({})}>
          New pattern
        </button>
      </div>
      <p class="muted">
        A pattern is one way to spell one sound, with a word that proves it. Yours are the gold buttons.
      </p>
      <div class="filters">
        <TextField
          label="Search"
          type="search"
          placeholder="Letters, sound or example"
          value={search}
          onValue={setSearch}
        />
        <Choices label="Show" options={SHELVES} chosen={shelf} onChoose={setShelf} />
      </div>
      {groups.length === 0 && (
        <p class="empty">
          {sought ? "Nothing matches. Try fewer letters." : "Nothing here yet. Press New pattern to add one."}
        </p>
      )}
      <div class="pattern-groups">
        {groups.map(({ sound, name, keyword, patterns }) => (
          <div key={sound} class="card stack">
            <h3>
              <span class="sound-pill">{name}</span> as in {keyword}
            </h3>
            <ul class="plain-list spelling-options">
              {patterns.map((pattern) => (
                <li key={pattern.id ?? pattern.letters}>
                  <Spelling pattern={pattern} onEdit={() => setEditing(pattern)} />
                </li>
              ))}
            </ul>
          </div>
        ))}
      </div>
      {editing && <PatternForm desk={desk} start={editing} onClose={() => setEditing(undefined)} />}
    </section>
  );
}

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { PuzzleSummary } from "../../../src/protocol/admin.ts";
import { Word } from "../../ui/tile.tsx";
import type { Desk } from "../desk.ts";
import { Choices, TextField } from "../fields.tsx";
import { isWrapped, SpoilerSwitch } from "../spoilers.tsx";
import { Badges } from "./badges.tsx";
import "./puzzles.css";

const PAGE_SIZE = 12;
const SHELVES = { all: "All", mine: "Yours", practice: "Practice", dailies: "Dailies" };
type Shelf = keyof typeof SHELVES;

const IS_ON_SHELF: Record<Shelf, (puzzle: PuzzleSummary) => boolean> = {
  all: () => true,
  mine: ({ shipped }) => !shipped,
  practice: ({ status }) => status === "practice",
  dailies: ({ status }) => status === "begun" || status === "coming",
};

function matches({ id, answer, phonetic, date }: PuzzleSummary, search: string): boolean {
  return String(id) === search || `${answer} ${phonetic.toLowerCase()} ${date ?? ""}`.includes(search);
}

export function Puzzles({ desk }: { desk: Desk }): JSX.Element {
  const [search, setSearch] = useState("");
  const [shelf, setShelf] = useState<Shelf>("all");
  const [limit, setLimit] = useState(PAGE_SIZE);
  const sought = search.trim().toLowerCase();
  const found = desk.puzzles.filter(
    (puzzle) => IS_ON_SHELF[shelf](puzzle) && !isWrapped(puzzle) && matches(puzzle, sought),
  );

  return (
    <section class="stack">
      <div class="section-head">
        <h2>Puzzles</h2>
        <button type="button" class="button primary" onClick={() => desk.edit({})}>
          New puzzle
        </button>
      </div>
      <div class="filters">
        <TextField label="Search" type="search" placeholder="Word, number or date" value={search} onValue={setSearch} />
        <Choices label="Show" options={SHELVES} chosen={shelf} onChoose={setShelf} />
      </div>
      <div class="section-head">
        <p class="muted" role="status">
          {found.length === 1 ? "1 puzzle" : `${found.length} puzzles`}
        </p>
        <SpoilerSwitch />
      </div>
      {found.length === 0 && (
        <p class="empty">
          {sought ? "Nothing matches. Try fewer letters." : "Nothing here yet. Press New puzzle to make one."}
        </p>
      )}
      <ul class="plain-list puzzle-grid">
        {found.slice(0, limit).map((puzzle) => (
          <li key={puzzle.id}>
            <button type="button" class="card puzzle-card" onClick={() => desk.show(puzzle.id)}>
              <Word text={puzzle.phonetic} tone={puzzle.shipped ? undefined : "gold"} />
              <span class="puzzle-answer">{puzzle.answer}</span>
              <Badges puzzle={puzzle} />
            </button>
          </li>
        ))}
      </ul>
      {found.length > limit && (
        <button type="button" class="button quiet" onClick={() => setLimit(limit + 4 * PAGE_SIZE)}>
          Show more
        </button>
      )}
    </section>
  );
}

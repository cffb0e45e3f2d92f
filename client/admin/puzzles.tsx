import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { PuzzleDetail, PuzzleFields, PuzzleStatus, PuzzleSummary } from "../../src/protocol/admin.ts";
import type { Grade } from "../../src/protocol/ghotidle.ts";
import { useReply } from "../net/use-request.ts";
import { Button } from "../ui/button.tsx";
import { TextField } from "../ui/fields.tsx";
import { OddWord } from "../ui/ghotidle/clue-tiles.tsx";
import { Explanation } from "../ui/ghotidle/explanation.tsx";
import { Confirm, Modal } from "../ui/modal.tsx";
import { Word } from "../ui/tile.tsx";
import styles from "./admin.module.css";
import type { Catalog } from "./api.ts";
import { adminApi } from "./api.ts";
import { Awaiting, Choices, dayText, isSpoiler, SpoilerSwitch } from "./fields.tsx";

export const GRADE_LABELS: Record<Grade, string> = { easy: "Easy", medium: "Medium", hard: "Hard" };

const STATUS_LABELS: Record<PuzzleStatus, string> = {
  tutorial: "Tutorial",
  practice: "Practice",
  held: "Needs a date",
  coming: "Coming",
  begun: "Daily",
};

function Badges({ puzzle }: { puzzle: PuzzleSummary }): JSX.Element {
  const { status, date, grade, shipped } = puzzle;
  return (
    <span class={styles.badges}>
      <span class={styles.badge} data-status={status}>
        {STATUS_LABELS[status]}
        {date && ` · ${dayText(date)}`}
      </span>{" "}
      <span class={styles.badge}>{GRADE_LABELS[grade]}</span>{" "}
      {!shipped && <span class={`${styles.badge} ${styles.mine}`}>Yours</span>}
    </span>
  );
}

const STATUS_NOTES: Record<PuzzleStatus, string> = {
  tutorial: "This one teaches the game.",
  practice: "Players meet it in practice.",
  held: "A daily has the same answer, so this stays out of practice. Give it a date to use it.",
  coming: "It stays a secret until its day begins.",
  begun: "Its day has begun, so it can no longer change.",
};

function fieldsOf({ answer, grade, date, components }: PuzzleDetail): PuzzleFields {
  const patterns = components.map(({ letters, sound, example }) => ({ letters, sound, example }));
  return { answer, grade, date, patterns };
}

interface PuzzleDialogProps {
  catalog: Catalog;
  id: number;
  isJustSaved?: boolean;
  onClose: () => void;
}

export function PuzzleDialog({ catalog, id, isJustSaved, onClose }: PuzzleDialogProps): JSX.Element {
  const reply = useReply(String(id), () => adminApi("GET", `/puzzles/${String(id)}`));
  const [isDeleting, setDeleting] = useState(false);
  const puzzle = reply.value;

  async function remove(): Promise<void> {
    await adminApi("DELETE", `/puzzles/${String(id)}`);
    catalog.refresh();
    onClose();
  }

  if (puzzle && isDeleting) {
    return (
      <Confirm title={`Delete ${puzzle.phonetic}?`} verb="Delete" onConfirm={remove} onClose={() => setDeleting(false)}>
        {puzzle.date && "Its date goes back to the built-in puzzle. "}This can’t be undone.
      </Confirm>
    );
  }
  return (
    <Modal title={isJustSaved ? "Saved!" : `Puzzle ${id}`} onClose={onClose}>
      <Awaiting reply={reply} />
      {puzzle && (
        <div class={`stack ${styles.puzzleDialog}`}>
          <OddWord phonetic={puzzle.phonetic} lit={[]} />
          <Explanation solution={puzzle.solution} silent />
          <Badges puzzle={puzzle} />
          <p class="centered muted">{STATUS_NOTES[puzzle.status]}</p>
          {puzzle.playable && (
            <a class="button primary" href={`/ghotidle?puzzle=${id}`}>
              Play it
            </a>
          )}
          <div class="choices">
            {puzzle.shipped || puzzle.status === "begun" ? (
              <Button label="Make a copy" onClick={() => catalog.edit({ ...fieldsOf(puzzle), date: null })} />
            ) : (
              <>
                <Button label="Edit" onClick={() => catalog.edit({ ...fieldsOf(puzzle), id })} />
                <Button label="Delete" class="quiet" onClick={() => setDeleting(true)} />
              </>
            )}
          </div>
        </div>
      )}
    </Modal>
  );
}

const PAGE_SIZE = 12;
const FILTERS = { all: "All", mine: "Yours", practice: "Practice", dailies: "Dailies" };
type Filter = keyof typeof FILTERS;

const PASSES_FILTER: Record<Filter, (puzzle: PuzzleSummary) => boolean> = {
  all: () => true,
  mine: ({ shipped }) => !shipped,
  practice: ({ status }) => status === "practice",
  dailies: ({ status }) => status === "begun" || status === "coming",
};

function matches({ id, answer, phonetic, date }: PuzzleSummary, search: string): boolean {
  return String(id) === search || `${answer} ${phonetic.toLowerCase()} ${date ?? ""}`.includes(search);
}

export function Puzzles({ catalog }: { catalog: Catalog }): JSX.Element {
  const [search, setSearch] = useState("");
  const [filter, setFilter] = useState<Filter>("all");
  const [limit, setLimit] = useState(PAGE_SIZE);
  const sought = search.trim().toLowerCase();
  const found = catalog.puzzles.filter(
    (puzzle) => PASSES_FILTER[filter](puzzle) && !isSpoiler(puzzle) && matches(puzzle, sought),
  );

  return (
    <section class="stack">
      <div class={styles.sectionHead}>
        <h2>Puzzles</h2>
        <Button label="New puzzle" class="primary" onClick={() => catalog.edit({})} />
      </div>
      <div class={styles.filters}>
        <TextField label="Search" type="search" placeholder="Word, number or date" value={search} onValue={setSearch} />
        <Choices label="Show" options={FILTERS} chosen={filter} onChoose={setFilter} />
      </div>
      <div class={styles.sectionHead}>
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
      <ul class={`plain-list ${styles.puzzleGrid}`}>
        {found.slice(0, limit).map((puzzle) => (
          <li key={puzzle.id}>
            <button type="button" class={`card ${styles.puzzleCard}`} onClick={() => catalog.show(puzzle.id)}>
              <Word text={puzzle.phonetic} tone={puzzle.shipped ? undefined : "gold"} />
              <span class={styles.puzzleAnswer}>{puzzle.answer}</span>
              <Badges puzzle={puzzle} />
            </button>
          </li>
        ))}
      </ul>
      {found.length > limit && (
        <Button label="Show more" class="quiet" onClick={() => setLimit(limit + 4 * PAGE_SIZE)} />
      )}
    </section>
  );
}

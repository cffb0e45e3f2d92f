import type { JSX } from "preact";
import type { PuzzleStatus, PuzzleSummary } from "../../../src/protocol/admin.ts";
import type { Grade } from "../../../src/protocol/ghotidle.ts";
import { shortDate } from "../dates.ts";

export const GRADE_LABELS: Record<Grade, string> = { easy: "Easy", medium: "Medium", hard: "Hard" };

const STATUS_LABELS: Record<PuzzleStatus, string> = {
  tutorial: "Tutorial",
  practice: "Practice",
  held: "Needs a date",
  coming: "Coming",
  begun: "Daily",
};

export function Badges({ puzzle }: { puzzle: PuzzleSummary }): JSX.Element {
  const { status, date, grade, shipped } = puzzle;
  return (
    <span class="badges">
      <span class={`badge ${status}`}>
        {STATUS_LABELS[status]}
        {date && ` · ${shortDate(date)}`}
      </span>{" "}
      <span class="badge">{GRADE_LABELS[grade]}</span> {!shipped && <span class="badge mine">Yours</span>}
    </span>
  );
}

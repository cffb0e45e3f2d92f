import {
  type Mark,
  type Outcome,
  type PupilResults,
  type Report,
  type ReportKind,
  wasAsked,
} from "../../../src/protocol/reports.ts";
import { formatDate, localDate } from "../../ui/format.ts";

export const KINDS: Record<ReportKind, string> = {
  test: "Spelling test",
  homework: "Homework (practice)",
  scramble: "Word Scramble (practice)",
};

export const OUTCOMES: Record<Outcome, { label: string; sign: string }> = {
  "right-first-time": { label: "right first time", sign: "✓" },
  "right-later": { label: "right later", sign: "↻" },
  helped: { label: "helped", sign: "H" },
  wrong: { label: "wrong", sign: "✗" },
  absent: { label: "absent", sign: "A" },
  "not-asked": { label: "not asked", sign: "–" },
};

export const LOOK_COVER_WRITE = "by look, cover and write";

export function labelOf({ outcome, method }: Mark): string {
  return method ? `${OUTCOMES[outcome].label}, ${LOOK_COVER_WRITE}` : OUTCOMES[outcome].label;
}

export function dayOf(time: number): string {
  return formatDate(localDate(new Date(time)), { weekday: "short", day: "numeric", month: "short", year: "numeric" });
}

export function totalsOf({ marks }: PupilResults): { right: number; asked: number } {
  const right = marks.filter(({ outcome }) => outcome === "right-first-time").length;
  return { right, asked: marks.filter(wasAsked).length };
}

/** A row for each pupil. Totals are two numbers, since a spreadsheet takes “3/5” for a date. */
export function rowsOf({ name, kind, startedAt, words, pupils }: Report): (string | number)[][] {
  const about = [name, KINDS[kind], localDate(new Date(startedAt))];
  const headings = ["Pupil", "List", "Kind", "Date", "Right first time", "Asked"];
  return [
    [...headings, ...words.flatMap((word) => [word, `${word} (typed)`])],
    ...pupils.map((pupil) => {
      const { right, asked } = totalsOf(pupil);
      const cells = pupil.marks.flatMap((mark) => [labelOf(mark), mark.typed?.join(" | ") ?? ""]);
      return [pupil.name, ...about, right, asked, ...cells];
    }),
  ];
}

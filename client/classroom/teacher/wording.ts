import { type Mark, type Outcome, type PupilResults, type Report, wasAsked } from "../../../src/protocol/reports.ts";
import { formatDate, localDate } from "../../ui/format.ts";
import { t } from "../../ui/text.ts";

export const SIGNS: Record<Outcome, string> = {
  "right-first-time": "✓",
  "right-later": "↻",
  helped: t("report.helpedSign"),
  wrong: "✗",
  absent: t("report.absentSign"),
  "not-asked": "–",
};

export function labelOf({ outcome, method }: Pick<Mark, "outcome" | "method">): string {
  const label = t(`report.outcome.${outcome}`);
  return method ? t("report.outcomeByLooking", { outcome: label }) : label;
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
  const about = [name, t(`report.kind.${kind}`), localDate(new Date(startedAt))];
  const headings = [
    t("report.column.pupil"),
    t("report.column.list"),
    t("report.column.kind"),
    t("report.column.date"),
    t("report.column.rightFirstTime"),
    t("report.column.asked"),
  ];
  const hasReview = pupils.some(({ review }) => review?.length);
  const reviewHeading = hasReview ? [t("report.reviewWords")] : [];
  return [
    [...headings, ...words.flatMap((word) => [word, t("report.column.typed", { word })]), ...reviewHeading],
    ...pupils.map((pupil) => {
      const { right, asked } = totalsOf(pupil);
      const cells = pupil.marks.flatMap((mark) => [labelOf(mark), mark.typed?.join(" | ") ?? ""]);
      const review = pupil.review?.map((mark) => `${mark.word}: ${labelOf(mark)}`).join(" | ") ?? "";
      return [pupil.name, ...about, right, asked, ...cells, ...(hasReview ? [review] : [])];
    }),
  ];
}

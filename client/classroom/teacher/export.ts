// A class's results and lists as files.
import { strToU8, zipSync } from "fflate";
import type { Tally, Term } from "../../../src/protocol/class.ts";
import type { Mark, Report } from "../../../src/protocol/reports.ts";
import { packCsv, rowOf } from "../../party/host/pack/rows.ts";
import { toCsv } from "../../ui/csv.ts";
import { download } from "../../ui/download.ts";
import { localDate } from "../../ui/format.ts";
import { t } from "../../ui/text.ts";
import { askRoom, code, ROOM } from "./room.ts";
import { labelOf } from "./wording.ts";

export function sumOf(results: readonly (Tally | null)[]): Tally {
  const sum = (field: keyof Tally): number => results.reduce((total, tally) => total + (tally?.[field] ?? 0), 0);
  return { right: sum("right"), asked: sum("asked") };
}

/** A row for each pupil. A result is two numbers, since a spreadsheet takes “3/5” for a date, and blank if there is none. */
export function termCsv({ reports, pupils }: Term): string {
  const headings = reports.flatMap(({ name, kind, startedAt }) => {
    const about = { list: name, kind: t(`term.kind.${kind}`), date: localDate(new Date(startedAt)) };
    return [t("term.column.right", about), t("term.column.asked", about)];
  });
  const rows = pupils.map(({ name, results }) => [
    name,
    ...[sumOf(results), ...results].flatMap((tally) => [tally?.right ?? "", tally?.asked ?? ""]),
  ]);
  return toCsv([
    [t("report.column.pupil"), t("report.column.rightFirstTime"), t("report.column.asked"), ...headings],
    ...rows,
  ]);
}

/** A row for each word of each pupil in each report. */
function answersCsv(reports: readonly Report[]): string {
  const headings = [
    t("report.column.pupil"),
    t("report.column.list"),
    t("report.column.kind"),
    t("report.column.date"),
    t("editor.column.word"),
    t("yearEnd.column.result"),
    t("yearEnd.column.typed"),
  ];
  const rows = reports.flatMap(({ name: list, kind, startedAt, words, pupils }) =>
    pupils.flatMap(({ name, marks, review = [] }) => {
      const rowFor = (label: string, word: string, mark: Mark): string[] => [
        ...[name, list, label, localDate(new Date(startedAt))],
        ...[word, labelOf(mark), mark.typed?.join(" | ") ?? ""],
      ];
      return [
        ...marks.map((mark, at) => rowFor(t(`report.kind.${kind}`), words[at] ?? "", mark)),
        ...review.map((mark) => rowFor(t("report.reviewWords"), mark.word, mark)),
      ];
    }),
  );
  return toCsv([headings, ...rows]);
}

async function reportsFrom(id?: string): Promise<Report[]> {
  const reply = await askRoom("GET", `${ROOM}/reports?${id ? `from=${id}` : ""}`);
  const { reports, next } = reply as { reports: Report[]; next?: string };
  return next ? [...reports, ...(await reportsFrom(next))] : reports;
}

/** Saves one zip file with the term, every answer and every list. */
export async function exportEverything(): Promise<void> {
  const files: Record<string, Uint8Array> = {
    [`${t("term.title")}.csv`]: strToU8(termCsv(await askRoom("GET", `${ROOM}/term`))),
    [`${t("yearEnd.everyAnswer")}.csv`]: strToU8(answersCsv((await reportsFrom()).reverse())),
  };
  const { lists } = await askRoom("GET", `${ROOM}/lists`);
  for (const [at, { id, name }] of lists.reverse().entries()) {
    const { words } = await askRoom("GET", `${ROOM}/lists/${id}`);
    // The number keeps apart two lists of one name.
    const fileName = `${at + 1} ${name.replace(/[\\/:*?"<>|]/g, "")}.csv`;
    files[`${t("yearEnd.listsFolder")}/${fileName}`] = strToU8(packCsv(words.map(rowOf)));
  }
  download(
    `${code} ${localDate()}.zip`,
    new Blob([zipSync(files) as Uint8Array<ArrayBuffer>], { type: "application/zip" }),
  );
}

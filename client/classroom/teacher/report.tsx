import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Mark, PupilResults, Report } from "../../../src/protocol/reports.ts";
import { useReply, useRequest } from "../../net/use-request.ts";
import { ConfirmButton } from "../../party/host/confirm-button.tsx";
import { Button } from "../../ui/button.tsx";
import { toCsv } from "../../ui/csv.ts";
import { download } from "../../ui/download.ts";
import { localDate } from "../../ui/format.ts";
import { Modal } from "../../ui/modal.tsx";
import { Problem } from "../../ui/notices.tsx";
import { rich, t } from "../../ui/text.ts";
import { ClearNames } from "./clear-names.tsx";
import paper from "./paper.module.css";
import { BackLink, Hardest, MarkedWords, PrintButton, Sign, useWidePaper, Waiting } from "./parts.tsx";
import styles from "./report.module.css";
import { askRoom, pageOf, ROOM } from "./room.ts";
import { dayOf, labelOf, rowsOf, SIGNS, totalsOf } from "./wording.ts";

/** The room for words' columns across a sheet of paper, and the least that one takes. */
const LETTERS_ACROSS = 80;
const LETTERS_IN_A_COLUMN = 8;

function printedColumns(words: readonly string[]): { from: number; count: number }[] {
  const sheets: { from: number; count: number }[] = [];
  let used = 0;
  for (const [from, word] of words.entries()) {
    const width = Math.max(word.length, LETTERS_IN_A_COLUMN);
    const sheet = sheets[sheets.length - 1];
    const fits = sheet && used + width <= LETTERS_ACROSS;
    if (fits) sheet.count++;
    else sheets.push({ from, count: 1 });
    used = fits ? used + width : width;
  }
  return sheets;
}

function Cell({ mark }: { mark: Mark }): JSX.Element {
  const { outcome, typed = [] } = mark;
  return (
    <td>
      <Sign outcome={outcome} />
      <span class="visually-hidden">{labelOf(mark)}</span>
      {typed.map((spelling) => (
        <bdi key={spelling} class={styles.typed} translate={false}>
          {spelling}
        </bdi>
      ))}
    </td>
  );
}

function Total({ pupil }: { pupil: PupilResults }): JSX.Element {
  const { right, asked } = totalsOf(pupil);
  const { progress } = pupil;
  return (
    <td class={styles.total}>
      {asked > 0 ? t("report.rightOfAsked", { right, asked }) : "–"}
      {pupil.marks.some(({ method }) => method) && <small>{t("report.byLooking")}</small>}
      {progress && progress.done < progress.total && (
        <small>{t("report.percentDone", { percent: Math.floor((100 * progress.done) / progress.total) })}</small>
      )}
    </td>
  );
}

interface TableProps {
  report: Report;
  from?: number;
  count?: number;
  onPupil?(id: string): void;
}

function Table({ report: { words, pupils }, from = 0, count = words.length, onPupil }: TableProps): JSX.Element {
  return (
    <table class={styles.table}>
      <thead>
        <tr>
          <th scope="col">{t("report.column.pupil")}</th>
          <th scope="col">{t("report.column.rightFirstTime")}</th>
          {words.slice(from, from + count).map((word) => (
            <th key={word} scope="col" dir="auto" translate={false}>
              {word}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {pupils.map((pupil) => (
          <tr key={pupil.id}>
            <th scope="row" translate={false}>
              <button type="button" dir="auto" onClick={() => onPupil?.(pupil.id)}>
                {pupil.name}
              </button>
            </th>
            <Total pupil={pupil} />
            {pupil.marks.slice(from, from + count).map((mark, index) => (
              <Cell key={index} mark={mark} />
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** Words from earlier weeks that came back in a homework. They are in no total. */
function ReviewWords({ pupils }: Pick<Report, "pupils">): JSX.Element | null {
  const reviewed = pupils.filter(({ review }) => review?.length);
  if (reviewed.length === 0) return null;
  return (
    <section class="card stack">
      <h3>{t("report.reviewWords")}</h3>
      {reviewed.map(({ id, name, review = [] }) => (
        <div key={id}>
          <b dir="auto" translate={false}>
            {name}
          </b>
          <MarkedWords marks={review} />
        </div>
      ))}
    </section>
  );
}

function Results({ report, onPupil }: Pick<TableProps, "report" | "onPupil">): JSX.Element {
  return (
    <>
      <Hardest words={report.hardest} />
      <ul class={`plain-list row ${styles.key}`} aria-label={t("report.keyToSigns")}>
        {(Object.keys(SIGNS) as Mark["outcome"][]).map((outcome) => (
          <li key={outcome}>
            <Sign outcome={outcome} /> {labelOf({ outcome })}
          </li>
        ))}
      </ul>
      <section class={`${styles.scroller} ${paper.onScreen}`} aria-label={t("report.results")}>
        <Table report={report} onPupil={onPupil} />
      </section>
      <div class={paper.onPaper}>
        {printedColumns(report.words).map((columns) => (
          <Table key={columns.from} report={report} {...columns} />
        ))}
      </div>
      <ReviewWords pupils={report.pupils} />
    </>
  );
}

interface PupilProps {
  report: Report;
  pupil: PupilResults;
  /** A pupil of the class list moves by card, and is erased from that list. */
  hasCard: boolean;
  onChange(): void;
  onClose(): void;
}

function PupilDialog({ report, pupil, hasCard, onChange, onClose }: PupilProps): JSX.Element {
  const request = useRequest();
  const path = `${ROOM}/reports/${report.id}/pupils/${pupil.id}` as const;
  const shaky = report.words.filter((_, index) => /later|helped|wrong/.test(pupil.marks[index]?.outcome ?? ""));
  return (
    <Modal title={pupil.name} onClose={onClose}>
      {shaky.length > 0 && (
        <p>{rich("report.toPractise", { words: <bdi translate={false}>{shaky.join(", ")}</bdi> })}</p>
      )}
      <a class="button" href={pageOf(`pupils/${pupil.id}`)}>
        {t("pupilPage.open")}
      </a>
      {pupil.progress?.isFreed && <p class="notice good">{t("report.nameIsFree")}</p>}
      {!hasCard && pupil.progress && !pupil.progress.isFreed && (
        <Button
          label={t("report.freeName")}
          onClick={request.submit(() => askRoom("POST", `${path}/free`).then(onChange))}
        />
      )}
      <Problem message={request.error} />
      <ConfirmButton
        label={t("report.erasePupil")}
        verb={t("report.confirmErase")}
        onConfirm={() => askRoom("DELETE", path).then(onChange)}
      >
        {t("report.erasePupilWarning")}
      </ConfirmButton>
      {!hasCard && (
        <ConfirmButton
          label={t("report.eraseEverywhere")}
          verb={t("report.confirmEraseEverywhere")}
          onConfirm={() => askRoom("DELETE", `${ROOM}/pupils/${pupil.id}`).then(onChange)}
        >
          {t("report.eraseEverywhereWarning")}
        </ConfirmButton>
      )}
    </Modal>
  );
}

function saveCsv(report: Report): void {
  const fileName = `${report.name} ${t(`term.kind.${report.kind}`)} ${localDate(new Date(report.startedAt))}.csv`;
  download(fileName, toCsv(rowsOf(report)), "text/csv");
}

export function ReportScreen({ id }: { id: string }): JSX.Element {
  const reply = useReply(id, () => askRoom("GET", `${ROOM}/reports/${id}`));
  const listed = useReply("", () => askRoom("GET", `${ROOM}/pupils`)).value?.pupils;
  const { value: report, problem, retry } = reply;
  const [pupilId, setPupilId] = useState<string>();
  const pupil = report?.pupils.find((each) => each.id === pupilId);
  useWidePaper();
  if (!report) return <Waiting reply={reply} />;
  return (
    <>
      <div class={styles.title}>
        <h2 dir="auto">{report.name}</h2>
        <p class="muted">
          {t(`report.kind.${report.kind}`)} · {dayOf(report.startedAt)} ·{" "}
          {t("classroom.pupilCount", { count: report.pupilCount })} ·{" "}
          {t("lists.wordCount", { count: report.wordCount })}
        </p>
        {report.practice && <p class="muted">{t("report.isPractice")}</p>}
      </div>
      <div class={`row ${paper.onScreen}`}>
        <BackLink />
        <PrintButton />
        <Button label={t("report.saveCsv")} class="small" onClick={() => saveCsv(report)} />
        <Button label={t("report.refresh")} class="small quiet" onClick={retry} />
        {report.pupils.length > 0 && <ClearNames report={report} onChange={retry} />}
        <ConfirmButton
          label={t("report.erase")}
          verb={t("report.confirmEraseReport")}
          onConfirm={() => askRoom("DELETE", `${ROOM}/reports/${id}`).then(() => location.replace(pageOf()))}
        >
          {report.homeworkUrl ? t("report.eraseWithLinkWarning") : t("report.eraseWarning")}
        </ConfirmButton>
      </div>
      <Problem message={problem} />
      {report.pupils.length > 0 ? (
        <Results report={report} onPupil={setPupilId} />
      ) : (
        <p class="empty">{t("report.empty")}</p>
      )}
      {pupil && listed && (
        <PupilDialog
          report={report}
          pupil={pupil}
          hasCard={listed.some(({ id }) => id === pupil.id)}
          onChange={retry}
          onClose={() => setPupilId(undefined)}
        />
      )}
    </>
  );
}

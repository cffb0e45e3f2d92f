import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Tally, Term } from "../../../src/protocol/class.ts";
import type { ReportKind } from "../../../src/protocol/reports.ts";
import { useReply } from "../../net/use-request.ts";
import { Button } from "../../ui/button.tsx";
import { download } from "../../ui/download.ts";
import { formatDate, localDate } from "../../ui/format.ts";
import { t } from "../../ui/text.ts";
import { sumOf, termCsv } from "./export.ts";
import paper from "./paper.module.css";
import { BackLink, Hardest, PrintButton, PupilHeading, useWidePaper, Waiting } from "./parts.tsx";
import styles from "./report.module.css";
import { askRoom, code, pageOf, ROOM } from "./room.ts";

const COLUMNS_ON_PAPER = 10;

function only(term: Term, kind: ReportKind): Term {
  const isShown = (_: unknown, at: number): boolean => term.reports[at]?.kind === kind;
  const pupils = term.pupils.map((pupil) => ({ ...pupil, results: pupil.results.filter(isShown) }));
  return { ...term, reports: term.reports.filter(isShown), pupils };
}

function Result({ tally }: { tally: Tally | null }): JSX.Element {
  if (!tally) return <td>–</td>;
  const share = tally.right / tally.asked;
  return (
    <td class={styles.score} data-band={share >= 0.8 ? "high" : share >= 0.5 ? "middle" : "low"}>
      {t("report.rightOfAsked", tally)}
    </td>
  );
}

function Table({ term, from = 0, to }: { term: Term; from?: number; to?: number }): JSX.Element {
  return (
    <table class={styles.table}>
      <thead>
        <tr>
          <th scope="col">{t("report.column.pupil")}</th>
          <th scope="col">{t("report.column.rightFirstTime")}</th>
          {term.reports.slice(from, to).map(({ id, name, kind, startedAt }) => (
            <th key={id} scope="col">
              <a href={pageOf(id)} dir="auto">
                {name}
              </a>
              <small>{t(`term.kind.${kind}`)}</small>
              <small>{formatDate(localDate(new Date(startedAt)), { day: "numeric", month: "short" })}</small>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {term.pupils.map(({ id, name, results }) => {
          const { right, asked } = sumOf(results);
          return (
            <tr key={id}>
              <PupilHeading id={id} name={name} />
              <td class={styles.total}>
                {asked > 0 ? t("term.percent", { percent: Math.floor((100 * right) / asked) }) : "–"}
              </td>
              {results.slice(from, to).map((tally, at) => (
                <Result key={at} tally={tally} />
              ))}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

/** Pupils by weeks. What is printed or saved is what is shown. */
export function TermScreen(): JSX.Element {
  const reply = useReply("", () => Promise.all([askRoom("GET", `${ROOM}/term`), askRoom("GET", `${ROOM}/pupils`)]));
  const [kind, setKind] = useState<ReportKind>();
  useWidePaper();
  if (!reply.value) return <Waiting reply={reply} />;
  const [whole, { name = t("status.room", { code }) }] = reply.value;
  const term = kind ? only(whole, kind) : whole;
  const kinds = [...new Set(whole.reports.map((report) => report.kind))];
  const starts = term.reports.map((_, at) => at).filter((at) => at % COLUMNS_ON_PAPER === 0);
  const save = (): void => download(`${name} ${localDate()}.csv`, termCsv(term), "text/csv");
  return (
    <>
      <h2 dir="auto">{t("term.heading", { name })}</h2>
      <div class={`row ${paper.onScreen}`}>
        <BackLink />
        <PrintButton />
        <Button label={t("report.saveCsv")} class="small" onClick={save} />
      </div>
      <Hardest words={whole.hardest} />
      {kinds.length > 1 && (
        <div class={`choices ${paper.onScreen}`}>
          {[undefined, ...kinds].map((one) => (
            <Button
              key={one}
              label={one ? t(`term.kind.${one}`) : t("term.everything")}
              class="small"
              aria-pressed={one === kind}
              onClick={() => setKind(one)}
            />
          ))}
        </div>
      )}
      {term.reports.length === 0 ? (
        <p class="empty">{t("classroom.noReports")}</p>
      ) : (
        <section class={`${styles.scroller} ${paper.onScreen}`} aria-label={t("report.results")}>
          <Table term={term} />
        </section>
      )}
      <div class={paper.onPaper}>
        {starts.map((from) => (
          <Table key={from} term={term} from={from} to={from + COLUMNS_ON_PAPER} />
        ))}
      </div>
    </>
  );
}

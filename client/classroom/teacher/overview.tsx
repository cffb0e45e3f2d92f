import type { JSX } from "preact";
import type { ReportSummary } from "../../../src/protocol/reports.ts";
import { Problem } from "../../ui/notices.tsx";
import { t } from "../../ui/text.ts";
import { useFirst } from "../use-first.tsx";
import { useDesk } from "./desk.ts";
import { OtherLists } from "./lists.tsx";
import styles from "./overview.module.css";
import { Waiting } from "./parts.tsx";
import { code, pageOf } from "./room.ts";
import { ThisWeek, WeeksResults } from "./week.tsx";
import { dayOf } from "./wording.ts";

const REPORTS_SHOWN = 5;

function ReportRow({ report }: { report: ReportSummary }): JSX.Element {
  return (
    <li>
      <a class={styles.row} href={pageOf(report.id)}>
        <p>
          <bdi>{report.name}</bdi>
          <small>
            {t(`report.kind.${report.kind}`)} · {dayOf(report.startedAt)} ·{" "}
            {t("classroom.pupilCount", { count: report.pupilCount })}
          </small>
        </p>
        <span aria-hidden="true">›</span>
      </a>
    </li>
  );
}

function Reports({ reports }: { reports: ReportSummary[] }): JSX.Element {
  const [shown, showAll] = useFirst(reports, REPORTS_SHOWN);
  return (
    <section class="card stack">
      <h3>{t("classroom.reports")}</h3>
      {reports.length > 0 ? (
        <ul class={`plain-list ${styles.rows}`} aria-label={t("classroom.reports")}>
          {shown.map((report) => (
            <ReportRow key={report.id} report={report} />
          ))}
        </ul>
      ) : (
        <p class="empty">{t("classroom.noReports")}</p>
      )}
      {showAll}
      <p class="muted">{t("classroom.aboutReports")}</p>
    </section>
  );
}

/** The class page, from which the week is run. */
export function Overview(): JSX.Element {
  const { desk, reply } = useDesk();
  if (!desk) return <Waiting reply={reply} />;
  return (
    <>
      <h2 dir="auto">{desk.name ?? t("status.room", { code })}</h2>
      <nav class="row" aria-label={t("classroom.title")}>
        <a class="button small" href={pageOf("pupils")}>
          {t("pupils.title")}
        </a>
        <a class="button small" href={pageOf("term")}>
          {t("term.title")}
        </a>
        <a class="button small" href={pageOf("sheet")}>
          {t("sheet.title")}
        </a>
      </nav>
      <Problem message={reply.problem} />
      <div class={styles.overview}>
        <div class="stack">
          <ThisWeek desk={desk} />
          <OtherLists desk={desk} />
        </div>
        <div class="stack">
          <WeeksResults desk={desk} />
          <Reports reports={desk.reports} />
        </div>
      </div>
    </>
  );
}

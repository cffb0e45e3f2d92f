import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ListSummary } from "../../../src/protocol/pack.ts";
import type { ReportSummary } from "../../../src/protocol/reports.ts";
import { useReply, useRequest } from "../../net/use-request.ts";
import { ConfirmButton } from "../../party/host/confirm-button.tsx";
import { reachNote, reachOf } from "../../party/session/address.ts";
import { Button } from "../../ui/button.tsx";
import { CopyButton } from "../../ui/copy-button.tsx";
import { Modal } from "../../ui/modal.tsx";
import { Loading, Problem } from "../../ui/notices.tsx";
import { Qr } from "../../ui/qr.tsx";
import { t } from "../../ui/text.ts";
import styles from "./overview.module.css";
import { askRoom, pageOf, ROOM } from "./room.ts";
import { dayOf } from "./wording.ts";

interface LinkProps {
  list: ListSummary;
  url: string;
  onClosed(): void;
  onClose(): void;
}

function LinkDialog({ list, url, onClosed, onClose }: LinkProps): JSX.Element {
  return (
    <Modal title={t("classroom.homeworkFor", { list: list.name })} onClose={onClose}>
      <div class={styles.qr}>
        <Qr text={url} label={t("classroom.qrCode")} />
      </div>
      <p>{t("classroom.aboutLink")}</p>
      {reachOf(url) !== "anyone" && (
        <p class="notice">{t("classroom.notFromHome", { reason: reachNote(url) ?? "" })}</p>
      )}
      <CopyButton class="primary" label={t("classroom.copyLink")} text={url} />
      <ConfirmButton
        label={t("classroom.closeHomework")}
        verb={t("classroom.confirmClose")}
        onConfirm={() => askRoom("DELETE", `${ROOM}/lists/${list.id}/homework`).then(onClosed)}
      >
        {t("classroom.closeWarning")}
      </ConfirmButton>
    </Modal>
  );
}

function ListRow({ list, url, onChange }: { list: ListSummary; url?: string; onChange(): void }): JSX.Element {
  const request = useRequest();
  const [shownUrl, setShownUrl] = useState<string>();
  const label = url ? t("classroom.showLink") : t("classroom.setHomework");

  async function open(): Promise<void> {
    setShownUrl(url ?? (await askRoom("PUT", `${ROOM}/lists/${list.id}/homework`)).homeworkUrl);
    onChange();
  }

  function afterClosing(): void {
    setShownUrl(undefined);
    onChange();
  }

  return (
    <li>
      <div class={styles.row}>
        <p>
          <bdi>{list.name}</bdi>
          <small>
            {t("lists.wordCount", { count: list.wordCount })}
            {url && ` · ${t("classroom.homeworkIsOpen")}`}
          </small>
        </p>
        <Button label={label} class="small" aria-label={`${label}: ${list.name}`} onClick={request.submit(open)} />
      </div>
      <Problem message={request.error} />
      {shownUrl && (
        <LinkDialog list={list} url={shownUrl} onClosed={afterClosing} onClose={() => setShownUrl(undefined)} />
      )}
    </li>
  );
}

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

async function askForAll(): Promise<{ lists: ListSummary[]; reports: ReportSummary[] }> {
  const [{ lists }, { reports }] = await Promise.all([
    askRoom("GET", `${ROOM}/lists`),
    askRoom("GET", `${ROOM}/reports?brief=1`),
  ]);
  return { lists, reports };
}

export function Overview(): JSX.Element {
  const { value, problem, canRetry, retry } = useReply("", askForAll);
  if (!value) return problem && !canRetry ? <Problem message={problem} /> : <Loading error={problem} onRetry={retry} />;
  const { lists, reports } = value;
  const urlOf = (list: ListSummary): string | undefined =>
    reports.find(({ listId, homeworkUrl }) => listId === list.id && homeworkUrl)?.homeworkUrl;
  return (
    <div class={styles.overview}>
      <section class="card stack">
        <h2>{t("homework.title")}</h2>
        <Problem message={problem} />
        {lists.length > 0 ? (
          <ul class={`plain-list ${styles.rows}`} aria-label={t("classroom.lists")}>
            {lists.map((list) => (
              <ListRow key={list.id} list={list} url={urlOf(list)} onChange={retry} />
            ))}
          </ul>
        ) : (
          <p class="empty">{t("classroom.noLists")}</p>
        )}
      </section>
      <section class="card stack">
        <h2>{t("classroom.reports")}</h2>
        {reports.length > 0 ? (
          <ul class={`plain-list ${styles.rows}`} aria-label={t("classroom.reports")}>
            {reports.map((report) => (
              <ReportRow key={report.id} report={report} />
            ))}
          </ul>
        ) : (
          <p class="empty">{t("classroom.noReports")}</p>
        )}
        <p class="muted">{t("classroom.aboutReports")}</p>
      </section>
    </div>
  );
}

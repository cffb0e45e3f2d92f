import type { JSX } from "preact";
import type { PupilPage } from "../../../src/protocol/class.ts";
import { useReply } from "../../net/use-request.ts";
import { t } from "../../ui/text.ts";
import { WordChips } from "../../ui/word-chips.tsx";
import { sumOf } from "./export.ts";
import paper from "./paper.module.css";
import { BackLink, MarkedWords, PrintButton, Sign, Waiting } from "./parts.tsx";
import styles from "./report.module.css";
import { askRoom, ROOM } from "./room.ts";
import { dayOf, labelOf } from "./wording.ts";

const OUTCOMES = ["right-first-time", "right-later", "helped", "wrong"] as const;

function Week({ report }: { report: PupilPage["reports"][number] }): JSX.Element {
  const { name, kind, startedAt, right, asked, words, review } = report;
  const missed = words.filter(({ outcome }) => outcome !== "right-first-time");
  return (
    <li class={`stack ${styles.week}`}>
      <div class="row" style={{ justifyContent: "space-between" }}>
        <p>
          <b dir="auto">{name}</b>{" "}
          <span class="muted">
            {t(`term.kind.${kind}`)} · {dayOf(startedAt)}
          </span>
        </p>
        {asked > 0 ? (
          <p class={styles.total}>
            <meter value={right} max={asked} aria-hidden="true" />
            {t("report.rightOfAsked", { right, asked })}
          </p>
        ) : (
          <p>{t("pupilPage.noMarks")}</p>
        )}
      </div>
      {missed.length > 0 && <MarkedWords marks={missed} />}
      {review?.length ? (
        <>
          <p class="muted">{t("report.reviewWords")}</p>
          <MarkedWords marks={review} />
        </>
      ) : null}
    </li>
  );
}

/** One pupil's progress. It names nobody else, so that it can be printed for a parent. */
export function PupilScreen({ id }: { id: string }): JSX.Element {
  const reply = useReply(id, () => askRoom("GET", `${ROOM}/pupils/${id}`));
  if (!reply.value) return <Waiting reply={reply} />;
  const { name, reports, toLearn } = reply.value;
  const { right, asked } = sumOf(reports);
  return (
    <>
      <h2 dir="auto">{t("pupilPage.heading", { name })}</h2>
      <div class={`row ${paper.onScreen}`}>
        <BackLink />
        <PrintButton />
      </div>
      {asked > 0 && (
        <section class="card stack">
          <p>{t("pupilPage.total", { right, count: asked })}</p>
          <h3>{toLearn.length > 0 ? t("pupilPage.toLearn") : t("pupilPage.allLearnt")}</h3>
          <WordChips words={toLearn} />
        </section>
      )}
      {reports.length === 0 ? (
        <p class="empty">{t("pupilPage.empty")}</p>
      ) : (
        <section class="card">
          <h3>{t("pupilPage.weekByWeek")}</h3>
          <p class={`row ${styles.key}`} style={{ margin: "0.2rem -0.4rem" }}>
            {OUTCOMES.map((outcome) => (
              <span key={outcome}>
                <Sign outcome={outcome} /> {labelOf({ outcome })}
              </span>
            ))}
          </p>
          <ol class="plain-list">
            {reports.map((report) => (
              <Week key={report.id} report={report} />
            ))}
          </ol>
        </section>
      )}
    </>
  );
}

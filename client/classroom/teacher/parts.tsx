// Pieces that several of a class's pages use.
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Mark, Report } from "../../../src/protocol/reports.ts";
import type { Reply } from "../../net/use-request.ts";
import { Button } from "../../ui/button.tsx";
import { Loading, Problem } from "../../ui/notices.tsx";
import { t } from "../../ui/text.ts";
import styles from "./report.module.css";
import { pageOf } from "./room.ts";
import { labelOf, SIGNS } from "./wording.ts";

export function BackLink(): JSX.Element {
  return (
    <a class="button small quiet" href={pageOf()}>
      {t("class.back")}
    </a>
  );
}

export function PrintButton({ label = t("report.print") }: { label?: string }): JSX.Element {
  return <Button label={label} class="small" onClick={() => print()} />;
}

/** Stands in for a page that has not come. */
export function Waiting({ reply: { problem, canRetry, retry } }: { reply: Reply<unknown> }): JSX.Element {
  if (!problem || canRetry) return <Loading error={problem} onRetry={retry} />;
  return (
    <>
      <Problem message={problem} />
      <p>{location.pathname.split("/")[3] ? <BackLink /> : t("class.useSheet")}</p>
    </>
  );
}

/** Has this page print with the paper on its side. */
export function useWidePaper(): void {
  useEffect(() => document.documentElement.setAttribute("data-wide-paper", ""), []);
}

export function Sign({ outcome }: Pick<Mark, "outcome">): JSX.Element {
  return (
    <span class={styles.sign} data-outcome={outcome} aria-hidden="true">
      {SIGNS[outcome]}
    </span>
  );
}

/** Words, each with how it went and any wrong spellings. */
export function MarkedWords({ marks }: { marks: readonly (Mark & { word: string })[] }): JSX.Element {
  return (
    <ul class="plain-list row">
      {marks.map((mark) => (
        <li key={mark.word}>
          <Sign outcome={mark.outcome} /> <bdi translate={false}>{mark.word}</bdi>{" "}
          <span class="visually-hidden">{labelOf(mark)}</span>
          {mark.typed && <span class="muted">{t("report.wrote", { typed: mark.typed.join(", ") })}</span>}
        </li>
      ))}
    </ul>
  );
}

export function Hardest({ words }: { words: Report["hardest"] }): JSX.Element | null {
  if (words.length === 0) return null;
  return (
    <section class={`card stack ${styles.hardest}`}>
      <h3>{t("report.hardestWords")}</h3>
      <ol class="plain-list row">
        {words.map(({ word, missed, asked }) => (
          <li key={word}>
            <bdi translate={false}>{word}</bdi> <small>{t("report.missed", { missed, asked })}</small>
          </li>
        ))}
      </ol>
    </section>
  );
}

/** The heading of a pupil's row in a table, which leads to their own page. */
export function PupilHeading({ id, name }: { id: string; name: string }): JSX.Element {
  return (
    <th scope="row" translate={false}>
      <a href={pageOf(`pupils/${id}`)} dir="auto">
        {name}
      </a>
    </th>
  );
}

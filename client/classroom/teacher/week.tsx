// This week on the class page: its list, what can be done with it, and how each pupil is getting on.

import type { JSX } from "preact";
import { asTyped } from "../../../src/protocol/pack.ts";
import type { PupilResults, Report } from "../../../src/protocol/reports.ts";
import { useRequest } from "../../net/use-request.ts";
import { hasUnkeptWords } from "../../party/host/pack/draft.ts";
import { rowOf, type WordRow } from "../../party/host/pack/rows.ts";
import { Button } from "../../ui/button.tsx";
import { Problem } from "../../ui/notices.tsx";
import { t } from "../../ui/text.ts";
import { WordChips } from "../../ui/word-chips.tsx";
import { openGame, openTest } from "../board.ts";
import { SoundAlikes } from "../ready-lists/sound-alikes.tsx";
import type { Desk } from "./desk.ts";
import { HomeworkButton } from "./homework-button.tsx";
import { EditorButton, ListTools } from "./lists.tsx";
import overview from "./overview.module.css";
import { PupilHeading } from "./parts.tsx";
import styles from "./report.module.css";
import { askRoom, code, hostKey, pageOf, ROOM } from "./room.ts";
import { totalsOf } from "./wording.ts";

export function TestButton(): JSX.Element {
  const request = useRequest();
  return (
    <>
      <Button
        label={t("class.giveTest")}
        class="primary"
        aria-disabled={request.busy}
        onClick={request.submit(() => openTest(code, hostKey))}
      />
      <Problem message={request.error} />
    </>
  );
}

/** Says what a list needs before it is dictated. Its words are folded away, since the class may be watching. */
export function ListAdvice({ desk }: { desk: Desk }): JSX.Element {
  const request = useRequest();
  const list = desk.week?.list;
  const keep = (words: WordRow[]): Promise<void> =>
    request.send(() => askRoom("PATCH", `${ROOM}/lists/${list?.id}`, { body: { words } }).then(desk.refresh));
  return (
    <>
      {hasUnkeptWords(code) && <p class="notice">{t("class.unkeptWords")}</p>}
      {list && <SoundAlikes rows={list.words.map(rowOf)} language={list.language} onSentences={keep} />}
      <Problem message={request.error} />
    </>
  );
}

export function AddListButton({ desk }: { desk: Desk }): JSX.Element {
  const look = desk.week ? "small quiet" : "primary";
  return <EditorButton desk={desk} label={t("class.addList")} class={look} listId={null} />;
}

export function ThisWeek({ desk }: { desk: Desk }): JSX.Element {
  const request = useRequest();
  const list = desk.week?.list;
  return (
    <section class="card stack">
      <h3 dir="auto">{list ? t("class.thisWeek", { list: list.name }) : t("classroom.noLists")}</h3>
      {/* The words are folded away, since the class may be watching this screen before its test. */}
      {list && (
        <details class={overview.list}>
          <summary>{t("lists.wordCount", { count: list.wordCount })}</summary>
          <WordChips words={list.words.map(asTyped)} />
        </details>
      )}
      <ListAdvice desk={desk} />
      {list && (
        <>
          <TestButton />
          <HomeworkButton desk={desk} list={list} />
          <Button label={t("class.playGame")} onClick={request.submit(() => openGame(code, hostKey))} />
          <Problem message={request.error} />
        </>
      )}
      <div class="row">
        <AddListButton desk={desk} />
        {list && <ListTools desk={desk} list={list} />}
      </div>
    </section>
  );
}

function testResult(tests: readonly Report[], pupilId: string): string {
  const totals = tests.flatMap(({ pupils }) => pupils.filter(({ id }) => id === pupilId).map(totalsOf));
  const sat = totals.find(({ asked }) => asked > 0);
  if (sat) return t("report.rightOfAsked", sat);
  return tests.length > 0 ? t("class.notSat") : "–";
}

function homeworkResult(pupil: PupilResults | undefined): string {
  if (!pupil?.progress) return t("class.notStarted");
  const { done, total } = pupil.progress;
  return done < total
    ? t("report.percentDone", { percent: Math.floor((100 * done) / total) })
    : t("class.homeworkDone", totalsOf(pupil));
}

function ReportLink({ report, label }: { report: Report | undefined; label: string }): JSX.Element {
  return <th scope="col">{report ? <a href={pageOf(report.id)}>{label}</a> : label}</th>;
}

/** The whole class, or with no class list whoever has a result. A pupil's test is the last that they sat. */
export function WeeksResults({ desk }: { desk: Desk }): JSX.Element | null {
  const reports = desk.week?.reports ?? [];
  const tests = reports.filter(({ kind }) => kind === "test");
  const homework = reports.find(({ kind }) => kind === "homework");
  // Pupils who share a name keep the class list's order, as they do on the cards and in the term.
  const names = new Map(desk.pupils.map(({ id, name }) => [id, name]));
  for (const { id, name } of reports.flatMap(({ pupils }) => pupils)) if (!names.has(id)) names.set(id, name);
  const workOf = (pupilId: string): PupilResults | undefined => homework?.pupils.find(({ id }) => id === pupilId);
  const count = desk.pupils.filter(({ id }) => !workOf(id)?.progress).length;
  if (names.size === 0) return null;
  return (
    <section class="card stack">
      <div class="row" style={{ justifyContent: "space-between" }}>
        <h3>{t("class.weeksResults")}</h3>
        <Button label={t("report.refresh")} class="small quiet" onClick={desk.refresh} />
      </div>
      {homework && count > 0 && <p>{t("class.haveNotStarted", { count })}</p>}
      <table class={`${styles.table} ${styles.fitted}`}>
        <thead>
          <tr>
            <th scope="col">{t("report.column.pupil")}</th>
            <ReportLink report={tests[0]} label={t("term.kind.test")} />
            <ReportLink report={homework} label={t("term.kind.homework")} />
          </tr>
        </thead>
        <tbody>
          {[...names]
            .sort(([, a], [, b]) => a.localeCompare(b))
            .map(([id, name]) => (
              <tr key={id}>
                <PupilHeading id={id} name={name} />
                <td>{testResult(tests, id)}</td>
                <td>{homework ? homeworkResult(workOf(id)) : "–"}</td>
              </tr>
            ))}
        </tbody>
      </table>
    </section>
  );
}

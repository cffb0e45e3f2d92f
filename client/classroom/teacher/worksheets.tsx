import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { directionOfText } from "../../../src/protocol/languages.ts";
import { WORDS_PER_WORKSHEET, type Worksheet } from "../../../src/protocol/worksheet.ts";
import { useReply } from "../../net/use-request.ts";
import { Button } from "../../ui/button.tsx";
import { Problem } from "../../ui/notices.tsx";
import { t } from "../../ui/text.ts";
import paper from "./paper.module.css";
import { BackLink, PrintButton, Waiting } from "./parts.tsx";
import { askRoom, ROOM } from "./room.ts";
import styles from "./worksheets.module.css";

const PAGES = ["lookCoverWrite", "jumbles", "wordSearch", "answers"] as const;
type PageName = (typeof PAGES)[number];

interface Props {
  sheet: Worksheet;
  hasAnswers?: boolean;
}

function Paper({
  sheet,
  hasAnswers,
  page,
  children,
}: Props & { page: Exclude<PageName, "answers">; children: ComponentChildren }): JSX.Element {
  const title = t(`worksheet.${page}.title`);
  return (
    <section class={`stack ${paper.sheet}`}>
      <div class={styles.head}>
        <h2>{hasAnswers ? t("worksheet.answersTo", { title }) : title}</h2>
        {!hasAnswers && <p class={styles.name}>{t("worksheet.pupilName")}</p>}
      </div>
      <p>
        <b dir="auto">{sheet.name}</b> · {t(`worksheet.${page}.task`)}
      </p>
      {children}
    </section>
  );
}

function LookCoverWrite({ sheet }: Props): JSX.Element {
  const tries = [1, 2, 3];
  return (
    <Paper sheet={sheet} page="lookCoverWrite">
      <table class={styles.table}>
        <tr>
          <th scope="col">{t("editor.column.word")}</th>
          {tries.map((number) => (
            <th key={number} scope="col">
              {t("worksheet.try", { number })}
            </th>
          ))}
        </tr>
        {sheet.words.map((word) => (
          <tr key={word}>
            <th scope="row" dir="auto" lang={sheet.language} translate={false}>
              {word}
            </th>
            {tries.map((number) => (
              <td key={number} />
            ))}
          </tr>
        ))}
      </table>
    </Paper>
  );
}

function Jumbles({ sheet, hasAnswers }: Props): JSX.Element | null {
  if (sheet.jumbles.length === 0) return null;
  return (
    <Paper sheet={sheet} hasAnswers={hasAnswers} page="jumbles">
      <table class={styles.table} lang={sheet.language} translate={false}>
        {sheet.jumbles.map(({ word, hint, tiles }) => (
          <tr key={word}>
            <td class={styles.puzzle} dir="auto">
              <b class={styles.tiles}>{tiles.join("\u200c")}</b>
              <small>{hint}</small>
            </td>
            <td dir="auto">{hasAnswers && word}</td>
          </tr>
        ))}
      </table>
    </Paper>
  );
}

function WordSearch({ sheet, hasAnswers }: Props): JSX.Element | null {
  if (!sheet.search) return null;
  const { size, letters, words } = sheet.search;
  const middleOf = (cell: number): string => `${(cell % size) + 0.5},${Math.floor(cell / size) + 0.5}`;
  return (
    <Paper sheet={sheet} hasAnswers={hasAnswers} page="wordSearch">
      <div
        class={styles.grid}
        style={{ "--size": size }}
        dir={directionOfText(letters.join(""))}
        lang={sheet.language}
        translate={false}
      >
        {letters.map((letter, cell) => (
          <span key={cell}>{letter}</span>
        ))}
        {hasAnswers && (
          <svg viewBox={`0 0 ${size} ${size}`} aria-hidden="true">
            {words.map(({ word, cells }) => (
              <polyline key={word} points={cells.map(middleOf).join(" ")} />
            ))}
          </svg>
        )}
      </div>
      <ul class={`plain-list ${styles.words}`} lang={sheet.language} translate={false}>
        {words.map(({ word }) => (
          <li key={word} dir="auto">
            {word}
          </li>
        ))}
      </ul>
    </Paper>
  );
}

export function WorksheetsScreen({ listId }: { listId: string }): JSX.Element {
  const [part, setPart] = useState(0);
  const [unwanted, setUnwanted] = useState<PageName[]>([]);
  const reply = useReply(`${part}`, () => askRoom("GET", `${ROOM}/lists/${listId}/worksheet?part=${part}`));
  const sheet = reply.value;
  if (!sheet) return <Waiting reply={reply} />;
  const wants = (page: PageName): boolean => !unwanted.includes(page);
  const toggle = (page: PageName): void =>
    setUnwanted(wants(page) ? [...unwanted, page] : unwanted.filter((other) => other !== page));
  const starts = Array.from(
    { length: Math.ceil(sheet.wordCount / WORDS_PER_WORKSHEET) },
    (_, at) => at * WORDS_PER_WORKSHEET,
  );
  return (
    <>
      <div class={`stack ${paper.onScreen}`}>
        <div class="row">
          <BackLink />
          <PrintButton />
          <Button label={t("worksheet.shuffle")} class="small quiet" onClick={reply.retry} />
        </div>
        <fieldset class="choices" aria-label={t("worksheet.pages")}>
          {PAGES.map((page) => (
            <Button
              key={page}
              label={t(`worksheet.${page}.title`)}
              class="small"
              style={{ minWidth: "7rem" }}
              aria-pressed={wants(page)}
              onClick={() => toggle(page)}
            />
          ))}
        </fieldset>
        {starts.length > 1 && (
          <label class="field">
            {t("worksheet.whichWords")}
            <select value={part} onChange={(event) => setPart(Number(event.currentTarget.value))}>
              {starts.map((from, at) => (
                <option key={from} value={at}>
                  {t("worksheet.range", {
                    first: from + 1,
                    last: Math.min(from + WORDS_PER_WORKSHEET, sheet.wordCount),
                  })}
                </option>
              ))}
            </select>
          </label>
        )}
        {!sheet.search && <p class="notice">{t("worksheet.noSearch")}</p>}
        <Problem message={reply.problem} />
      </div>
      {wants("lookCoverWrite") && <LookCoverWrite sheet={sheet} />}
      {(wants("answers") ? [false, true] : [false]).map((hasAnswers) => (
        <>
          {wants("jumbles") && <Jumbles sheet={sheet} hasAnswers={hasAnswers} />}
          {wants("wordSearch") && <WordSearch sheet={sheet} hasAnswers={hasAnswers} />}
        </>
      ))}
    </>
  );
}

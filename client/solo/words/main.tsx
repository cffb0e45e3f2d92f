import Papa from "papaparse";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { SavedWord } from "../../../src/protocol/vocabulary.ts";
import { serverNow } from "../../net/clock.ts";
import { Button } from "../../ui/button.tsx";
import { toCsv } from "../../ui/csv.ts";
import { download } from "../../ui/download.ts";
import { localDate } from "../../ui/format.ts";
import { Modal } from "../../ui/modal.tsx";
import { Loading } from "../../ui/notices.tsx";
import { mountPage, Page } from "../../ui/page.tsx";
import { t } from "../../ui/text.ts";
import { Word } from "../../ui/tile.tsx";
import { GamePanel } from "../game-panel.tsx";
import { Review } from "./review.tsx";
import { dueWords, nextReviewNote, useVocabulary } from "./vocabulary.ts";
import { WordList } from "./word-list.tsx";
import styles from "./words.module.css";

/** The opening lines of Anki's file. Without them Anki guesses the separator, and makes a card of any header row. */
const ANKI_HEADER = ["#separator:Comma", "#html:false"];

function spreadsheetCsv(words: readonly SavedWord[]): string {
  return toCsv([
    [
      t("myWords.columnWord"),
      t("myWords.columnDefinition"),
      t("myWords.columnSaved"),
      t("myWords.columnNextReview"),
      t("myWords.columnReviews"),
    ],
    ...words.map(({ word, definition, savedAt, dueAt, reviews }) => [
      word,
      definition ?? "",
      localDate(new Date(savedAt)),
      localDate(new Date(dueAt)),
      reviews,
    ]),
  ]);
}

/** A card a word: front and back. Anki would show a spreadsheet's guard apostrophe, and trip on its byte-order mark. */
function ankiCsv(words: readonly SavedWord[]): string {
  const cards = words.map(({ word, definition }) => [word, definition ?? ""]);
  return `${[...ANKI_HEADER, Papa.unparse(cards)].join("\r\n")}\r\n`;
}

function Invitation({ words, onReview }: { words: readonly SavedWord[]; onReview(): void }): JSX.Element {
  const dueCount = dueWords(words, serverNow()).length;
  if (words.length === 0) {
    return (
      <GamePanel class={styles.invitation}>
        <Word text={t("myWords.tiles")} tumble />
        <h2>{t("myWords.noWordsYet")}</h2>
        <p>{t("myWords.saveWordAfterAny")}</p>
        <a class="button primary" href="/nag-a-ram">
          {t("myWords.playNagARam")}
        </a>
      </GamePanel>
    );
  }
  return (
    <GamePanel class={styles.invitation}>
      <h2>{dueCount > 0 ? t("myWords.dueCount", { count: dueCount }) : t("myWords.allCaughtUp")}</h2>
      {dueCount > 0 ? (
        <Button label={t("myWords.review")} class="primary" onClick={onReview} />
      ) : (
        <p>{nextReviewNote(words, serverNow())}</p>
      )}
    </GamePanel>
  );
}

function Exports({ words }: { words: readonly SavedWord[] }): JSX.Element {
  return (
    <section class={`stack ${styles.exports}`}>
      <h2>{t("myWords.takeThemWithYou")}</h2>
      <div class="choices">
        <Button
          label={t("myWords.csvForASpreadsheet")}
          onClick={() => download("my-words.csv", spreadsheetCsv(words), "text/csv")}
        />
        <Button
          label={t("myWords.csvForAnki")}
          onClick={() => download("my-words-anki.csv", ankiCsv(words), "text/csv")}
        />
      </div>
    </section>
  );
}

function MyWords(): JSX.Element {
  const { words, error, reload, ...controls } = useVocabulary();
  const [reviewing, setReviewing] = useState(false);
  const kept = words?.filter(({ removed }) => !removed) ?? [];
  const close = (): void => setReviewing(false);
  return (
    <Page title={t("myWords.myWords")}>
      {words ? (
        <>
          <Invitation words={kept} onReview={() => setReviewing(true)} />
          <WordList words={words} {...controls} />
          {kept.length > 0 && <Exports words={kept} />}
          {reviewing && (
            <Modal title={t("myWords.review")} onClose={close}>
              <Review words={words} {...controls} onDone={close} />
            </Modal>
          )}
        </>
      ) : (
        <Loading error={error} onRetry={reload} />
      )}
    </Page>
  );
}

mountPage(<MyWords />);

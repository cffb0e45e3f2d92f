import Papa from "papaparse";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { SavedWord } from "../../../src/protocol/vocabulary.ts";
import { serverNow } from "../../net/clock.ts";
import { Button } from "../../ui/button.tsx";
import { toCsv } from "../../ui/csv.ts";
import { download } from "../../ui/download.ts";
import { counted, localDate } from "../../ui/format.ts";
import { Modal } from "../../ui/modal.tsx";
import { Loading } from "../../ui/notices.tsx";
import { mountPage, Page } from "../../ui/page.tsx";
import { Word } from "../../ui/tile.tsx";
import { GamePanel } from "../game-panel.tsx";
import { Review } from "./review.tsx";
import { dueWords, nextReviewNote, useVocabulary } from "./vocabulary.ts";
import { WordList } from "./word-list.tsx";
import styles from "./words.module.css";

/** Without these lines Anki guesses the separator, and makes a card of any header row. */
const ANKI_HEADER = ["#separator:Comma", "#html:false"];

function spreadsheetCsv(words: readonly SavedWord[]): string {
  return toCsv([
    ["Word", "Definition", "Saved", "Next review", "Reviews"],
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
        <Word text="words" tumble />
        <h2>No words yet</h2>
        <p>Save a word after any game. It waits here with its meaning, and comes back just before you’d forget it.</p>
        <a class="button primary" href="/nag-a-ram">
          Play Nag a Ram
        </a>
      </GamePanel>
    );
  }
  return (
    <GamePanel class={styles.invitation}>
      <h2>{dueCount > 0 ? `${counted(dueCount, "word")} to review` : "All caught up"}</h2>
      {dueCount > 0 ? (
        <Button label="Review" class="primary" onClick={onReview} />
      ) : (
        <p>{nextReviewNote(words, serverNow())}</p>
      )}
    </GamePanel>
  );
}

function Exports({ words }: { words: readonly SavedWord[] }): JSX.Element {
  return (
    <section class={`stack ${styles.exports}`}>
      <h2>Take them with you</h2>
      <div class="choices">
        <Button
          label="CSV for a spreadsheet"
          onClick={() => download("my-words.csv", spreadsheetCsv(words), "text/csv")}
        />
        <Button label="CSV for Anki" onClick={() => download("my-words-anki.csv", ankiCsv(words), "text/csv")} />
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
    <Page title="My words">
      {words ? (
        <>
          <Invitation words={kept} onReview={() => setReviewing(true)} />
          <WordList words={words} {...controls} />
          {kept.length > 0 && <Exports words={kept} />}
          {reviewing && (
            <Modal title="Review" onClose={close}>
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

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { LIMITS } from "../../../src/protocol/limits.ts";
import type { SavedWord } from "../../../src/protocol/vocabulary.ts";
import { serverNow } from "../../net/clock.ts";
import { useRequest } from "../../net/use-request.ts";
import { announce } from "../../ui/announce.ts";
import { Button } from "../../ui/button.tsx";
import { TextField } from "../../ui/fields.tsx";
import { Modal } from "../../ui/modal.tsx";
import { Problem } from "../../ui/notices.tsx";
import { ReadAloud } from "../../ui/read-aloud.tsx";
import { t } from "../../ui/text.ts";
import type { ListedWord, VocabularyControls } from "./vocabulary.ts";
import { timeUntil } from "./vocabulary.ts";
import styles from "./words.module.css";

/** Text as it is searched: without case, accents or the difference between a straight and a curly apostrophe. */
function searchKey(text: string): string {
  return text.normalize("NFD").replace(/\p{M}/gu, "").replace(/’/g, "'").replace(/\s+/g, " ").trim().toLowerCase();
}

/** Matches in the word come before matches in its definition. */
function matching<Word extends SavedWord>(words: readonly Word[], query: string): Word[] {
  const key = searchKey(query);
  const inWord = new Set(words.filter(({ word }) => searchKey(word).includes(key)));
  return [...inWord, ...words.filter((word) => !inWord.has(word) && searchKey(word.definition ?? "").includes(key))];
}

type MeaningFormProps = { entry: SavedWord; onClose(): void } & Pick<VocabularyControls, "setMeaning">;

function MeaningForm({ entry, setMeaning, onClose }: MeaningFormProps): JSX.Element {
  const [typed, setTyped] = useState(entry.definition ?? "");
  const { busy, error, submit } = useRequest();
  return (
    <Modal title={t("myWords.whatDoesWordMean", { word: entry.word })} onClose={onClose}>
      <form class="stack" onSubmit={submit(() => setMeaning(entry, typed).then(onClose))}>
        <label class="field">
          {t("myWords.meaningYourOwnWords")}
          <input
            value={typed}
            dir="auto"
            maxLength={LIMITS.hintLength}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        </label>
        <Problem message={error} />
        <Button label={t("myWords.saveTheMeaning")} type="submit" class="primary" aria-disabled={busy} />
      </form>
    </Modal>
  );
}

type WordEntryProps = { entry: ListedWord } & Pick<VocabularyControls, "save" | "remove" | "setMeaning">;

function WordEntry({ entry, save, remove, setMeaning }: WordEntryProps): JSX.Element {
  const { word, definition, dueAt, removed } = entry;
  const { busy, error, send } = useRequest();
  const [isWriting, setWriting] = useState(false);
  const now = serverNow();

  async function toggle(): Promise<void> {
    // The server remembers only the latest removals, so a definition that could be a hint goes back with its word.
    const hint = definition && definition.length <= LIMITS.hintLength ? definition : undefined;
    await (removed ? save(word, hint) : remove(entry));
    announce(removed ? t("myWords.wordIsBack", { word }) : t("myWords.wordRemoved", { word }));
  }

  return (
    <li class={removed ? `${styles.entry} ${styles.removed}` : styles.entry}>
      <div class={styles.text}>
        <h3 dir="auto" translate={false}>
          {word}
        </h3>
        {removed ? (
          <p class="muted">{t("myWords.removed")}</p>
        ) : (
          <>
            <button type="button" class={styles.meaning} dir="auto" onClick={() => setWriting(true)}>
              {definition ?? <u>{t("myWords.writeAMeaning")}</u>} <span aria-hidden="true">✎</span>
              <span class="visually-hidden">
                {definition
                  ? t("myWords.changeTheMeaningForWord", { word })
                  : ` ${t("myWords.writeMeaningFor", { word })}`}
              </span>
            </button>
            <p class={dueAt <= now ? `${styles.due} ${styles.now}` : styles.due}>
              {dueAt <= now ? t("myWords.readyToReview") : t("myWords.reviewInWait", { wait: timeUntil(dueAt, now) })}
            </p>
          </>
        )}
        <Problem message={error} />
      </div>
      {isWriting && <MeaningForm entry={entry} setMeaning={setMeaning} onClose={() => setWriting(false)} />}
      {!removed && (
        <ReadAloud
          text={entry.language ? word : `${word}. ${definition ?? ""}`}
          language={entry.language}
          label={t("myWords.readWordAloud", { word })}
        />
      )}
      {/* One button for both, so that the focus is already on Undo. */}
      <button
        type="button"
        class={removed ? "button small" : "button small quiet"}
        aria-label={removed ? t("myWords.undoRemovingWord", { word }) : t("myWords.removeWord", { word })}
        aria-disabled={busy}
        onClick={() => send(toggle)}
      >
        {removed ? t("myWords.undo") : "✕"}
      </button>
    </li>
  );
}

const WORDS_A_PAGE = 50;

type WordListProps = { words: readonly ListedWord[] } & Pick<VocabularyControls, "save" | "remove" | "setMeaning">;

export function WordList({ words, save, remove, setMeaning }: WordListProps): JSX.Element {
  const [query, setQuery] = useState("");
  const [shownCount, setShownCount] = useState(WORDS_A_PAGE);
  const search = (text: string): void => {
    setQuery(text);
    setShownCount(WORDS_A_PAGE);
  };
  const key = searchKey(query);
  const found = key ? matching(words, query) : words;
  const keptCount = found.filter(({ removed }) => !removed).length;
  const typed = query.trim();
  const isNew = key !== "" && !found.some(({ word }) => searchKey(word) === key);
  const { busy, error, submit } = useRequest();
  const [tried, setTried] = useState("");
  const add = submit(async () => {
    if (!isNew) return;
    setTried(typed);
    await save(typed);
    announce(t("myWords.wordIsInMyWords", { word: typed }));
  });

  return (
    <section class="stack" aria-label={t("myWords.savedWords")}>
      <form onSubmit={add}>
        <TextField label={t("myWords.searchOrAddAWord")} type="search" maxLength={60} value={query} onValue={search} />
      </form>
      <Problem message={tried === typed ? error : null} />
      <p class="muted" role="status" hidden={!key && words.length === 0}>
        {key ? t("myWords.wordsFound", { count: keptCount }) : t("myWords.wordCount", { count: keptCount })}
      </p>
      {found.length > 0 && (
        <ul class={`plain-list card ${styles.entries}`}>
          {found.slice(0, shownCount).map((entry) => (
            <WordEntry key={entry.word} entry={entry} save={save} remove={remove} setMeaning={setMeaning} />
          ))}
        </ul>
      )}
      {found.length > shownCount && (
        <Button label={t("myWords.showMore")} onClick={() => setShownCount(shownCount + WORDS_A_PAGE)} />
      )}
      {isNew && (
        <button type="button" class={`button ${styles.addWord}`} aria-disabled={busy} onClick={add}>
          {t("myWords.addWord", { word: typed })}
        </button>
      )}
    </section>
  );
}

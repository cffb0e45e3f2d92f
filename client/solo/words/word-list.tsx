import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { LIMITS } from "../../../src/protocol/limits.ts";
import type { SavedWord } from "../../../src/protocol/vocabulary.ts";
import { serverNow } from "../../net/clock.ts";
import { useRequest } from "../../net/use-request.ts";
import { announce } from "../../ui/announce.ts";
import { Button } from "../../ui/button.tsx";
import { TextField } from "../../ui/fields.tsx";
import { counted } from "../../ui/format.ts";
import { Modal } from "../../ui/modal.tsx";
import { Problem } from "../../ui/notices.tsx";
import { ReadAloud } from "../../ui/read-aloud.tsx";
import type { ListedWord, VocabularyControls } from "./vocabulary.ts";
import { timeUntil } from "./vocabulary.ts";
import styles from "./words.module.css";

/** Without case, accents or the difference between a straight and a curly apostrophe. */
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
    <Modal title={`What does “${entry.word}” mean?`} onClose={onClose}>
      <form class="stack" onSubmit={submit(() => setMeaning(entry, typed).then(onClose))}>
        <label class="field">
          Its meaning, in your own words
          <input
            value={typed}
            dir="auto"
            maxLength={LIMITS.hintLength}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        </label>
        <Problem message={error} />
        <Button label="Save the meaning" type="submit" class="primary" aria-disabled={busy} />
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
    announce(removed ? `${word} is back` : `${word} removed`);
  }

  return (
    <li class={removed ? `${styles.entry} ${styles.removed}` : styles.entry}>
      <div class={styles.text}>
        <h3 dir="auto" translate={false}>
          {word}
        </h3>
        {removed ? (
          <p class="muted">Removed</p>
        ) : (
          <>
            <button type="button" class={styles.meaning} dir="auto" onClick={() => setWriting(true)}>
              {definition ?? <u>Write a meaning</u>} <span aria-hidden="true">✎</span>
              <span class="visually-hidden">
                {definition && "Change the meaning"} for {word}
              </span>
            </button>
            <p class={dueAt <= now ? `${styles.due} ${styles.now}` : styles.due}>
              {dueAt <= now ? "Ready to review" : `Review in ${timeUntil(dueAt, now)}`}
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
          label={`Read “${word}” aloud`}
        />
      )}
      {/* One button for both, so that the focus is already on Undo. */}
      <button
        type="button"
        class={removed ? "button small" : "button small quiet"}
        aria-label={removed ? `Undo removing “${word}”` : `Remove “${word}”`}
        aria-disabled={busy}
        onClick={() => send(toggle)}
      >
        {removed ? "Undo" : "✕"}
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
    announce(`${typed} is in My words`);
  });

  return (
    <section class="stack" aria-label="Saved words">
      <form onSubmit={add}>
        <TextField label="Search, or add a word" type="search" maxLength={60} value={query} onValue={search} />
      </form>
      <Problem message={tried === typed ? error : null} />
      <p class="muted" role="status" hidden={!key && words.length === 0}>
        {key ? `${counted(keptCount, "word")} found` : counted(keptCount, "word")}
      </p>
      {found.length > 0 && (
        <ul class={`plain-list card ${styles.entries}`}>
          {found.slice(0, shownCount).map((entry) => (
            <WordEntry key={entry.word} entry={entry} save={save} remove={remove} setMeaning={setMeaning} />
          ))}
        </ul>
      )}
      {found.length > shownCount && (
        <Button label="Show more" onClick={() => setShownCount(shownCount + WORDS_A_PAGE)} />
      )}
      {isNew && (
        <button type="button" class={`button ${styles.addWord}`} aria-disabled={busy} onClick={add}>
          Add “{typed}”
        </button>
      )}
    </section>
  );
}

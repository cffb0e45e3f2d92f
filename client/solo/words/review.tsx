import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { REVIEW_RATINGS, type ReviewRating, type SavedWord } from "../../../src/protocol/vocabulary.ts";
import { serverNow } from "../../net/clock.ts";
import { useRequest } from "../../net/use-request.ts";
import { announce, showToast } from "../../ui/announce.ts";
import { Button } from "../../ui/button.tsx";
import { Problem } from "../../ui/notices.tsx";
import { t } from "../../ui/text.ts";
import { Word } from "../../ui/tile.tsx";
import { GamePanel } from "../game-panel.tsx";
import styles from "./review.module.css";
import { dueWords, type ListedWord, nextReviewNote, type VocabularyControls } from "./vocabulary.ts";

const RATING_LABELS: Record<ReviewRating, string> = {
  again: t("myWords.ratingForgot"),
  hard: t("myWords.ratingHard"),
  good: t("myWords.ratingGood"),
  easy: t("myWords.ratingEasy"),
};
const NO_DEFINITION = t("myWords.oneNoMeaningYet");

interface ReviewCardProps {
  card: SavedWord;
  progress: string;
  onRate(rating: ReviewRating): Promise<void>;
}

function ReviewCard({ card, progress, onRate }: ReviewCardProps): JSX.Element {
  const [turned, setTurned] = useState(false);
  const usualButton = useRef<HTMLButtonElement>(null);
  const { busy, error, send } = useRequest();
  const meaning = card.definition ?? NO_DEFINITION;

  // Not a layout effect: the dialog around the card takes the focus in its own.
  useEffect(() => {
    usualButton.current?.focus();
    announce(turned ? meaning : t("myWords.questionSpoken", { word: card.word }));
  }, [turned]);

  return (
    <>
      <GamePanel class={styles.flashcard}>
        <p class="muted">{progress}</p>
        {/* A phrase needs its spaces, and many scripts join their letters. */}
        {/^[a-z]+$/i.test(card.word) ? (
          <Word text={card.word} tumble />
        ) : (
          <h3 dir="auto" translate={false}>
            {card.word}
          </h3>
        )}
        <p class={turned ? styles.meaning : "muted"} dir="auto">
          {turned ? meaning : t("myWords.whatDoesItMean")}
        </p>
      </GamePanel>
      <Problem message={error} />
      {turned ? (
        <fieldset class={styles.ratings}>
          <legend>{t("myWords.howWellDidYou")}</legend>
          <div class="choices">
            {REVIEW_RATINGS.map((rating) => (
              <button
                key={rating}
                ref={rating === "good" ? usualButton : undefined}
                type="button"
                class="button"
                aria-disabled={busy}
                onClick={() => send(() => onRate(rating))}
              >
                {RATING_LABELS[rating]}
              </button>
            ))}
          </div>
        </fieldset>
      ) : (
        <button ref={usualButton} type="button" class="button primary" onClick={() => setTurned(true)}>
          {t("myWords.showTheMeaning")}
        </button>
      )}
    </>
  );
}

const WORDS_A_SITTING = 20;

function Finished({ title, note, onDone }: { title: string; note: string; onDone(): void }): JSX.Element {
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    button.current?.focus();
    announce(`${title}. ${note}`);
  }, [title]);
  return (
    <>
      <GamePanel class={styles.flashcard}>
        <span aria-hidden="true">
          <Word text="★" tone="gold" tumble />
        </span>
        <h3>{title}</h3>
        <p>{note}</p>
      </GamePanel>
      <button ref={button} type="button" class="button primary" onClick={onDone}>
        {t("myWords.done")}
      </button>
    </>
  );
}

/** The last rating: the word as it left it, and the queue as it stood before. */
interface Rated {
  word: SavedWord;
  rating: ReviewRating;
  rest: SavedWord[];
}

type ReviewProps = { words: readonly ListedWord[]; onDone(): void } & Pick<VocabularyControls, "review" | "undoReview">;

/** One sitting with the words that are due. A forgotten word comes round again before it ends. */
export function Review({ words: listed, review, undoReview, onDone }: ReviewProps): JSX.Element {
  const words = listed.filter(({ removed }) => !removed);
  const [queue, setQueue] = useState(() => dueWords(words, serverNow()).slice(0, WORDS_A_SITTING));
  const [total, setTotal] = useState(queue.length);
  const [rated, setRated] = useState<Rated | null>(null);
  const undoing = useRequest();
  const [card, ...rest] = queue;

  async function rate(shown: SavedWord, rating: ReviewRating): Promise<void> {
    const word = await review(shown, rating);
    setQueue(word && rating === "again" ? [...rest, word] : rest);
    setRated(word && { word, rating, rest });
    if (word) return;
    setTotal(total - 1);
    showToast(t("myWords.wordWasRemovedAnother", { word: shown.word }));
  }

  async function undo(last: Rated): Promise<void> {
    const word = await undoReview(last.word);
    if (word) setQueue([word, ...last.rest]);
    setRated(null);
  }

  if (words.length === 0) {
    return <Finished title={t("myWords.noWordsYet")} note={t("myWords.saveWordAfterAnyGame")} onDone={onDone} />;
  }
  const title = total > 0 ? t("myWords.youReviewedCountWords", { count: total }) : t("myWords.nothingToReviewJustNow");
  return (
    <>
      {card ? (
        <ReviewCard
          key={`${card.word}/${card.reviews}`}
          card={card}
          progress={t("myWords.wordsToGo", { count: queue.length })}
          onRate={(rating) => rate(card, rating)}
        />
      ) : (
        <Finished title={title} note={nextReviewNote(words, serverNow())} onDone={onDone} />
      )}
      <Problem message={undoing.error} />
      {rated && (
        <Button
          label={t("myWords.undoRating", { rating: RATING_LABELS[rated.rating], word: rated.word.word })}
          class="quiet small"
          aria-disabled={undoing.busy}
          onClick={() => undoing.send(() => undo(rated))}
        />
      )}
    </>
  );
}

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { NextWordRequest, Run, Verdict } from "../../../src/protocol/nag-a-ram.ts";
import { useRequest } from "../../net/use-request.ts";
import { announce } from "../../ui/announce.ts";
import { Button } from "../../ui/button.tsx";
import { Confetti } from "../../ui/confetti.tsx";
import { Modal } from "../../ui/modal.tsx";
import { Loading, Problem } from "../../ui/notices.tsx";
import { SaveWord } from "../../ui/save-word.tsx";
import { LANGUAGE, rich, t } from "../../ui/text.ts";
import { Word } from "../../ui/tile.tsx";
import { useMsUntil } from "../../ui/timing.ts";
import { GamePanel } from "../game-panel.tsx";
import { RecoveryOffer } from "../recovery.tsx";
import { Review } from "../words/review.tsx";
import { useVocabulary } from "../words/vocabulary.ts";
import { MainButton, Rearranging, Scoreboard } from "./parts.tsx";
import styles from "./screens.module.css";
import { LengthPicker, modeName } from "./start.tsx";

const PRAISE = [t("nag.wellFound"), t("nag.twoInARow"), t("nag.threeInARow"), t("nag.onARoll"), t("nag.unstoppable")];

function headline({ outcome, palindrome }: Verdict, streak: number): string {
  if (outcome === "timed-out") return t("nag.timesUp");
  if (outcome === "wrong") return t("nag.notThisTime");
  return palindrome ? t("nag.aPalindrome") : (PRAISE[Math.min(streak, PRAISE.length) - 1] ?? t("nag.wellFound"));
}

function pointsSum({ base, palindrome }: Verdict, streak: number): string {
  const letters = base.length;
  const sum = streak > 1 ? t("nag.pointsSumWithStreak", { letters, streak }) : t("nag.pointsSum", { letters });
  return palindrome ? t("nag.pointsDoubled", { sum }) : sum;
}

interface VerdictProps {
  run: Run;
  verdict: Verdict;
  title?: string;
}

/** How the last word ended, with its answers to save. */
function VerdictPanel({ run, verdict, title = headline(verdict, run.streak) }: VerdictProps): JSX.Element {
  const { base, word, answers, points, palindrome } = verdict;
  const found = [...new Set([...(word ? [word] : []), ...answers])];

  useEffect(() => {
    const outcome = word
      ? t("nag.pointsSpoken", { word, points })
      : t("nag.answersSpoken", { word: base, answers: answers.join(", ") });
    announce(t("nag.verdictSpoken", { title, outcome, score: run.score, lives: run.lives }));
  }, [verdict.puzzleId]);

  return (
    <GamePanel
      class={`${styles.panel} ${styles.verdict} ${word ? styles.won : ""} ${palindrome ? styles.palindrome : ""}`}
    >
      <div class={styles.half}>
        <h2>{title}</h2>
        {word ? (
          <>
            <Word text={word} tone={palindrome ? "gold" : "green"} />
            <p class={styles.verdictPoints}>
              <strong>+{points.toLocaleString(LANGUAGE)}</strong> <span>{pointsSum(verdict, run.streak)}</span>
            </p>
          </>
        ) : (
          <>
            <p class={styles.verdictPoints}>
              {rich("nag.fromWordYouCouldMake", { word: <b translate={false}>{base}</b> })}
            </p>
            <Rearranging from={base} to={answers[0] ?? base} />
          </>
        )}
      </div>
      <div class={`${styles.half} ${styles.verdictSaving}`}>
        <h3>{t("nag.tapWordSave")}</h3>
        <div class={`row centered ${styles.verdictWords}`}>
          {[...found, base].map((each) => (
            <SaveWord key={each} word={each} compact />
          ))}
        </div>
      </div>
      {palindrome && <Confetti />}
    </GamePanel>
  );
}

interface BetweenWordsProps {
  run: Run;
  verdict: Verdict;
  onNext(request: NextWordRequest): Promise<void>;
}

export function BetweenWords({ run, verdict, onNext }: BetweenWordsProps): JSX.Element {
  const [mode, setMode] = useState(run.mode);
  const [choosing, setChoosing] = useState(false);
  const { busy, error, send } = useRequest();

  function play(restart: boolean): void {
    setChoosing(false);
    void send(() => onNext({ length: mode, restart }));
  }

  return (
    <>
      <Scoreboard run={run} />
      {verdict.outcome === "correct" && <RecoveryOffer />}
      <VerdictPanel run={run} verdict={verdict} />
      <Problem message={error} />
      <div class={styles.actions}>
        <Button
          label={
            <>
              <span class="visually-hidden">{t("nag.wordLengthLabel")} </span>
              {modeName(mode)}
              <span aria-hidden="true">▾</span>
            </>
          }
          aria-haspopup="dialog"
          onClick={() => setChoosing(true)}
        />
        <MainButton label={t("nag.nextWord")} busy={busy} onPress={() => play(false)} />
      </div>
      {choosing && (
        <Modal title={t("nag.howLongAWord")} onClose={() => setChoosing(false)}>
          <LengthPicker mode={mode} onMode={setMode} />
          {run.score > 0 && run.ranked && mode !== "climb" && <p class="notice">{t("nag.onceYouLeaveClimb")}</p>}
          {run.score > 0 && !run.ranked && mode === "climb" && (
            <>
              <p class="notice">{t("nag.runHadOtherLengths")}</p>
              <Button label={t("nag.startRankedClimbFrom")} onClick={() => play(true)} />
            </>
          )}
          <Button label={t("nag.playOn")} class="primary" onClick={() => play(false)} />
        </Modal>
      )}
    </>
  );
}

function Countdown({ endsAt }: { endsAt: number }): JSX.Element {
  const seconds = Math.ceil((useMsUntil(endsAt) ?? 0) / 1000);
  return (
    <p class={`countdown ${styles.countdown}`} role="timer">
      {rich("nag.newLivesInTime", {
        time: <strong>{`${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`}</strong>,
      })}
    </p>
  );
}

export function CooldownReview({ onClose }: { onClose(): void }): JSX.Element {
  const { words, error, reload, ...controls } = useVocabulary();
  return (
    <Modal title={t("nag.review")} onClose={onClose}>
      {words ? <Review words={words} {...controls} onDone={onClose} /> : <Loading error={error} onRetry={reload} />}
    </Modal>
  );
}

interface CooldownProps {
  run: Run;
  endsAt: number;
  onReview(): void;
}

export function Cooldown({ run, endsAt, onReview }: CooldownProps): JSX.Element {
  return (
    <>
      <Scoreboard run={run} />
      {run.last && (
        <VerdictPanel
          run={run}
          verdict={run.last}
          title={run.newBest ? t("nag.outLivesNewBest") : t("nag.outOfLives")}
        />
      )}
      {run.newBest && <Confetti />}
      <div class={styles.actions}>
        <Countdown endsAt={endsAt} />
        <MainButton label={t("nag.reviewWords")} onPress={onReview} />
      </div>
    </>
  );
}

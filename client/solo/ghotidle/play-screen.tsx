import type { JSX } from "preact";
import { type GuessRow, MAX_GUESSES, MISSES_BEFORE_HINT, type PieceHint } from "../../../src/protocol/ghotidle.ts";
import { announce, spelled } from "../../ui/announce.ts";
import { Board } from "../../ui/ghotidle/board.tsx";
import { OddWord } from "../../ui/ghotidle/clue-tiles.tsx";
import { describeDifficulty, litSpans } from "../../ui/ghotidle/clues.ts";
import { Example } from "../../ui/ghotidle/explanation.tsx";
import { Keyboard } from "../../ui/ghotidle/keyboard.tsx";
import { rich, t } from "../../ui/text.ts";
import { GamePanel } from "../game-panel.tsx";
import { choose, tutorialSeen } from "./choice.tsx";
import { captionOf, isTutorial, type Opened } from "./open-game.ts";
import type { Play } from "./play.ts";
import styles from "./play-screen.module.css";

interface Lesson {
  /** The guess that shows it. */
  guess: string;
  text: string;
}

const OPENING = t("ghotidle.tutorialOpening");

const LESSONS: Lesson[] = [
  { guess: "trash", text: t("ghotidle.ringMeansRightLetter") },
  { guess: "phone", text: t("ghotidle.bracketMarksSharedSound") },
  { guess: "fluff", text: t("ghotidle.aTickMeansRightPlace") },
];

const CLOSING = t("ghotidle.nowSoundItOut");

/** What the tutorial says. The player may ignore its advice, and is then offered the same lesson again. */
function tipAfter(rows: readonly GuessRow[]): { text: string; suggestion?: string } {
  const next = LESSONS.find(({ guess }) => !rows.some((row) => row.guess === guess));
  const last = rows[rows.length - 1];
  const lesson = LESSONS.find(({ guess }) => guess === last?.guess)?.text;
  const text = last ? (lesson ?? t("ghotidle.tickRightPlaceRing")) : OPENING;
  const hasGuessesToSpare = rows.length < MAX_GUESSES - 1;
  return next && hasGuessesToSpare ? { text, suggestion: next.guess } : { text: `${text} ${CLOSING}` };
}

function TutorialTip({ rows }: { rows: readonly GuessRow[] }): JSX.Element {
  const { text, suggestion } = tipAfter(rows);
  return (
    <p key={rows.length} class={`${styles.remark} ${styles.tip}`}>
      {text}{" "}
      {suggestion && <strong translate={false}>{t("ghotidle.tryWord", { word: suggestion.toUpperCase() })}</strong>}
    </p>
  );
}

function skipTutorial(): void {
  tutorialSeen.value = true;
  choose({ kind: "today" });
}

function HintLine({ hint }: { hint: PieceHint }): JSX.Element {
  return (
    <span class={styles.hintLine} translate={false}>
      <span aria-hidden="true">💡</span>{" "}
      {rich("ghotidle.hintPiece", { letters: <b>{hint.letters.toUpperCase()}</b>, example: <Example {...hint} /> })}
    </span>
  );
}

async function takeHint(play: Play): Promise<void> {
  await play.askForHint();
  const { hint } = play.game.value;
  if (hint) announce(t("ghotidle.hintSpoken", { letters: spelled(hint.letters), example: hint.example }));
}

/** A game being played: the odd word, the board and the keyboard, on one screen. */
export function PlayScreen({ play, opened }: { play: Play; opened: Opened }): JSX.Element {
  const [game, draft, remark] = [play.game.value, play.draft.value, play.remark.value];
  const { puzzle, rows, hint } = game;
  const isLesson = isTutorial(game);
  const offersHint = !isLesson && !hint && game.status === "playing" && rows.length >= MISSES_BEFORE_HINT;
  const lit = litSpans(rows).filter(([start]) => start !== hint?.phonetic[0]);
  const kind = opened.difficulty ? ` · ${describeDifficulty(opened.difficulty)}` : "";
  return (
    <div class={isLesson ? `${styles.screen} ${styles.lesson}` : styles.screen}>
      <GamePanel class={styles.puzzle}>
        <OddWord phonetic={puzzle.phonetic} lit={hint ? [...lit, hint.phonetic] : lit} />
        {isLesson && (
          <button type="button" class={styles.skip} aria-label={t("ghotidle.skipTheTutorial")} onClick={skipTutorial}>
            {t("ghotidle.skip")}
          </button>
        )}
        <div class={styles.messages}>
          {!isLesson && (
            <p class={remark ? `${styles.caption} ${styles.covered}` : styles.caption}>
              {hint || offersHint ? (
                <>
                  <b>{t("ghotidle.letterCount", { count: puzzle.length }) + kind}</b>
                  {hint ? <HintLine hint={hint} /> : t("ghotidle.stuck")}
                </>
              ) : (
                <>
                  <b>{t("ghotidle.findTheUsualSpelling", { count: puzzle.length })}</b>
                  {captionOf(opened) + kind}
                </>
              )}
            </p>
          )}
          {offersHint && (
            <button type="button" class={styles.hintButton} onClick={() => takeHint(play)}>
              <span>{t("ghotidle.hint")}</span>
            </button>
          )}
          <div role="status">
            {remark && (
              <p class={styles.remark} data-tone={remark.tone}>
                {remark.text}
              </p>
            )}
            {!remark && isLesson && game.status === "playing" && <TutorialTip rows={rows} />}
          </div>
        </div>
      </GamePanel>
      <Board
        rows={rows}
        draft={draft.letters}
        answerLength={puzzle.length}
        pending={draft.entered}
        refused={remark?.tone === "refused"}
      />
      <Keyboard
        rows={rows}
        onLetter={play.type}
        onErase={play.erase}
        onEnter={play.enter}
        disabled={game.status !== "playing"}
      />
    </div>
  );
}

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type LetterColor, MAX_GUESSES, type Solution } from "../../../src/protocol/ghotidle.ts";
import type { RecordedGame } from "../../../src/protocol/profile.ts";
import { Confetti } from "../../ui/confetti.tsx";
import { CopyButton } from "../../ui/copy-button.tsx";
import { JudgedRow } from "../../ui/ghotidle/board.tsx";
import { colorBlind } from "../../ui/ghotidle/clue-tiles.tsx";
import { describeDifficulty } from "../../ui/ghotidle/clues.ts";
import { Explanation } from "../../ui/ghotidle/explanation.tsx";
import { SaveWord } from "../../ui/save-word.tsx";
import { rich, t } from "../../ui/text.ts";
import { RecoveryOffer } from "../recovery.tsx";
import { addressOf, type Choice, ChoiceLink } from "./choice.tsx";
import styles from "./ending.module.css";
import { captionOf, isTutorial, type Opened } from "./open-game.ts";
import { StatsPanel } from "./stats.tsx";
import { Countdown, today } from "./today.tsx";

const SQUARES: Record<LetterColor, string> = { green: "🟩", yellow: "🟨", gray: "⬜" };
const COLOR_BLIND_SQUARES: Record<LetterColor, string> = { green: "🟦", yellow: "🟧", gray: "⬜" };

interface Sharing {
  /** A daily's day number. */
  number?: number;
  link: string;
  colorBlind: boolean;
}

/** A result to share: colours, and a note for each shared sound. It has no letters, so it spoils nothing. */
function shareText({ rows, status, hint }: RecordedGame, { number, link, colorBlind }: Sharing): string {
  const squares = colorBlind ? COLOR_BLIND_SQUARES : SQUARES;
  const grid = rows.map(({ letters, sounds, correct }) => {
    const notes = correct ? "" : "♪".repeat(sounds.length);
    return `${letters.map((color) => squares[color]).join("")} ${notes}`.trim();
  });
  const tries = `${status === "won" ? rows.length : "X"}/${MAX_GUESSES}`;
  const score = hint ? t("ghotidle.shareScoreWithHint", { score: tries }) : tries;
  const title = number
    ? t("ghotidle.shareDaily", { number: String(number), score })
    : t("ghotidle.sharePractice", { score });
  return [title, ...grid, link].join("\n");
}

/** The ways on from a finished game. */
function WhatNext({ opened: { game, todayWas } }: { opened: Opened }): JSX.Element {
  const isPractice = game.date === null && !isTutorial(game);
  const isTodays = todayWas === today.value;
  return (
    <div class={styles.whatNext}>
      {isTodays ? (
        <Countdown />
      ) : (
        <ChoiceLink to={{ kind: "today" }} class={isTutorial(game) ? "button primary" : "button"}>
          {t("ghotidle.todaysPuzzle")}
        </ChoiceLink>
      )}
      <ChoiceLink to={{ kind: "practice" }}>
        {isPractice ? t("ghotidle.anotherPuzzle") : t("ghotidle.practice")}
      </ChoiceLink>
      {game.date === null && (
        <ChoiceLink to={{ kind: "puzzle", id: String(game.puzzle.id), again: true }} class="button quiet">
          {t("ghotidle.playItAgain")}
        </ChoiceLink>
      )}
    </div>
  );
}

const PRAISE = [
  t("ghotidle.perfectPitch"),
  t("ghotidle.whatAnEar"),
  t("ghotidle.soundsSplendid"),
  t("ghotidle.nicelySaid"),
  t("ghotidle.soundedOut"),
  t("ghotidle.justInTime"),
];

function choiceOf({ game: { date, puzzle }, todayWas }: Opened): Choice {
  if (todayWas === today.value) return { kind: "today" };
  return date ? { kind: "date", date } : { kind: "puzzle", id: String(puzzle.id) };
}

function textToShare(opened: Opened): string {
  const link = location.origin + addressOf(choiceOf(opened));
  return shareText(opened.game, { number: opened.number, link, colorBlind: colorBlind.value });
}

function outcomeOf({ status, rows, hint }: RecordedGame): string {
  if (status !== "won") return hint ? t("ghotidle.outGuessesHint") : t("ghotidle.outOfGuesses");
  const tries = { guesses: rows.length, most: MAX_GUESSES };
  return hint ? t("ghotidle.solvedWithHint", tries) : t("ghotidle.solved", tries);
}

function Guesses({ game: { rows, puzzle } }: { game: RecordedGame }): JSX.Element {
  return (
    <section class={`card stack ${styles.guesses}`}>
      <h2>{t("ghotidle.yourGuesses")}</h2>
      {rows.map((row) => (
        <JudgedRow key={row.guess} row={row} answerLength={puzzle.length} />
      ))}
    </section>
  );
}

interface EndingProps {
  opened: Opened;
  solution: Solution;
  /** It ended a moment ago, and not before the page was opened. */
  fresh: boolean;
}

export function Ending({ opened, solution, fresh }: EndingProps): JSX.Element {
  const { game } = opened;
  const isWon = game.status === "won";
  const verdict = useRef<HTMLElement>(null);

  useLayoutEffect(() => {
    if (fresh) verdict.current?.focus({ preventScroll: true });
  }, []);

  return (
    <div class={styles.ending}>
      {isWon && fresh && <Confetti />}
      <div class="stack">
        <section class="card stack centered">
          <header ref={verdict} class={styles.verdict} tabIndex={-1}>
            <p class="muted">
              {captionOf(opened)} · {outcomeOf(game)}
            </p>
            {opened.difficulty && <p class="muted">{describeDifficulty(opened.difficulty)}</p>}
            <h2>{isWon ? PRAISE[game.rows.length - 1] : t("ghotidle.aSlipperyOne")}</h2>
            <p>
              {rich("ghotidle.oddWordSpells", {
                oddWord: <b translate={false}>{game.puzzle.phonetic}</b>,
                answer: <span class="visually-hidden">{solution.word}</span>,
              })}
            </p>
          </header>
          <Explanation solution={solution} />
          <div class="row centered">
            <SaveWord word={solution.word} />
            {!isTutorial(game) && (
              <CopyButton text={textToShare(opened)} label={t("ghotidle.share")} class="primary" share />
            )}
          </div>
        </section>
        <WhatNext opened={opened} />
        {isWon && <RecoveryOffer />}
      </div>
      <div class="stack">
        <Guesses game={game} />
        {game.counted && (
          <section class="card stack">
            <h2>{t("ghotidle.yourDailies")}</h2>
            <StatsPanel latestWin={isWon ? game.rows.length : undefined} />
          </section>
        )}
      </div>
    </div>
  );
}

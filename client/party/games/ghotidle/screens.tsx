import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { GUESS_LETTERS } from "../../../../src/protocol/ghotidle.ts";
import { ENGLISH } from "../../../../src/protocol/languages.ts";
import { Board } from "../../../ui/ghotidle/board.tsx";
import { ColorBlindToggle, OddWord } from "../../../ui/ghotidle/clue-tiles.tsx";
import { litSpans } from "../../../ui/ghotidle/clues.ts";
import { BriefExplanation, Explanation } from "../../../ui/ghotidle/explanation.tsx";
import { Keyboard } from "../../../ui/ghotidle/keyboard.tsx";
import { MiniBoard } from "../../../ui/ghotidle/mini-board.tsx";
import { LANGUAGE, t } from "../../../ui/text.ts";
import { Word } from "../../../ui/tile.tsx";
import type { PlayProps } from "../game.ts";
import { screensByLevel } from "../shared/by-level.tsx";
import { Hint, isPendingIn, useSpoken, VerdictLine, verdictIn } from "../shared/parts.tsx";
import styles from "./screens.module.css";

const TOO_SHORT = t("ghotidleRound.tooShort", { least: GUESS_LETTERS.min });
/** After these verdicts the guess is still worth having, to mend or to send again. */
const KEEPS_DRAFT = ["not-a-word", "paused"];

function Play({ session, challenge }: PlayProps<"ghotidle">): JSX.Element {
  const { roundId, phonetic, length, rows, hint, picture, firstLetter, startsWith = firstLetter } = challenge;
  const [draft, setDraft] = useState("");
  const [remark, setRemark] = useState<string>();
  const verdict = verdictIn(session, roundId);
  const pending = isPendingIn(session, roundId);
  const facts = startsWith
    ? t("ghotidleRound.lengthAndStart", { length, start: startsWith })
    : t("ghotidleRound.length", { length });
  const clue = hint ? `${hint}. ${facts}` : facts;
  const language = hint ? ENGLISH : LANGUAGE;
  useSpoken(session, clue, language);

  useLayoutEffect(() => {
    if (verdict && !KEEPS_DRAFT.includes(verdict.reason ?? "")) setDraft("");
  }, [verdict]);

  function edit(change: (before: string) => string): void {
    setDraft((before) => change(before).slice(0, GUESS_LETTERS.max));
    setRemark(undefined);
  }

  return (
    <div class={styles.game}>
      <div class={styles.puzzle}>
        <OddWord phonetic={phonetic} lit={litSpans(rows)} />
        <Hint hint={clue} picture={picture} language={language} aloud={hint !== null} />
      </div>
      <Board
        rows={rows}
        draft={draft}
        answerLength={length}
        pending={pending}
        refused={verdict?.reason === "not-a-word"}
      />
      <VerdictLine session={session} roundId={roundId} remark={remark} />
      <Keyboard
        rows={rows}
        disabled={pending}
        onLetter={(letter) => edit((before) => before + letter)}
        onErase={() => edit((before) => before.slice(0, -1))}
        onEnter={() =>
          draft.length < GUESS_LETTERS.min ? setRemark(TOO_SHORT) : session.submit({ roundId, answer: draft })
        }
      />
    </div>
  );
}

export const screens = screensByLevel<"ghotidle">({
  lettersOf: ({ phonetic }) => [...phonetic],
  wordsToSave: ({ answer }) => [{ word: answer }],

  Puzzle: ({ puzzle }) => (
    <>
      <Word text={puzzle.phonetic} tumble />
      <Hint hint={t("ghotidleRound.usualLength", { length: puzzle.length })} language={LANGUAGE} />
    </>
  ),

  Play,
  Preferences: ColorBlindToggle,
  Progress: ({ progress }) => <MiniBoard rows={progress?.rows ?? []} />,
  Answer: ({ revealed: { solution }, onTv, oneOfSeveral }) =>
    oneOfSeveral ? <BriefExplanation solution={solution} /> : <Explanation solution={solution} silent={onTv} />,
});

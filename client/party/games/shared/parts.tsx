import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { ENGLISH } from "../../../../src/protocol/languages.ts";
import type { Aid } from "../../../../src/protocol/levels.ts";
import { spelled } from "../../../ui/announce.ts";
import { Picture } from "../../../ui/picture.tsx";
import { narrate, ReadAloud } from "../../../ui/read-aloud.tsx";
import { LANGUAGE, t } from "../../../ui/text.ts";
import { SlidingWord } from "../../../ui/tile.tsx";
import { useAfter } from "../../../ui/timing.ts";
import type { Session, Verdict } from "../../session/session.ts";
import { playersHere } from "../../session/shared-device.ts";
import styles from "./parts.module.css";

interface HintProps {
  hint: string | null;
  picture?: string;
  aloud?: boolean;
  /** The hint's own, for its voice. As on the wire, a hint with none is in English. */
  language?: string;
}

export function Hint({ hint, picture, aloud, language = ENGLISH }: HintProps): JSX.Element | null {
  if (!hint && !picture) return null;
  return (
    <div class={styles.hint}>
      {/* A screen reader would name the picture, which is the answer. */}
      {picture && (
        <span class={styles.picture} aria-hidden="true">
          <Picture emoji={picture} />
        </span>
      )}
      {hint && (
        <p dir="auto" lang={language}>
          {hint}
        </p>
      )}
      {hint && aloud && <ReadAloud text={hint} label={t("round.readHint")} language={language} />}
    </div>
  );
}

export function hasAid(session: Session, aid: Aid): boolean {
  return session.me.value?.aids?.includes(aid) ?? false;
}

/** Says the text as it arrives, if any of these players is read to. */
function useSpokenTo(session: Session, ids: (string | undefined)[], text: string | null, language: string): void {
  const { players = [], paused } = session.state.room.value ?? {};
  const isHeard =
    !paused &&
    players.some(({ id, aids }) => ids.includes(id) && aids?.some((aid) => aid === "readToMe" || aid === "notReading"));
  useEffect(() => {
    if (text && isHeard) narrate(text, language);
  }, [text, isHeard]);
}

/** Says a player's own text as it arrives, if they are read to. */
export function useSpoken(session: Session, text: string | null, language: string = LANGUAGE): void {
  useSpokenTo(session, [session.me.value?.id], text, language);
}

/** Says a text that is the same for everyone, if anyone who shares this device is read to. */
export function useSpokenToAll(session: Session, text: string | null, language: string = LANGUAGE): void {
  useSpokenTo(session, playersHere.value ?? [session.me.value?.id], text, language);
}

interface ClueProps extends Omit<HintProps, "aloud"> {
  session: Session;
  /** The stage has the clue already, so a seat shows only the picture, to a player who needs it. */
  onTv?: boolean;
}

/** A player's own clue. It takes up whatever height the tiles leave. */
export function Clue({ session, hint, picture, language = ENGLISH, onTv }: ClueProps): JSX.Element {
  useSpoken(session, hint, language);
  if (onTv)
    return <div class={styles.seatClue}>{hasAid(session, "notReading") && <Hint hint={null} picture={picture} />}</div>;
  return (
    <div class={`${styles.clue} ${hint || picture ? styles.boxed : ""}`}>
      {picture && <Hint hint={null} picture={picture} />}
      {hint && <Hint hint={hint} language={language} aloud />}
    </div>
  );
}

const ENCOURAGING = ["other-word", "close", "homophone", "other-spelling"];

export function verdictIn(session: Session, roundId: string, wordNumber?: number): Verdict | null {
  const verdict = session.verdict.value;
  return verdict?.roundId === roundId && verdict.wordNumber === wordNumber ? verdict : null;
}

export function isPendingIn(session: Session, roundId: string, wordNumber?: number): boolean {
  const pending = session.pending.value;
  return pending?.roundId === roundId && pending.wordNumber === wordNumber;
}

interface VerdictLineProps {
  session: Session;
  roundId: string;
  wordNumber?: number;
  /** Said in place of the last verdict, about an answer that was not worth sending. */
  remark?: string;
}

export function VerdictLine({ session, roundId, wordNumber, remark }: VerdictLineProps): JSX.Element {
  const verdict = remark ? null : verdictIn(session, roundId, wordNumber);
  const waiting = session.connected.value ? t("round.checking") : t("round.answerWaits");
  const tone = verdict && !verdict.correct && (ENCOURAGING.includes(verdict.reason ?? "") ? styles.near : styles.wrong);
  return (
    <p class={`${styles.verdict} ${tone || ""}`} role="status">
      {isPendingIn(session, roundId, wordNumber) ? waiting : (remark ?? verdict?.message)}
    </p>
  );
}

const SLIDE_AFTER_MS = 350;

/** The puzzle's tiles, which then slide into the answer. */
export function SolvingWord({ from, to, answer }: { from: string[]; to: string[]; answer: string }): JSX.Element {
  const solved = useAfter(SLIDE_AFTER_MS);
  const label = `${answer}: ${spelled(to)}`;
  return (
    <SlidingWord tiles={from} shown={solved ? to : from} label={label} toneAt={() => (solved ? "green" : undefined)} />
  );
}

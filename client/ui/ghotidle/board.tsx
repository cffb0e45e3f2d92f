import type { JSX, RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { type GuessRow, MAX_GUESSES } from "../../../src/protocol/ghotidle.ts";
import { announce, spelled } from "../announce.ts";
import { t } from "../text.ts";
import styles from "./board.module.css";
import { ClueTile, SoundBracket } from "./clue-tiles.tsx";
import { bracketsFor, describeRow, lengthMark } from "./clues.ts";

interface BoardProps {
  rows: readonly GuessRow[];
  /** The letters typed so far. */
  draft: string;
  answerLength: number;
  /** The draft has been sent, and waits for its verdict. */
  pending?: boolean;
  /** The draft shakes as this turns true. */
  refused?: boolean;
}

function Slots({ count }: { count: number }): JSX.Element {
  return (
    <>
      {Array.from({ length: count }, (_, index) => (
        <span key={index} class={styles.slot} />
      ))}
    </>
  );
}

function DraftRow({ draft, answerLength, pending, refused }: Omit<BoardProps, "rows">): JSX.Element {
  const letters = spelled(draft) || t("clue.emptyGuess");
  return (
    <div
      class={`${styles.guess} ${styles.draft} ${pending ? styles.pending : ""} ${refused ? styles.refused : ""}`}
      style={{ "--count": Math.max(draft.length, answerLength) }}
      role="img"
      aria-label={pending ? t("clue.yourGuessPending", { letters }) : t("clue.yourGuessLetters", { letters })}
    >
      <span class={styles.tiles}>
        {[...draft].map((letter, index) => (
          <ClueTile key={index} letter={letter} index={index} />
        ))}
        <Slots count={answerLength - draft.length} />
      </span>
    </div>
  );
}

/** Keeps the row being typed in sight, in a box too short for six rows. Gives whether the box is that short. */
function useScrolledToTurn(box: RefObject<HTMLElement | null>, turn: number): boolean {
  const [isShort, setShort] = useState(false);
  useLayoutEffect(() => {
    const board = box.current;
    if (!board) return;
    const follow = (): void => {
      const rowHeight = board.firstElementChild?.getBoundingClientRect().height ?? 0;
      setShort(rowHeight * MAX_GUESSES > board.clientHeight + 1);
      board.scrollTop = rowHeight * (turn + 1) - board.clientHeight;
    };
    const observer = new ResizeObserver(follow);
    observer.observe(board);
    return () => observer.disconnect();
  }, [turn, isShort]);
  return isShort;
}

/** Six rows that fit the board's box: it grows and shrinks in a flex column, or takes a --board-height. */
export function Board({ rows, ...typing }: BoardProps): JSX.Element {
  const { answerLength } = typing;
  const box = useBoxSize<HTMLDivElement>();
  const rowsAtFirst = useRef(rows.length).current;
  const last = rows[rows.length - 1];
  const isOpen = rows.length < MAX_GUESSES && !last?.correct;
  const scrolls = useScrolledToTurn(box, isOpen ? rows.length : rows.length - 1);

  useEffect(() => {
    if (!last || rows.length <= rowsAtFirst) return;
    announce(t("clue.guessSpoken", { number: rows.length, most: MAX_GUESSES, clues: describeRow(last, answerLength) }));
  }, [rows.length]);

  return (
    <div
      ref={box}
      class={scrolls ? `${styles.board} ${styles.scrolls}` : styles.board}
      tabIndex={scrolls ? 0 : undefined}
      style={{ "--answer-length": answerLength }}
    >
      {rows.map((row, index) => (
        <JudgedRow key={row.guess} row={row} answerLength={answerLength} fresh={index >= rowsAtFirst} />
      ))}
      {isOpen && <DraftRow {...typing} />}
      {Array.from({ length: MAX_GUESSES - rows.length - Number(isOpen) }, (_, index) => (
        <div key={index} class={styles.guess} style={{ "--count": answerLength }}>
          <span class={styles.tiles}>
            <Slots count={answerLength} />
          </span>
        </div>
      ))}
    </div>
  );
}

interface JudgedRowProps {
  row: GuessRow;
  answerLength: number;
  /** Its tiles turn over, one by one. */
  fresh?: boolean;
}

/** A guess with its clues. It is sized by --tile-max and --row-width, which includes the length mark. */
export function JudgedRow({ row, answerLength, fresh }: JudgedRowProps): JSX.Element {
  return (
    <div
      class={`${styles.guess} ${fresh ? styles.fresh : ""} ${row.correct ? styles.correct : ""}`}
      style={{ "--count": row.guess.length }}
      role="img"
      aria-label={describeRow(row, answerLength)}
    >
      <span class={styles.tiles}>
        {row.letters.map((color, index) => (
          <ClueTile key={index} letter={row.guess.charAt(index)} color={color} index={index} />
        ))}
        {bracketsFor(row.sounds).map(({ span, sounds }) => (
          <SoundBracket key={span[0]} span={span}>
            <span class={styles.soundName} translate={false}>
              {sounds.join("-")}
            </span>
          </SoundBracket>
        ))}
        {!row.soundKnown && <span class={styles.noSound}>{t("clue.noSoundClue")}</span>}
      </span>
      <span class={row.lengthMatch ? `${styles.lengthMark} ${styles.matches}` : styles.lengthMark}>
        <span>{lengthMark(row.guess.length, answerLength)}</span>
      </span>
    </div>
  );
}

/** Keeps --box-width and --box-height on an element, since Safari 14 has no container queries. */
export function useBoxSize<T extends HTMLElement>(): RefObject<T | null> {
  const ref = useRef<T>(null);
  useLayoutEffect(() => {
    const box = ref.current;
    if (!box) return;
    const measure = (): void => {
      box.style.setProperty("--box-width", `${box.clientWidth}px`);
      box.style.setProperty("--box-height", `${box.clientHeight}px`);
    };
    const observer = new ResizeObserver(measure);
    measure();
    observer.observe(box);
    return () => observer.disconnect();
  }, []);
  return ref;
}

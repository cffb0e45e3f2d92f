import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { type GuessRow, MAX_GUESSES } from "../../../src/protocol/ghotidle.ts";
import { announce, spelled } from "../announce.ts";
import { ClueTile } from "./clue-tile.tsx";
import { describeRow } from "./clues.ts";
import { JudgedRow } from "./judged-row.tsx";
import { useBoxSize } from "./use-box-size.ts";
import "./board.css";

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
        <span key={index} class="guess-slot" />
      ))}
    </>
  );
}

function DraftRow({ draft, answerLength, pending, refused }: Omit<BoardProps, "rows">): JSX.Element {
  return (
    <div
      class={`guess-row draft ${pending ? "pending" : ""} ${refused ? "refused" : ""}`}
      style={{ "--count": Math.max(draft.length, answerLength) }}
      role="img"
      aria-label={`Your guess: ${spelled(draft) || "empty"}${pending ? ", being checked" : ""}`}
    >
      <span class="guess-tiles">
        {[...draft].map((letter, index) => (
          <ClueTile key={index} letter={letter} index={index} />
        ))}
        <Slots count={answerLength - draft.length} />
      </span>
    </div>
  );
}

/** Six rows that fit the board's box: it grows and shrinks in a flex column, or takes a --board-height. */
export function Board({ rows, ...typing }: BoardProps): JSX.Element {
  const { answerLength } = typing;
  const box = useBoxSize<HTMLDivElement>();
  const rowsAtFirst = useRef(rows.length).current;
  const last = rows[rows.length - 1];
  const isOpen = rows.length < MAX_GUESSES && !last?.correct;

  useEffect(() => {
    if (!last || rows.length <= rowsAtFirst) return;
    announce(`Guess ${rows.length} of ${MAX_GUESSES}. ${describeRow(last, answerLength)}`);
  }, [rows.length]);

  return (
    <div ref={box} class="guess-board" style={{ "--answer-length": answerLength }}>
      {rows.map((row, index) => (
        <JudgedRow key={row.guess} row={row} answerLength={answerLength} fresh={index >= rowsAtFirst} />
      ))}
      {isOpen && <DraftRow {...typing} />}
      {Array.from({ length: MAX_GUESSES - rows.length - Number(isOpen) }, (_, index) => (
        <div key={index} class="guess-row" style={{ "--count": answerLength }}>
          <span class="guess-tiles">
            <Slots count={answerLength} />
          </span>
        </div>
      ))}
    </div>
  );
}

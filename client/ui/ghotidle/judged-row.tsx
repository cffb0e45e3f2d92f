import type { JSX } from "preact";
import type { GuessRow } from "../../../src/protocol/ghotidle.ts";
import { ClueTile } from "./clue-tile.tsx";
import { bracketsFor, describeRow, lengthMark } from "./clues.ts";
import "./judged-row.css";

interface JudgedRowProps {
  row: GuessRow;
  answerLength: number;
  /** Its tiles turn over, one by one. */
  fresh?: boolean;
}

/** Sized by --tile-max and --row-width, which includes the length mark. */
export function JudgedRow({ row, answerLength, fresh }: JudgedRowProps): JSX.Element {
  return (
    <div
      class={`guess-row judged ${fresh ? "fresh" : ""} ${row.correct ? "correct" : ""}`}
      style={{ "--count": row.guess.length }}
      role="img"
      aria-label={describeRow(row, answerLength)}
    >
      <span class="guess-tiles">
        {row.letters.map((color, index) => (
          <ClueTile key={index} letter={row.guess.charAt(index)} color={color} index={index} />
        ))}
        {bracketsFor(row.sounds).map(({ span: [start, end], sounds }) => (
          <span key={start} class="sound-bracket" style={{ "--start": start, "--end": end }}>
            <span class="sound-name">{sounds.join("")}</span>
          </span>
        ))}
        {!row.soundKnown && <span class="no-sound">no sound clue</span>}
      </span>
      <span class={row.lengthMatch ? "length-mark matches" : "length-mark"}>
        <span>{lengthMark(row.guess.length, answerLength)}</span>
      </span>
    </div>
  );
}

import type { JSX } from "preact";
import type { Solution, SolutionComponent } from "../../../src/protocol/ghotidle.ts";
import { spelled } from "../announce.ts";
import { ReadAloud } from "../read-aloud.tsx";
import { Tile } from "../tile.tsx";
import "./color-blind.ts";
import "./explanation.css";

/** A voice reads "f" as "eff", so the examples carry the sounds. */
function spoken({ word, components, definition }: Solution): string {
  const pieces = components.map(({ letters, example }) => `${spelled(letters)}, as in ${example}.`);
  return [...pieces, `That makes: ${word}.`, definition ?? ""].join(" ");
}

/** Where the letters occur twice, we can't tell which makes the sound, so neither is marked. */
function Example({ letters, example }: SolutionComponent): JSX.Element {
  const [before, after, ...more] = example.split(letters.toLowerCase());
  if (after === undefined || more.length > 0) return <b>{example}</b>;
  return (
    <b>
      {before}
      <u>{letters.toLowerCase()}</u>
      {after}
    </b>
  );
}

function Tiles({ text, label, painted }: { text: string; label: string; painted?: boolean }): JSX.Element {
  return (
    <span class="explanation-tiles" style={{ "--count": text.length }} role="img" aria-label={label}>
      {[...text.toUpperCase()].map((letter, index) => (
        <Tile key={index} letter={letter} class={painted ? "clue-green" : ""} />
      ))}
    </span>
  );
}

/** Sized in em. Set --piece-columns to spread the pieces over a wide screen. */
export function Explanation({ solution, silent }: { solution: Solution; silent?: boolean }): JSX.Element {
  const { word, components, definition } = solution;
  const longestPiece = Math.max(...components.map(({ letters }) => letters.length));
  return (
    <div class="explanation">
      <div class="explanation-answer">
        <Tiles text={word} label={`The answer is ${word}: ${spelled(word)}`} painted />
      </div>
      <div class="explanation-sounds">
        {components.map(({ sound }) => sound).join("-")}
        {!silent && <ReadAloud text={spoken(solution)} />}
      </div>
      <ul class="explanation-pieces" style={{ "--longest": longestPiece }}>
        {components.map((piece, index) => (
          <li key={index} style={{ "--index": index }}>
            <Tiles text={piece.letters} label={spelled(piece.letters)} />
            <span>
              → <b class="explanation-sound">{piece.sound}</b>, as in <Example {...piece} />
            </span>
          </li>
        ))}
      </ul>
      {definition && (
        <p class="explanation-definition">
          <b>{word}</b>: {definition}
        </p>
      )}
    </div>
  );
}

import type { JSX } from "preact";
import type { Solution, SolutionComponent } from "../../../src/protocol/ghotidle.ts";
import { ENGLISH } from "../../../src/protocol/languages.ts";
import { spelled } from "../announce.ts";
import { ReadAloud } from "../read-aloud.tsx";
import { LANGUAGE, rich, t } from "../text.ts";
import { ClueTile } from "./clue-tiles.tsx";
import styles from "./explanation.module.css";

/** The explanation to read aloud. A voice reads "f" as "eff", so the examples carry the sounds. */
function spoken({ word, components, definition }: Solution): string {
  const pieces = components.map(({ letters, example }) =>
    t("clue.pieceSpoken", { letters: spelled(letters), example }),
  );
  return [...pieces, t("clue.thatMakes", { word }), definition ?? ""].join(" ");
}

/** An example word with its letters underlined. Where they occur twice, we can't tell which makes the sound, so neither is marked. */
export function Example({ letters, example }: Omit<SolutionComponent, "sound">): JSX.Element {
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
    <span class={styles.tiles} style={{ "--room": Math.max(text.length, 4.125) }} role="img" aria-label={label}>
      {[...text].map((letter, index) => (
        <ClueTile key={index} letter={letter} color={painted ? "green" : undefined} unmarked />
      ))}
    </span>
  );
}

/** How the odd spelling makes the answer. It is sized in em. Set --piece-columns to spread the pieces over a wide screen. */
export function Explanation({ solution, silent }: { solution: Solution; silent?: boolean }): JSX.Element {
  const { word, components, definition } = solution;
  const longestPiece = Math.max(...components.map(({ letters }) => letters.length));
  return (
    <div class={styles.explanation}>
      <div class={styles.answer}>
        <Tiles text={word} label={t("clue.theAnswerIsWordLetters", { word, letters: spelled(word) })} painted />
      </div>
      <div class={styles.sounds} translate={false}>
        {components.map(({ sound }) => sound).join("-")}
        {!silent && <ReadAloud text={LANGUAGE === ENGLISH ? spoken(solution) : word} />}
      </div>
      <ul class={styles.pieces} translate={false} style={{ "--longest": longestPiece }}>
        {components.map((piece, index) => (
          <li key={index} style={{ "--index": index }}>
            <Tiles text={piece.letters} label={spelled(piece.letters)} />
            <span>
              {rich("clue.soundAsIn", {
                sound: <b class={styles.sound}>{piece.sound}</b>,
                example: <Example {...piece} />,
              })}
            </span>
          </li>
        ))}
      </ul>
      {definition && (
        <p class={styles.definition}>
          <b translate={false}>{word}</b>: {definition}
        </p>
      )}
    </div>
  );
}

/** For a TV with several answers to show: the odd spelling on one line, with an example under each piece. */
export function BriefExplanation({ solution: { word, components } }: { solution: Solution }): JSX.Element {
  return (
    <div class={styles.brief} translate={false}>
      <Tiles text={word} label={t("clue.theAnswerIsWordLetters", { word, letters: spelled(word) })} painted />
      <ul class="plain-list">
        {components.map((piece, index) => (
          <li key={index} style={{ "--index": index }}>
            <Tiles text={piece.letters} label={t("clue.lettersAsIn", { letters: spelled(piece.letters) })} />
            <Example {...piece} />
          </li>
        ))}
      </ul>
    </div>
  );
}

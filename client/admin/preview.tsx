import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { PuzzleFields, Review } from "../../src/protocol/admin.ts";
import type { Span } from "../../src/protocol/ghotidle.ts";
import { GUESS_LETTERS, type GuessRow, MAX_GUESSES } from "../../src/protocol/ghotidle.ts";
import { useRequest } from "../net/use-request.ts";
import { Button } from "../ui/button.tsx";
import { TextField } from "../ui/fields.tsx";
import { Board } from "../ui/ghotidle/board.tsx";
import { OddWord } from "../ui/ghotidle/clue-tiles.tsx";
import { describeDifficulty, litSpans } from "../ui/ghotidle/clues.ts";
import { Explanation } from "../ui/ghotidle/explanation.tsx";
import { Modal } from "../ui/modal.tsx";
import { Problem } from "../ui/notices.tsx";
import { adminApi } from "./api.ts";
import styles from "./editor.module.css";

interface TrialProps {
  fields: PuzzleFields;
  phonetic: string;
  onClose: () => void;
}

/** Plays a draft by the real rules. It is the only way to play a coming daily, which the game itself does not know. */
function Trial({ fields, phonetic, onClose }: TrialProps): JSX.Element {
  const [rows, setRows] = useState<GuessRow[]>([]);
  const [guess, setGuess] = useState("");
  const request = useRequest();
  const solution = rows[rows.length - 1]?.solution;

  async function send(): Promise<void> {
    const row = await adminApi("POST", "/drafts/guess", { ...fields, guess });
    // The owner knows the answer, so the oldest guess makes room and the trial can't be lost.
    setRows([...rows.filter((earlier) => earlier.guess !== row.guess), row].slice(1 - MAX_GUESSES));
    setGuess("");
  }

  return (
    <Modal title="Try it" onClose={onClose}>
      <div class={`stack ${styles.trial}`}>
        <OddWord phonetic={phonetic} lit={litSpans(rows)} />
        {solution ? (
          <Explanation solution={solution} silent />
        ) : (
          <Board
            rows={rows}
            draft={guess.replace(/[^a-z]/gi, "").slice(0, GUESS_LETTERS.max)}
            answerLength={fields.answer.length}
          />
        )}
        {rows[rows.length - 1]?.homophone && <p class="notice">It sounds right, so this costs a player no guess.</p>}
        <Problem message={request.error} />
        <form class={styles.trialForm} onSubmit={request.submit(send)}>
          <TextField label="Your guess" required value={guess} onValue={setGuess} />
          <Button label="Guess" type="submit" aria-disabled={request.busy} />
        </form>
      </div>
    </Modal>
  );
}

/** Counted from 1, as people count. */
function Place({ word, span: [start, end] }: { word: string; span: Span }): JSX.Element {
  return (
    <>
      <b>{word.slice(start, end)}</b> <small class="muted">{end - start > 1 ? `${start + 1}–${end}` : end}</small>
    </>
  );
}

export function Preview({ fields, review }: { fields: PuzzleFields; review: Review }): JSX.Element {
  const [isTrying, setTrying] = useState(false);
  const { phonetic, components, solution } = review;
  return (
    <>
      <OddWord phonetic={phonetic} lit={[]} />
      <table class={styles.links}>
        <caption class="visually-hidden">
          Which letters of the odd spelling stand for which letters of the answer
        </caption>
        <thead>
          <tr>
            <th scope="col">Letters</th>
            <th scope="col">Say</th>
            <th scope="col">As in</th>
            <th scope="col">Answer</th>
          </tr>
        </thead>
        <tbody>
          {components.map(({ phoneticSpan, answerSpan }, index) => (
            <tr key={index}>
              <td>
                <Place word={phonetic} span={phoneticSpan} />
              </td>
              <td>{solution.components[index]?.sound}</td>
              <td>{solution.components[index]?.example}</td>
              <td>
                <Place word={solution.word} span={answerSpan} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="muted centered">As a daily, players are told “{describeDifficulty(review)}”.</p>
      <Button label="Try it as a player" class="quiet small" onClick={() => setTrying(true)} />
      {isTrying && <Trial fields={fields} phonetic={phonetic} onClose={() => setTrying(false)} />}
    </>
  );
}

/** Always on the page, so that a screen reader hears each change. */
export function Verdict({ review }: { review: Review | null | undefined }): JSX.Element {
  return (
    <div class={`stack ${styles.verdict}`} role="status">
      {review?.objections.length === 0 && <p class="notice good">{review.phonetic} is ready to save.</p>}
      {review?.objections.map((objection) => (
        <p key={objection} class="notice error">
          {objection}
        </p>
      ))}
      {review?.notes.map((note) => (
        <p key={note} class="notice">
          {note}
        </p>
      ))}
    </div>
  );
}

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ENTRY_LENGTH, type OfferedWord } from "../../../../src/protocol/stands-for.ts";
import { Button } from "../../../ui/button.tsx";
import { TextField } from "../../../ui/fields.tsx";
import { Picture } from "../../../ui/picture.tsx";
import { narrate } from "../../../ui/read-aloud.tsx";
import { t } from "../../../ui/text.ts";
import { Tile, Word } from "../../../ui/tile.tsx";
import styles from "./phone.module.css";

interface WriteProps {
  letters: string[];
  offered: OfferedWord[][];
  /** That of the offered words, unless it is English. */
  language?: string;
  mayType: boolean;
  /** True for a player who listens: each word is said as it is tapped. */
  isSpoken: boolean;
  /** The phrase so far. In one that is made by taps, a letter that has no word yet leaves an extra space. */
  draft: string;
  onChange(draft: string): void;
  onSend(): void;
}

type ModeProps = WriteProps & { onSwitch(): void };

function capitalised(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

function chosenIn({ draft, offered }: WriteProps): (OfferedWord | undefined)[] {
  const words = draft.toLowerCase().split(" ");
  return offered.map((choices, place) => choices.find(({ word }) => word.toLowerCase() === words[place]));
}

function phraseOf(chosen: readonly (OfferedWord | undefined)[]): string {
  return chosen.map((choice) => capitalised(choice?.word ?? "")).join(" ");
}

function Tapping(props: ModeProps): JSX.Element {
  const { letters, offered, mayType, isSpoken, draft, onChange, onSend, onSwitch } = props;
  const chosen = chosenIn(props);
  const [at, setAt] = useState(Math.max(0, chosen.indexOf(undefined)));
  // A typed phrase may begin with offered words, and go on. Only what is on show can be sent.
  const isWhole = !chosen.includes(undefined) && phraseOf(chosen).toLowerCase() === draft.toLowerCase();

  function choose(choice: OfferedWord): void {
    const next = chosen.map((earlier, place) => (place === at ? choice : earlier));
    const gap = next.indexOf(undefined);
    onChange(phraseOf(next));
    if (gap >= 0) setAt(gap);
    if (isSpoken) narrate(gap >= 0 ? choice.word : phraseOf(next), props.language);
  }

  return (
    <>
      <fieldset class={styles.places} aria-label={t("standsFor.yourEntry")} translate={false} data-rapid>
        <div>
          {letters.map((letter, place) => {
            const choice = chosen[place];
            return (
              <button key={place} type="button" aria-pressed={place === at} onClick={() => setAt(place)}>
                <span class={styles.picture}>
                  {choice ? <Picture emoji={choice.picture} /> : <Tile letter={letter} />}
                </span>
                {choice && capitalised(choice.word)}
              </button>
            );
          })}
        </div>
      </fieldset>
      <fieldset class={styles.offers} aria-label={t("standsFor.wordsFor", { letter: letters[at] ?? "" })}>
        {offered[at]?.map((choice) => (
          <button
            key={`${at} ${choice.word}`}
            type="button"
            class="button"
            translate={false}
            aria-pressed={choice === chosen[at]}
            onClick={() => choose(choice)}
          >
            <span class={styles.picture}>
              <Picture emoji={choice.picture} />
            </span>
            {choice.word}
          </button>
        ))}
      </fieldset>
      <div class={styles.actions}>
        {mayType && <Button label={t("standsFor.typeOwn")} class="small" onClick={onSwitch} />}
        <Button
          label={t("standsFor.send")}
          class="primary"
          aria-disabled={!isWhole}
          onClick={() => isWhole && onSend()}
        />
      </div>
    </>
  );
}

function Typing({ letters, draft, onChange, onSend, onSwitch }: ModeProps): JSX.Element {
  function submit(event: Event): void {
    event.preventDefault();
    if (draft.trim()) onSend();
  }
  return (
    <form class={`stack ${styles.typing}`} onSubmit={submit}>
      <Word text={letters} />
      <TextField
        label={t("standsFor.yourEntry")}
        value={draft}
        onValue={onChange}
        maxLength={ENTRY_LENGTH}
        autocapitalize="words"
        enterKeyHint="send"
      />
      <div class={styles.actions}>
        <Button label={t("standsFor.tapWords")} class="small" onClick={onSwitch} />
        <Button label={t("standsFor.send")} class="primary" type="submit" />
      </div>
      <p class="muted centered">{t("standsFor.littleWords")}</p>
    </form>
  );
}

export function Write(props: WriteProps): JSX.Element {
  const wasTyped = props.draft !== "" && props.draft !== phraseOf(chosenIn(props));
  const [isTyping, setTyping] = useState(wasTyped);
  const Mode = isTyping && props.mayType ? Typing : Tapping;
  return <Mode {...props} onSwitch={() => setTyping(!isTyping)} />;
}

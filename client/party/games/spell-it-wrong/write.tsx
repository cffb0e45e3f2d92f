import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { SpellingChoice, SpellPlayerView } from "../../../../src/protocol/spell-it-wrong.ts";
import { surpriseOf } from "../../../../src/protocol/spell-it-wrong.ts";
import { Button } from "../../../ui/button.tsx";
import { Example } from "../../../ui/ghotidle/explanation.tsx";
import { Picture } from "../../../ui/picture.tsx";
import { ReadAloud } from "../../../ui/read-aloud.tsx";
import { rich, t } from "../../../ui/text.ts";
import { Word } from "../../../ui/tile.tsx";
import styles from "./phone.module.css";

type Sounds = NonNullable<SpellPlayerView["sounds"]>;
type Chosen = readonly (SpellingChoice | undefined)[];

interface WriteProps extends Pick<SpellPlayerView, "word" | "picture"> {
  sounds: Sounds;
  /** The pieces chosen so far, joined by hyphens. A sound that has none yet has an empty piece. */
  draft: string;
  send(answer: string): void;
  onChange(draft: string): void;
}

export function Write({ word = "", picture = "", sounds, draft, send, onChange }: WriteProps): JSX.Element {
  const pieces = draft.split("-");
  const chosen = sounds.map(({ choices }, index) => choices.find(({ letters }) => letters === pieces[index]));
  const [at, setAt] = useState(Math.max(0, chosen.indexOf(undefined)));
  const isWhole = !chosen.includes(undefined);
  const creation = pieces.join("");
  const setChosen = (next: Chosen): void => onChange(next.map((piece) => piece?.letters ?? "").join("-"));

  function choose(choice: SpellingChoice): void {
    const next = sounds.map((_, index) => (index === at ? choice : chosen[index]));
    setChosen(next);
    if (next.includes(undefined)) setAt(next.indexOf(undefined));
  }

  return (
    <div class={styles.stage}>
      <h2 class={styles.secret}>
        <span class={styles.picture}>
          <Picture emoji={picture} />
        </span>
        <span>
          <small>{t("spellWrong.secret")}</small> <b translate={false}>{word}</b>
        </span>
        <ReadAloud text={word} label={t("spellWrong.sayWord")} />
      </h2>
      <div class={styles.creation}>
        {creation ? <Word text={creation} /> : <p class="muted">{t("spellWrong.growsHere")}</p>}
      </div>
      <fieldset class={`choices ${styles.sounds}`} aria-label={t("spellWrong.sounds")} translate={false} data-rapid>
        {sounds.map(({ sound }, index) => (
          <Button
            key={index}
            label={chosen[index] ? `${sound} ✓` : sound}
            class="small quiet"
            aria-pressed={index === at}
            onClick={() => setAt(index)}
          />
        ))}
      </fieldset>
      <fieldset
        class={styles.grid}
        aria-label={t("spellWrong.spellingsOf", { sound: sounds[at]?.sound ?? "" })}
        translate={false}
      >
        {sounds[at]?.choices.map((choice) => (
          <button
            key={`${at} ${choice.letters}`}
            type="button"
            class="button two-lines"
            aria-pressed={choice.letters === chosen[at]?.letters}
            onClick={() => choose(choice)}
          >
            <span class={styles.letters}>{choice.letters}</span>{" "}
            <small>{rich("spellWrong.asIn", { example: <Example {...choice} /> })}</small>
          </button>
        ))}
      </fieldset>
      <div class={styles.actions}>
        <Button
          label={t("spellWrong.surprise")}
          class={isWhole ? "small" : "primary"}
          data-rapid
          onClick={() => setChosen(surpriseOf(sounds, Math.random))}
        />
        {isWhole && <Button label={t("spellWrong.send")} class="primary" onClick={() => send(draft)} />}
      </div>
    </div>
  );
}

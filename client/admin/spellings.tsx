import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import type { AnswerSound, AnswerSounds, PatternFields } from "../../src/protocol/admin.ts";
import { GUESS_LETTERS } from "../../src/protocol/ghotidle.ts";
import { type Reply, useReply } from "../net/use-request.ts";
import { Button } from "../ui/button.tsx";
import shared from "./admin.module.css";
import type { Catalog, EditorStart } from "./api.ts";
import { adminApi } from "./api.ts";
import styles from "./editor.module.css";
import { Choices } from "./fields.tsx";
import { PatternForm } from "./patterns.tsx";

const TYPING_PAUSE_MS = 250;

/** One sound of the answer, and the ways to spell it. */
interface SoundChoice extends AnswerSound {
  options: PatternFields[];
  picked: PatternFields | undefined;
  pick(pattern: PatternFields): void;
}

interface Draft {
  typed: string;
  setTyped(text: string): void;
  /** The answer that the slots belong to, which lags behind the typing. */
  lookUp: Reply<AnswerSounds | null>;
  pronunciation: number;
  setPronunciation(index: number): void;
  slots: SoundChoice[];
}

function isSamePattern(one: PatternFields, other: PatternFields | undefined): boolean {
  return one.letters === other?.letters && one.sound === other.sound && one.example === other.example;
}

function soundsKey(pieces: readonly { sound: string }[]): string {
  return pieces.map(({ sound }) => sound).join();
}

/** Each sound starts with the answer's own spelling, and a pick lasts while its sound stays in its place. */
export function useDraft(start: EditorStart, patterns: readonly PatternFields[]): Draft {
  const [typed, setTyped] = useState(start.answer ?? "");
  const [picks, setPicks] = useState<Record<number, PatternFields>>({ ...start.patterns });
  const [preferred, setPreferred] = useState(soundsKey(start.patterns ?? []));
  const answer = typed.trim().toLowerCase();
  const lookUp = useReply(
    answer,
    async () => (answer.length < GUESS_LETTERS.min ? null : adminApi("POST", "/drafts/sounds", { answer })),
    TYPING_PAUSE_MS,
  );
  const ways = lookUp.value?.pronunciations ?? [];
  const pronunciation = Math.max(0, ways.map(soundsKey).indexOf(preferred));

  const slots = (ways[pronunciation] ?? []).map((spoken, index): SoundChoice => {
    const known = patterns
      .filter(({ sound }) => sound === spoken.sound)
      .map(({ letters, sound, example }) => ({ letters, sound, example }));
    const kept = picks[index]?.sound === spoken.sound ? picks[index] : undefined;
    const options = kept && !known.some((option) => isSamePattern(option, kept)) ? [...known, kept] : known;
    const usual = options.find(({ letters }) => letters === lookUp.value?.answer.slice(...spoken.span));
    const pick = (pattern: PatternFields): void => setPicks((earlier) => ({ ...earlier, [index]: pattern }));
    return { ...spoken, options, picked: kept ?? usual ?? options[0], pick };
  });

  const setPronunciation = (index: number): void => setPreferred(soundsKey(ways[index] ?? []));
  return { typed, setTyped, lookUp, pronunciation, setPronunciation, slots };
}

interface SoundPickerProps {
  slot: SoundChoice;
  answer: string;
  onAdd: () => void;
}

function SoundPicker({ slot, answer, onAdd }: SoundPickerProps): JSX.Element {
  const group = useId();
  const [start, end] = slot.span;
  return (
    <fieldset class={styles.soundPicker}>
      <legend>
        <span class={shared.soundPill}>{slot.name}</span> in {answer.slice(0, start)}
        <mark>{answer.slice(start, end)}</mark>
        {answer.slice(end)}
      </legend>
      <div class={shared.spellingOptions}>
        {slot.options.map((pattern) => (
          <label key={`${pattern.letters} ${pattern.example}`}>
            <input
              type="radio"
              name={group}
              checked={isSamePattern(pattern, slot.picked)}
              onChange={() => slot.pick(pattern)}
            />
            <span class={shared.spelling}>
              <b>{pattern.letters}</b> <small>{pattern.example}</small>
            </span>
          </label>
        ))}
        <Button label="+" class="quiet" aria-label={`Add a spelling of ${slot.name}`} onClick={onAdd} />
      </div>
    </fieldset>
  );
}

export function Spellings({ catalog, draft }: { catalog: Catalog; draft: Draft }): JSX.Element {
  const [adding, setAdding] = useState<SoundChoice>();
  const found = draft.lookUp.value;
  if (!found) return <p class="muted">We’ll split it into sounds, and you pick an odd way to spell each.</p>;

  const said = found.pronunciations.map((way, index) => [index, way.map(({ name }) => name).join("-")]);
  return (
    <>
      {said.length > 1 && (
        <Choices<string>
          label="How do you say it?"
          showLabel
          options={Object.fromEntries(said)}
          chosen={String(draft.pronunciation)}
          onChoose={(index) => draft.setPronunciation(Number(index))}
        />
      )}
      {draft.slots.map((slot, index) => (
        <SoundPicker key={index} slot={slot} answer={found.answer} onAdd={() => setAdding(slot)} />
      ))}
      {/* On a phone the preview is far below, so the spelling so far stays in sight. */}
      <p class={styles.spellingSoFar} aria-hidden="true">
        {draft.slots.map(({ picked }) => picked?.letters).join(" · ")}
      </p>
      {adding && (
        <PatternForm
          catalog={catalog}
          start={{ sound: adding.sound }}
          onSaved={adding.pick}
          onClose={() => setAdding(undefined)}
        />
      )}
    </>
  );
}

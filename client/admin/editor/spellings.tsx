import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import type { Desk } from "../desk.ts";
import { Choices } from "../fields.tsx";
import { PatternForm } from "../patterns/pattern-form.tsx";
import { type Draft, isSamePattern, type Slot } from "./use-draft.ts";

interface SoundPickerProps {
  slot: Slot;
  answer: string;
  onAdd: () => void;
}

function SoundPicker({ slot, answer, onAdd }: SoundPickerProps): JSX.Element {
  const group = useId();
  const [start, end] = slot.span;
  return (
    <fieldset class="sound-picker">
      <legend>
        <span class="sound-pill">{slot.name}</span> in {answer.slice(0, start)}
        <mark>{answer.slice(start, end)}</mark>
        {answer.slice(end)}
      </legend>
      <div class="spelling-options">
        {slot.options.map((pattern) => (
          <label key={`${pattern.letters} ${pattern.example}`}>
            <input
              type="radio"
              name={group}
              checked={isSamePattern(pattern, slot.picked)}
              onChange={() => slot.pick(pattern)}
            />
            <span class="spelling">
              <b>{pattern.letters}</b> <small>{pattern.example}</small>
            </span>
          </label>
        ))}
        <button type="button" class="button quiet" aria-label={`Add a spelling of ${slot.name}`} onClick={onAdd}>
          +
        </button>
      </div>
    </fieldset>
  );
}

export function Spellings({ desk, draft }: { desk: Desk; draft: Draft }): JSX.Element {
  const [adding, setAdding] = useState<Slot>();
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
      <p class="spelling-so-far" aria-hidden="true">
        {draft.slots.map(({ picked }) => picked?.letters).join(" · ")}
      </p>
      {adding && (
        <PatternForm
          desk={desk}
          start={{ sound: adding.sound }}
          onSaved={adding.pick}
          onClose={() => setAdding(undefined)}
        />
      )}
    </>
  );
}

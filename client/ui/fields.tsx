import type { InputHTMLAttributes, JSX, RefObject } from "preact";
import { Button } from "./button.tsx";
import { formatDate, monthAfter } from "./format.ts";
import { t } from "./text.ts";
import { AS_TYPED } from "./typing.ts";

type TextFieldProps = InputHTMLAttributes<HTMLInputElement> & {
  label: string;
  onValue(value: string): void;
  inputRef?: RefObject<HTMLInputElement | null>;
};

/** Takes a word or a code as it is typed. */
export function TextField({ label, onValue, inputRef, ...input }: TextFieldProps): JSX.Element {
  const onInput = (event: { currentTarget: HTMLInputElement }): void => onValue(event.currentTarget.value);
  return (
    <label class="field">
      {label}
      <input {...AS_TYPED} {...input} ref={inputRef} onInput={onInput} />
    </label>
  );
}

interface MonthPickerProps {
  /** These are `YYYY-MM`. */
  month: string;
  first: string;
  last?: string;
  onMonth(month: string): void;
}

export function MonthPicker({ month, first, last = "9999", onMonth }: MonthPickerProps): JSX.Element {
  const step = (label: string, arrow: string, to: string): JSX.Element => {
    const exists = first <= to && to <= last;
    return (
      <Button
        label={arrow}
        class="quiet"
        aria-label={label}
        aria-disabled={!exists}
        onClick={() => exists && onMonth(to)}
      />
    );
  };
  return (
    <div class="row" style={{ flex: "1 1 17rem", flexWrap: "nowrap", justifyContent: "space-between" }} data-rapid>
      {step(t("ui.previousMonth"), "←", monthAfter(month, -1))}
      <h2 class="centered" style={{ fontSize: "1.25rem" }} aria-live="polite">
        {formatDate(`${month}-01`, { month: "long", year: "numeric" })}
      </h2>
      {step(t("ui.nextMonth"), "→", monthAfter(month, 1))}
    </div>
  );
}

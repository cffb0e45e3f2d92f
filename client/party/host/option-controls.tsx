import type { JSX } from "preact";
import "./options.css";

// Buttons only, since a TV's remote can't work a drop-down or a slider.

interface StepperProps<Value> {
  label: string;
  value: Value;
  values: readonly Value[];
  show(value: Value): string;
  onChange(value: Value): void;
}

export function Stepper<Value>({ label, value, values, show, onChange }: StepperProps<Value>): JSX.Element {
  function button(by: number, name: string, face: string): JSX.Element {
    const next = values[(Math.max(0, values.indexOf(value)) + by + values.length) % values.length] as Value;
    return (
      <button type="button" class="button small" aria-label={`${label}: ${name}`} onClick={() => onChange(next)}>
        {face}
      </button>
    );
  }
  return (
    <div class="option">
      <span class="option-label">{label}</span>
      {button(-1, "previous", "‹")}
      <output class="option-value" aria-label={label}>
        {show(value)}
      </output>
      {button(1, "next", "›")}
    </div>
  );
}

interface SwitchProps {
  label: string;
  detail: string;
  on: boolean;
  onChange(on: boolean): void;
}

export function Switch({ label, detail, on, onChange }: SwitchProps): JSX.Element {
  return (
    <button type="button" class="option switch" role="switch" aria-checked={on} onClick={() => onChange(!on)}>
      <span class="option-label">
        {label} <small>{detail}</small>
      </span>
      <span class="switch-track" aria-hidden="true" />
    </button>
  );
}

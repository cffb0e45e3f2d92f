import type { ComponentChildren, JSX } from "preact";
import { addressOf, type Choice, choose } from "./choice.ts";

interface ChoiceLinkProps {
  to: Choice;
  class?: string;
  label?: string;
  children: ComponentChildren;
}

export function ChoiceLink({ to, class: className = "button", label, children }: ChoiceLinkProps): JSX.Element {
  function follow(event: MouseEvent): void {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    choose(to);
  }
  return (
    <a href={addressOf(to)} class={className} aria-label={label} onClick={follow}>
      {children}
    </a>
  );
}

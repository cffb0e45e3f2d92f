import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import common from "../party/screens/common.module.css";

/** A section that opens and closes. What it holds is not fetched or drawn until it is opened. */
export function Fold({ title, children }: { title: ComponentChildren; children: ComponentChildren }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <details class={common.fold} open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{title}</summary>
      {isOpen && children}
    </details>
  );
}

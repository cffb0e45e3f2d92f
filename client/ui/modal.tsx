import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { focusableIn } from "./focus.ts";
import "./modal.css";

interface ModalProps {
  title: string;
  wide?: boolean;
  onClose: () => void;
  children: ComponentChildren;
}

/** Safari 14 has no <dialog>, so focus is held and handed back here. */
export function Modal({ title, wide, onClose, children }: ModalProps): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const titleId = useId();

  useLayoutEffect(() => {
    const opener = document.activeElement;
    box.current?.focus();
    return () => {
      if (opener instanceof HTMLElement) opener.focus();
    };
  }, []);

  // The focused control may go, as when its row is removed. The keys must still come here.
  useLayoutEffect(() => {
    if (document.activeElement === document.body) box.current?.focus({ preventScroll: true });
  });

  function onKeyDown(event: KeyboardEvent): void {
    // A game behind the dialog must not take these keys as letters. Arrows go on to a TV's remote control.
    if (!event.key.startsWith("Arrow")) event.stopPropagation();
    if (event.key === "Escape") onClose();
    if (event.key !== "Tab" || !box.current) return;
    const stops = focusableIn(box.current);
    const [first, last] = [stops[0], stops[stops.length - 1]];
    const leaving = event.shiftKey ? event.target === first || event.target === box.current : event.target === last;
    if (!leaving) return;
    event.preventDefault();
    (event.shiftKey ? last : first)?.focus();
  }

  return (
    <div class="modal-backdrop">
      <div
        ref={box}
        class={wide ? "modal card stack wide" : "modal card stack"}
        role="dialog"
        aria-modal="true"
        aria-labelledby={titleId}
        tabIndex={-1}
        onKeyDown={onKeyDown}
      >
        <div class="modal-head">
          <h2 id={titleId}>{title}</h2>
          <button type="button" class="button quiet small" aria-label="Close" onClick={onClose}>
            ✕
          </button>
        </div>
        {children}
      </div>
    </div>
  );
}

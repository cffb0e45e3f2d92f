import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useRequest } from "../net/use-request.ts";
import { announceWithin } from "./announce.ts";
import { closeOnBack } from "./back.ts";
import { Button } from "./button.tsx";
import styles from "./modal.module.css";
import { Problem } from "./notices.tsx";
import { hasKeyboard, usePane } from "./pane.ts";
import { lastPressY } from "./second-taps.ts";
import { t } from "./text.ts";

interface ModalProps {
  title: string;
  wide?: boolean;
  onClose(): void;
  children: ComponentChildren;
}

/** Open for as long as it is rendered. The page behind it is inert, unless it is in a pane, where it covers only that. */
export function Modal({ title, wide, onClose, children }: ModalProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const isInPane = usePane() !== null;
  const titleId = useId();
  const latestOnClose = useRef(onClose);
  latestOnClose.current = onClose;

  useLayoutEffect(() => {
    const element = dialog.current;
    if (element && isInPane && hasKeyboard(element)) element.focus();
    if (!element || isInPane) return;
    const opener = document.activeElement;
    // Safari before 15.4 has no <dialog>. There it is a plain box over the page, which `aria-modal` keeps readers in.
    element.showModal?.();
    element.focus();
    const stopAnnouncing = announceWithin(element);
    const stopListening = closeOnBack(() => latestOnClose.current());
    return () => {
      stopAnnouncing();
      stopListening();
      if (element.open) element.close();
      // In a game that is typed, the next Enter is for the game, not for the button that opened the dialog.
      const game = document.querySelector<HTMLElement>("[data-takes-typing]");
      if (game && !opener?.closest("dialog")) game.focus({ preventScroll: true });
      else if (opener instanceof HTMLElement) opener.focus();
    };
  }, []);

  // A dialog goes with the part of the page that holds it. If that part is hidden, as a puzzle is by a pause, the dialog
  // would be unseen and still keep the whole page inert.
  useLayoutEffect(() => {
    const observer = new IntersectionObserver(() => dialog.current?.offsetWidth === 0 && latestOnClose.current());
    if (dialog.current) observer.observe(dialog.current);
    return () => observer.disconnect();
  }, []);

  // The focused control may go, as when its row is removed. The keys must still come here.
  useLayoutEffect(() => {
    if (document.activeElement === document.body && hasKeyboard(dialog.current))
      dialog.current?.focus({ preventScroll: true });
  });

  function onCancel(event: Event): void {
    event.preventDefault();
    onClose();
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (isInPane && event.key === "Escape") onClose();
    // A game behind the dialog must not take these keys as letters. Arrows go on to a TV's remote control.
    if (!event.key.startsWith("Arrow")) event.stopPropagation();
  }

  return (
    <dialog
      ref={dialog}
      class={styles.backdrop}
      // biome-ignore lint/a11y/noRedundantRoles: for Safari before 15.4
      role="dialog"
      open={isInPane || undefined}
      aria-modal={!isInPane || undefined}
      aria-labelledby={titleId}
      tabIndex={-1}
      onKeyDown={onKeyDown}
      onCancel={onCancel}
    >
      <div class={`card stack ${styles.modal} ${wide ? styles.wide : ""}`}>
        <div class={styles.head}>
          <h2 id={titleId}>{title}</h2>
          <Button label="✕" class="quiet small" aria-label={t("ui.close")} onClick={onClose} />
        </div>
        {children}
      </div>
    </dialog>
  );
}

interface ConfirmProps {
  title: string;
  /** The confirming button's label. */
  verb: string;
  /** The label of the button that changes nothing. */
  keep?: string;
  /** If it fails, the dialog stays and says why. Closing it afterwards is for the caller. */
  onConfirm(): unknown;
  onClose(): void;
  /** What confirming will do. */
  children: ComponentChildren;
}

/** Asks before something that can't be undone. The confirming button is never where the last press was. */
export function Confirm({
  title,
  verb,
  keep = t("ui.keepIt"),
  onConfirm,
  onClose,
  children,
}: ConfirmProps): JSX.Element {
  const { busy, error, submit } = useRequest();
  const confirming = useRef<HTMLButtonElement>(null);
  const [isSwapped, setSwapped] = useState(false);

  useLayoutEffect(() => {
    const [box, y] = [confirming.current?.getBoundingClientRect(), lastPressY()];
    if (box && y !== undefined) setSwapped(y > box.top - box.height / 6 && y < box.bottom + box.height);
  }, []);

  const buttons = [
    <Button key="keep" label={keep} onClick={onClose} />,
    <button
      key="confirm"
      ref={confirming}
      type="button"
      class="button danger"
      aria-disabled={busy}
      onClick={submit(async () => onConfirm())}
    >
      {verb}
    </button>,
  ];
  return (
    <Modal title={title} onClose={onClose}>
      <p>{children}</p>
      <Problem message={error} />
      {isSwapped ? buttons.reverse() : buttons}
    </Modal>
  );
}

import type { ComponentProps, JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../ui/button.tsx";
import { Confirm } from "../../ui/modal.tsx";
import { t } from "../../ui/text.ts";

interface ConfirmButtonProps extends Pick<ComponentProps<typeof Confirm>, "verb" | "onConfirm" | "children"> {
  label: string;
  /** The dialog's title, and the button's name for a screen reader. */
  name?: string;
}

/** A button that asks first. The children say what confirming will do. */
export function ConfirmButton({ label, name = label, onConfirm, ...confirm }: ConfirmButtonProps): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  const close = (): void => setAsking(false);
  const confirmThenClose = (): unknown => Promise.resolve(onConfirm()).then(close);
  return (
    <>
      <Button label={label} class="small quiet" aria-label={name} onClick={() => setAsking(true)} />
      {isAsking && (
        <Confirm
          {...confirm}
          title={t("host.confirmTitle", { action: name })}
          keep={t("host.confirmNo")}
          onConfirm={confirmThenClose}
          onClose={close}
        />
      )}
    </>
  );
}

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { announce } from "./announce.ts";
import { t } from "./text.ts";

const COPIED_MS = 2500;

interface CopyButtonProps {
  text: string;
  label: string;
  /** Opens the device's share sheet, where there is one. */
  share?: boolean;
  class?: string;
}

/** False if there is no share sheet, or it would not open. One that the player closes, or has open, has done its job. */
async function offerToShare(text: string): Promise<boolean> {
  try {
    await navigator.share({ text });
    return true;
  } catch (error) {
    return error instanceof DOMException && ["AbortError", "InvalidStateError"].includes(error.name);
  }
}

/** Plain http has no clipboard, and a browser may refuse. Then the text is shown, and nothing claims a copy. */
export function CopyButton({ text, label, share, class: className }: CopyButtonProps): JSX.Element {
  const [outcome, setOutcome] = useState<"none" | "copied" | "refused">("none");

  useEffect(() => {
    if (outcome !== "copied") return;
    announce(t("ui.copied"));
    const timer = setTimeout(() => setOutcome("none"), COPIED_MS);
    return () => clearTimeout(timer);
  }, [outcome]);

  async function send(): Promise<void> {
    if (share && (await offerToShare(text))) return;
    try {
      await navigator.clipboard.writeText(text);
      setOutcome("copied");
    } catch {
      setOutcome("refused");
    }
  }

  return (
    <>
      <button type="button" class={`button ${className ?? ""}`} onClick={send}>
        {outcome === "copied" ? t("ui.copiedButton") : label}
      </button>
      {outcome === "refused" && (
        <label class="field" style={{ width: "100%" }}>
          {t("ui.copyByHand")}
          <textarea
            readOnly
            rows={text.split("\n").length + 2}
            value={text}
            onFocus={(event) => event.currentTarget.select()}
          />
        </label>
      )}
    </>
  );
}

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { SaveWordRequest } from "../../src/protocol/vocabulary.ts";
import { messageOf } from "../net/api.ts";
import { postToProfile } from "../storage/profile-token.ts";
import { askForLastingStorage } from "../storage/stored.ts";
import { announce } from "./announce.ts";
import { t } from "./text.ts";

interface SaveWordProps {
  word: string;
  /** Stands in for a definition where the dictionary has none. */
  hint?: string | null;
  language?: string;
  /** A plus and the word alone, for a row of several. */
  compact?: boolean;
}

interface Attempt {
  word: string;
  status: "saving" | "saved" | "failed";
  message?: string;
}

export function SaveWord({ word, hint, language, compact }: SaveWordProps): JSX.Element {
  const [attempt, setAttempt] = useState<Attempt | null>(null);
  const status = attempt?.word === word ? attempt.status : null;
  const saved = status === "saved";

  async function save(): Promise<void> {
    if (saved || status === "saving") return;
    setAttempt({ word, status: "saving" });
    try {
      const body: SaveWordRequest = { word, hint: hint || undefined, language };
      await postToProfile("/api/vocabulary", body);
      askForLastingStorage();
      setAttempt({ word, status: "saved" });
      announce(t("ui.wordIsSaved", { word }));
    } catch (error) {
      setAttempt({ word, status: "failed", message: messageOf(error) });
    }
  }

  const label = saved ? t("ui.savedWord", { word }) : t("ui.saveWord", { word });
  return (
    <>
      <button
        type="button"
        class={saved ? "button small quiet" : "button small"}
        aria-label={compact ? label : undefined}
        translate={!compact}
        aria-disabled={status === "saving"}
        onClick={save}
      >
        <span aria-hidden="true" style={{ margin: "0 0.25em 0 0", color: saved ? "var(--good)" : "var(--accent)" }}>
          {saved ? "✓" : "+"}
        </span>
        {compact ? word : label}
      </button>
      {status === "failed" && (
        <p class="notice error" role="alert" style={{ width: "100%" }}>
          {attempt?.message}
        </p>
      )}
    </>
  );
}

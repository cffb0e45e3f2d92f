import type { JSX } from "preact";
import { ENGLISH } from "../../src/protocol/languages.ts";
import { storageWorks } from "../storage/stored.ts";
import { Button } from "./button.tsx";
import { LANGUAGE, t } from "./text.ts";

export function Problem({ message }: { message?: string | null }): JSX.Element | null {
  if (!message) return null;
  return (
    <p class="notice error" role="alert">
      {message}
    </p>
  );
}

/** Stands in for what has not loaded: a quiet line, or what went wrong and a way to try again. */
export function Loading({ error, onRetry }: { error?: string | null; onRetry(): void }): JSX.Element {
  if (!error) {
    return (
      <p class="muted centered" role="status">
        {t("ui.loading")}
      </p>
    );
  }
  return (
    <div class="stack">
      <Problem message={error} />
      <Button label={t("ui.tryAgain")} class="primary" onClick={onRetry} />
    </div>
  );
}

export function StorageNote(): JSX.Element | null {
  if (storageWorks.value) return null;
  return <p class="notice">{t("ui.cannotSave")}</p>;
}

/** Tells whoever reads the screens in another language that a game's words are English. */
export function InEnglishNote(): JSX.Element | null {
  return LANGUAGE === ENGLISH ? null : <p class="muted centered">{t("language.soloInEnglish")}</p>;
}

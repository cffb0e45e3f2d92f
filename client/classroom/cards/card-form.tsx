import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { tabToken, tidyCode } from "../../party/session/address.ts";
import { Button } from "../../ui/button.tsx";
import { TextField } from "../../ui/fields.tsx";
import { Problem } from "../../ui/notices.tsx";
import { t } from "../../ui/text.ts";
import { cardsFor, forgetCard } from "./cards.ts";

interface Props {
  /** The room's. */
  code: string;
  onCard(card: string): void;
}

/** A button for each pupil who has used this device, other than the one who is on it now. */
export function KnownCards({ code, onCard, except }: Props & { except?: string }): JSX.Element {
  const others = cardsFor(code).filter(({ card }) => card !== tidyCode(except ?? ""));
  return (
    <>
      {others.map(({ card, name }) => (
        <Button
          key={card}
          label={t("homework.itIsMe", { name })}
          class={except ? "small quiet" : "primary"}
          onClick={() => onCard(card)}
        />
      ))}
    </>
  );
}

/** Asks a pupil for their card. */
export function CardForm({ code, onCard, problem }: Props & { problem?: string | null }): JSX.Element {
  const [typed, setTyped] = useState("");
  const known = cardsFor(code);

  function submit(event: Event): void {
    event.preventDefault();
    if (typed.trim()) onCard(tidyCode(typed));
  }

  function forgetAll(): void {
    for (const { card } of known) forgetCard(card);
    // The tab holds a card too, and the seat that it took. Back, or the room's link, would open them again.
    if (tabToken("seat-card", code).read()) tabToken("seat", code).erase();
    tabToken("seat-card", code).erase();
    tabToken("homework-card", code).erase();
  }

  return (
    <form class="stack" onSubmit={submit}>
      <KnownCards code={code} onCard={onCard} />
      <TextField
        label={t("card.code")}
        value={typed}
        onValue={setTyped}
        autocapitalize="characters"
        maxLength={30}
        required
      />
      <Problem message={problem} />
      <button type="submit" class={`button ${known.length > 0 ? "" : "primary"}`}>
        {t("card.go")}
      </button>
      <p class="muted">{t("card.askTeacher")}</p>
      {known.length > 0 && <Button label={t("card.forget")} class="small quiet" onClick={forgetAll} />}
    </form>
  );
}

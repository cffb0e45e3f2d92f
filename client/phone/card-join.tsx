// Joining a class's room by card. It is fetched only in such a room.
import type { JSX } from "preact";
import { CardForm, KnownCards } from "../classroom/cards/card-form.tsx";
import { Button } from "../ui/button.tsx";
import { t } from "../ui/text.ts";
import { code, joinByCard, seatCard, session, startOver } from "./seat.ts";

export function CardJoin(): JSX.Element {
  const refusal = session.value?.refusal.value;
  return (
    <CardForm code={code} onCard={joinByCard} problem={refusal?.code === "card-needed" ? null : refusal?.message} />
  );
}

/** Hands the device to a brother or sister. */
export function SwitchPupil(): JSX.Element | null {
  const card = seatCard.read();
  if (!card) return null;
  return (
    <div class="row centered">
      <KnownCards code={code} except={card} onCard={joinByCard} />
      <Button label={t("card.another")} class="small quiet" onClick={startOver} />
    </div>
  );
}

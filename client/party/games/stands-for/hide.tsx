import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ChallengeMessage, ResultsMessage } from "../../../../src/protocol/messages.ts";
import { Button } from "../../../ui/button.tsx";
import { t } from "../../../ui/text.ts";
import { RoomDialog } from "../../screens/alerts.tsx";
import type { ScreenProps } from "../../session/session.ts";
import styles from "./phone.module.css";

type Round = ChallengeMessage<"stands-for"> | ResultsMessage<"stands-for">;

/** Lets a host take an entry off every screen: at one press while it is on show, and later from a list. */
export function HideEntry({ session, room }: ScreenProps): JSX.Element | null {
  const [isOpen, setOpen] = useState(false);
  const { challenge, playerChallenge, results } = session.state;
  const round = (challenge.value ?? playerChallenge.value ?? results.value) as Round;

  function hide(entryId: string): void {
    session.send({ type: "hide-entry", roundId: round.roundId, entryId });
    setOpen(false);
  }

  if ("entry" in round) {
    const { id } = round.entry;
    if (!id) return null;
    return <Button label={t("standsFor.hideThis")} class="small quiet" data-meant-for={id} onClick={() => hide(id)} />;
  }
  if (!("entries" in round) || round.entries.length === 0) return null;
  return (
    <>
      <Button label={t("standsFor.hideOne")} class="small quiet" onClick={() => setOpen(true)} />
      {isOpen && (
        <RoomDialog session={session} room={room} title={t("standsFor.hideOne")} onClose={() => setOpen(false)}>
          <p class="muted">{t("standsFor.hideDetail")}</p>
          <div class={`stack ${styles.hideList}`} translate={false}>
            {round.entries.map(({ id, text }) => (
              <Button key={id} label={text} onClick={() => hide(id)} />
            ))}
          </div>
        </RoomDialog>
      )}
    </>
  );
}

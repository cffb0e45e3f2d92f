import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { LEVELS } from "../../src/protocol/levels.ts";
import type { ErrorMessage } from "../../src/protocol/messages.ts";
import { hasCode, messageOf } from "../net/api.ts";
import { CodeForm } from "../party/screens/code-form.tsx";
import {
  Connecting,
  HowToReturn,
  nameTakenNote,
  Refused,
  SLOW_AFTER_MS,
  STILL_TRYING,
} from "../party/screens/status.tsx";
import { forgetRoom, lookUpThisRoom, myRoom } from "../party/session/my-rooms.ts";
import type { Session } from "../party/session/session.ts";
import { Loaded, useUpdates } from "../party/session/updates.tsx";
import { Button } from "../ui/button.tsx";
import { StorageNote } from "../ui/notices.tsx";
import { t } from "../ui/text.ts";
import { useAfter } from "../ui/timing.ts";
import { joinForm, say } from "./join-form.ts";
import { cardJoin } from "./menu.tsx";
import { Phone } from "./phone.tsx";
import {
  code,
  FORM_ERRORS,
  hostKey,
  type Introduction,
  joinByCard,
  joinRoom,
  leaveSession,
  needsCard,
  seatCard,
  session,
  startOver,
} from "./seat.ts";

export function joinFromForm(reclaim?: true): void {
  const choice = joinForm.form.dataset.level;
  const needs: Introduction =
    choice === "notReading" ? { tier: "young", aids: [choice] } : { tier: LEVELS.find((level) => level === choice) };
  joinRoom({ name: joinForm.name.value, ...needs, reclaim });
}

export function OtherWaysIn(): JSX.Element {
  const refusal = session.value?.refusal.value;
  const mayReclaim = refusal?.reclaimable;
  // In a class's room, only the teacher joins by name.
  const takesNames = !needsCard.value || Boolean(hostKey);
  const seats = takesNames ? myRoom(code)?.seats : [];
  useLayoutEffect(() => {
    joinForm.form.hidden = !takesNames;
  }, [takesNames]);
  return (
    <>
      <StorageNote />
      {needsCard.value && <Loaded part={cardJoin}>{({ CardJoin }) => <CardJoin />}</Loaded>}
      {refusal?.code === "name-taken" && !session.value?.isAskingAgain.value && (
        <Button
          label={t("joining.takeSeatBack")}
          class={mayReclaim ? "primary" : ""}
          onClick={() => joinFromForm(true)}
        />
      )}
      {seats?.map(({ name, token }, index) => (
        <Button
          key={token}
          label={t("joining.continueAs", { name })}
          class={index === 0 && !mayReclaim ? "primary" : ""}
          onClick={() => joinRoom({}, token)}
        />
      ))}
    </>
  );
}

function formMessage({ code, message }: Omit<ErrorMessage, "type">, current: Session | null): string {
  if (code === "name-taken" && current) return nameTakenNote(current);
  if (code === "room-full") return t("joining.askForSpace", { reason: message });
  return code === "no-seat" ? t("joining.noSeat") : message;
}

/** Says in the form, which stays up meanwhile, that a newcomer's join is slow. */
function SlowJoin({ outage }: { outage: string | null }): null {
  if (useAfter(SLOW_AFTER_MS) || outage) say(outage ?? STILL_TRYING, true);
  return null;
}

function WayBack({ reason }: { reason: string }): JSX.Element | null {
  if (reason === "room-not-found") return <CodeForm page="r" />;
  if (reason === "key-replaced") return null;
  const card = seatCard.read();
  if (card && reason !== "left") {
    return (
      <>
        {reason === "removed" && session.value && <HowToReturn session={session.value} />}
        <Button
          label={reason === "replaced" ? t("joining.playHere") : t("joining.tryAgain")}
          class="primary"
          onClick={() => joinByCard(card)}
        />
        <Button label={t("card.another")} onClick={startOver} />
      </>
    );
  }
  if (reason === "removed") {
    return (
      <>
        {session.value && <HowToReturn session={session.value} />}
        <Button
          label={t("joining.tryAgain")}
          class="primary"
          onClick={() => (joinForm.name.value ? joinFromForm() : joinRoom(session.value?.lastSelf))}
        />
      </>
    );
  }
  const restart = (): void => {
    say("");
    if (reason === "left") leaveSession();
    else {
      joinForm.name.value = "";
      startOver();
    }
  };
  if (reason === "replaced") {
    return (
      <>
        <Button label={t("joining.playHere")} class="primary" onClick={() => joinRoom()} />
        <Button label={t("joining.asSomeoneElse")} onClick={restart} />
      </>
    );
  }
  return (
    <Button
      label={reason === "left" ? t("joining.again") : t("joining.anotherName")}
      class={reason === "host-must-agree" ? "" : "primary"}
      onClick={restart}
    />
  );
}

/** Decides what the phone shows: the join form, the game, or why it can't be joined. */
export function JoinFlow(): JSX.Element | null {
  const [missing, setMissing] = useState<Omit<ErrorMessage, "type"> | null>(null);
  const current = session.value;
  const room = current?.state.room.value;
  const error = current?.refusal.value ?? missing;
  const formError = error && FORM_ERRORS.includes(error.code) ? error : null;
  const isJoining = current !== null && !room && !error;
  const showsForm = !missing && (!current || formError !== null || (isJoining && !joinForm.root.hidden));
  const isAskingAgain = current?.isAskingAgain.value;
  useUpdates(current);

  // Nobody should type a name only to learn that the code is wrong.
  useEffect(() => {
    lookUpThisRoom().then(
      (found) => {
        if (found.needsCard) needsCard.value = true;
      },
      (failure) => {
        if (hasCode(failure, "over-quota")) say(messageOf(failure));
        if (!hasCode(failure, "room-not-found")) return;
        forgetRoom(code);
        setMissing(failure);
      },
    );
  }, []);

  useLayoutEffect(() => {
    joinForm.root.hidden = !showsForm;
    if (!formError) return;
    // The card form says what is wrong with a card.
    say(formError.code.includes("card") ? "" : formMessage(formError, current), isAskingAgain);
    if (formError.code.includes("name") && !formError.reclaimable && !current?.asksForSeat) joinForm.name.select();
  }, [showsForm, formError]);

  if (error && !formError) {
    return (
      <Refused error={error}>
        {error.wasHost && <p class="muted">{t("joining.hostsSeat")}</p>}
        <WayBack reason={error.code} />
      </Refused>
    );
  }
  if (!current || formError) return null;
  if (room) return <Phone session={current} room={room} />;
  return showsForm ? (
    <SlowJoin outage={current.outage.value} />
  ) : (
    <Connecting session={current} text={t("joining.findingSeat")} />
  );
}

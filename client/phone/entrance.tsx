import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { ErrorMessage } from "../../src/protocol/messages.ts";
import { TIERS } from "../../src/protocol/tiers.ts";
import { ApiError, api } from "../net/api.ts";
import { Name } from "../party/chip.tsx";
import { myRoom } from "../party/my-rooms.ts";
import { TurnedAway } from "../party/turned-away.tsx";
import { StorageNote } from "../ui/storage-note.tsx";
import { useAfter } from "../ui/use-after.ts";
import { door, say } from "./door.ts";
import { Phone } from "./phone.tsx";
import { code, joinRoom, session, startOver } from "./seat.ts";

/** Refusals that are mended in the join form itself. */
const FORM_ERRORS = ["bad-name", "rude-name", "name-taken", "no-seat", "room-locked", "room-full", "bad-message"];
const SLOW_MS = 4000;

function reclaim(): void {
  say("Joining…", true);
  joinRoom({ name: door.name.value, tier: TIERS.find((tier) => tier === door.form.dataset.tier), reclaim: true });
}

export function DoorExtras(): JSX.Element {
  return (
    <>
      <StorageNote />
      {session.value?.turnedAway.value?.reclaimable && (
        <button type="button" class="button primary" onClick={reclaim}>
          That’s me: take my seat back
        </button>
      )}
      {myRoom(code)?.seats.map((seat) => (
        <button key={seat.token} type="button" class="button" onClick={() => joinRoom({}, seat.token)}>
          Continue as <Name player={seat} />
        </button>
      ))}
    </>
  );
}

function formMessage({ code, message, reclaimable }: ErrorMessage): string {
  if (reclaimable) return "Someone with that name was here, and is offline. If it wasn’t you, choose another name.";
  return code === "no-seat" ? "" : message;
}

function Connecting({ atDoor }: { atDoor: boolean }): JSX.Element | null {
  const isSlow = useAfter(SLOW_MS);
  const text = isSlow ? "Still trying to reach the room. Are you on the right wifi?" : "Finding your seat…";
  useEffect(() => {
    if (atDoor && isSlow) say(text, true);
  }, [isSlow]);
  if (atDoor) return null;
  return (
    <main class="lone-card card stack centered">
      <h1>Room {code}</h1>
      <p role="status">{text}</p>
    </main>
  );
}

function WayBack({ reason }: { reason: string }): JSX.Element | null {
  if (reason === "room-not-found" || reason === "removed") return null;
  const restart = (): void => {
    say("");
    startOver();
  };
  if (reason === "replaced") {
    return (
      <>
        <button type="button" class="button primary" onClick={() => joinRoom()}>
          Play here instead
        </button>
        <button type="button" class="button" onClick={restart}>
          Join as someone else
        </button>
      </>
    );
  }
  return (
    <button type="button" class="button primary" onClick={restart}>
      {reason === "left" ? "Join again" : "Use another name"}
    </button>
  );
}

/** Decides what the phone shows: the join form, the game, or why it can't be joined. */
export function Entrance(): JSX.Element | null {
  const [missing, setMissing] = useState<ApiError | null>(null);
  const current = session.value;
  const room = current?.state.room.value;
  const error = current?.turnedAway.value;
  const formError = error && FORM_ERRORS.includes(error.code) ? error : null;
  const isJoining = current !== null && !room && !error;
  const atDoor = !missing && (!current || formError !== null || (isJoining && !door.root.hidden));

  // Nobody should type a name only to learn that the code is wrong.
  useEffect(() => {
    api("GET", `/api/rooms/${encodeURIComponent(code) || "-"}`).catch((failure) => {
      if (failure instanceof ApiError && failure.code === "room-not-found") setMissing(failure);
    });
  }, []);

  useLayoutEffect(() => {
    door.root.hidden = !atDoor;
    if (!formError) return;
    say(formMessage(formError));
    if (formError.code.includes("name") && !formError.reclaimable) door.name.select();
  }, [atDoor, formError]);

  if (missing) return <TurnedAway error={missing} />;
  if (!current || formError) return null;
  if (error) {
    return (
      <TurnedAway error={error}>
        <WayBack reason={error.code} />
      </TurnedAway>
    );
  }
  return room ? <Phone session={current} room={room} /> : <Connecting atDoor={atDoor} />;
}

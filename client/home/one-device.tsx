// Play on one device: asks who is playing, seats them all in a new room, and starts its night.
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { LIMITS } from "../../src/protocol/limits.ts";
import type { CreatedRoom } from "../../src/protocol/rooms.ts";
import { ApiError } from "../net/api.ts";
import { newToken } from "../net/token.ts";
import { useRequest } from "../net/use-request.ts";
import { needsOf, type Reader, ReaderOptions } from "../party/screens/newcomer.tsx";
import { tabToken } from "../party/session/address.ts";
import { makeRoom, rememberSeat } from "../party/session/my-rooms.ts";
import { joinAsPlayer, type Session } from "../party/session/session.ts";
import { settled } from "../party/session/settled.ts";
import { sharedAs } from "../party/session/shared-device.ts";
import { storageWorks } from "../storage/stored.ts";
import { Button } from "../ui/button.tsx";
import { TextField } from "../ui/fields.tsx";
import { Modal } from "../ui/modal.tsx";
import { Problem } from "../ui/notices.tsx";
import { t } from "../ui/text.ts";
import styles from "./one-device.module.css";

interface Entrant {
  name: string;
  reader: Reader;
}

const BLANK: Entrant = { name: "", reader: "middle" };

/** Seats everyone and starts the game. If anyone is refused nobody stays, so that the same room can be tried again. */
async function startNight({ code, hostKey }: CreatedRoom, entrants: readonly Entrant[]): Promise<void> {
  const device = newToken();
  const seats: Session[] = [];
  try {
    for (const { name, reader } of entrants) {
      const key = seats.length === 0 ? hostKey : undefined;
      const seat = joinAsPlayer(code, {
        token: newToken(),
        hostKey: key,
        name,
        ...needsOf(reader),
        device: sharedAs(device),
      });
      seats.push(seat);
      const problem = await settled(seat);
      if (!problem) continue;
      const reason = problem.code === "name-taken" ? t("sharing.nameTaken") : problem.message;
      const isOfName = problem.code.includes("name");
      throw new ApiError({
        ...problem,
        message: isOfName ? t("sharing.problemOf", { name, problem: reason }) : reason,
      });
    }
  } catch (error) {
    const seated = seats.filter(({ connected }) => connected.value);
    for (const seat of seated) seat.send({ type: "leave" });
    await Promise.all(seated.map((seat) => settled(seat, () => false)));
    for (const seat of seats) seat.close();
    throw error;
  }
  for (const { me, token = "" } of [...seats].reverse()) rememberSeat(code, me.value?.name ?? "", token, device);
  const [host] = seats;
  if (!host) return;
  tabToken("seat", code).write(host.token ?? "");
  host.send({ type: "start" });
  // Should the start be lost, the room's page opens on its lobby, where Start is.
  await settled(host, () => host.state.room.value?.phase !== "lobby");
  location.assign(`/r/${code}`);
}

export function OneDevice({ onClose }: { onClose(): void }): JSX.Element {
  const [entrants, setEntrants] = useState([BLANK, BLANK]);
  const room = useRef<CreatedRoom | undefined>(undefined);
  const form = useRef<HTMLFormElement>(null);
  const request = useRequest();
  const change = (index: number, changes: Partial<Entrant>): void =>
    setEntrants((all) => all.map((one, at) => (at === index ? { ...one, ...changes } : one)));
  const focusBlank = (): void =>
    [...(form.current?.querySelectorAll("input") ?? [])].find(({ value }) => !value)?.focus();
  useEffect(focusBlank, [entrants.length]);

  async function start(): Promise<void> {
    const named = entrants.filter(({ name }) => name.trim());
    if (named.length === 0) {
      focusBlank();
      throw new ApiError({ code: "bad-name", message: t("sharing.needsName") });
    }
    // The seats go to the room's page through the browser's storage.
    if (!storageWorks.value) throw new ApiError({ code: "no-storage", message: t("sharing.needsStorage") });
    room.current ??= await makeRoom();
    await startNight(room.current, named);
  }

  return (
    <Modal title={t("sharing.playOnOne")} onClose={onClose}>
      <form ref={form} class={`stack ${styles.form}`} onSubmit={request.submit(start)}>
        <p class="muted">{t("sharing.playOnOneDetail")}</p>
        {entrants.map(({ name, reader }, index) => (
          <div key={index} class={styles.entrant}>
            <TextField
              label={t("sharing.player", { number: index + 1 })}
              value={name}
              onValue={(typed) => change(index, { name: typed })}
              dir="auto"
              maxLength={300}
              autocapitalize="words"
            />
            <label class="field">
              <span class="visually-hidden">{t("sharing.levelOf", { number: index + 1 })}</span>
              <select
                value={reader}
                onChange={(event) => change(index, { reader: event.currentTarget.value as Reader })}
              >
                <ReaderOptions />
              </select>
            </label>
          </div>
        ))}
        {entrants.length < LIMITS.namesPerDevice ? (
          <Button label={t("sharing.another")} class="small quiet" onClick={() => setEntrants([...entrants, BLANK])} />
        ) : (
          <p class="muted">{t("sharing.deviceFull", { most: LIMITS.namesPerDevice })}</p>
        )}
        <Problem message={request.error} />
        <Button label={t("sharing.start")} class="primary" type="submit" aria-disabled={request.busy} />
      </form>
    </Modal>
  );
}

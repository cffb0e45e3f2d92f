import { signal } from "@preact/signals";
import type { ComponentProps, JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { RoomMessage } from "../../../src/protocol/messages.ts";
import { serverNow } from "../../net/clock.ts";
import { showToast } from "../../ui/announce.ts";
import { Button } from "../../ui/button.tsx";
import { Modal } from "../../ui/modal.tsx";
import { rich, t } from "../../ui/text.ts";
import type { ScreenProps } from "../session/session.ts";
import styles from "./common.module.css";
import { Name } from "./players.tsx";

const FRESH_MS = 10_000;
const openDialogs = signal(0);

/** What a viewer is told when the room changes around them. */
export function roomNews(before: RoomMessage, after: RoomMessage, viewerId: string | undefined): string[] {
  const news = before.locked === after.locked ? [] : [after.locked ? t("roomNews.locked") : t("roomNews.unlocked")];
  for (const { id, name, host, standIn } of after.players) {
    const earlier = before.players.find((player) => player.id === id);
    if (!earlier || (earlier.host === host && earlier.standIn === standIn)) continue;
    const change = standIn ? "standsIn" : host ? "madeHost" : earlier.standIn ? "stoodDown" : "unmadeHost";
    news.push(id === viewerId ? t(`roomNews.you.${change}`) : t(`roomNews.player.${change}`, { name }));
  }
  for (const { id, host } of after.tvs) {
    if (before.tvs.find((tv) => tv.id === id)?.host !== !host) continue;
    const change = host ? "madeHost" : "unmadeHost";
    news.push(id === viewerId ? t(`roomNews.thisTv.${change}`) : t(`roomNews.otherTv.${change}`));
  }
  return news;
}

function useToasts({ session, room }: ScreenProps): void {
  const { joined, hostInfo } = session.state;
  const problem = session.problem.value;
  const moved = [...(hostInfo.value?.movedSeats ?? [])].sort((a, b) => b.at - a.at)[0];
  const before = useRef(room);

  useEffect(() => {
    if (problem) showToast(problem.message);
  }, [problem]);

  useEffect(() => {
    const news = roomNews(before.current, room, joined.value?.playerId ?? joined.value?.tvId);
    before.current = room;
    if (news.length > 0) showToast(news.join(" "));
  }, [room]);

  useEffect(() => {
    const player = room.players.find(({ id }) => id === moved?.playerId);
    if (!moved || !player || player === session.me.value || serverNow() - moved.at > FRESH_MS) return;
    showToast(
      moved.how === "taken"
        ? t("roomNews.seatMoved", { name: player.name })
        : t("roomNews.seatBack", { name: player.name }),
    );
  }, [moved?.at]);
}

function SeatRequest({ session, room }: ScreenProps): JSX.Element | null {
  const mayAnswer = room.needsKeyToAgree ? session.isOwner.value : session.canRun.value;
  const claimed = mayAnswer && room.players.find((player) => player.claimed);
  if (!claimed) return null;
  const answer = (allow: boolean): void => session.send({ type: "answer-claim", playerId: claimed.id, allow });
  return (
    <div key={claimed.id} class={`${styles.alert} ${styles.request}`} role="alert">
      <div class="row centered">
        <p>{rich("roomNews.seatAsked", { name: <Name player={claimed} /> })}</p>
        <Button label={t("roomNews.giveSeat")} class="small primary" onClick={() => answer(true)} />
        <Button label={t("roomNews.refuseSeat")} class="small" onClick={() => answer(false)} />
      </div>
    </div>
  );
}

/** What can turn up on any screen: a lost link, a refused command, news, someone asking for their seat back. */
export function Alerts(props: ScreenProps): JSX.Element {
  const { connected, outage } = props.session;
  useToasts(props);
  return (
    <>
      <div class={styles.alerts} role="status">
        {!connected.value && (
          <p class={`${styles.alert} ${styles.reconnecting}`}>{outage.value ?? t("roomNews.reconnecting")}</p>
        )}
      </div>
      {openDialogs.value === 0 && <SeatRequest {...props} />}
    </>
  );
}

/** A dialog over a room. A seat request moves into it, since nothing behind it can be reached. */
export function RoomDialog({
  session,
  room,
  children,
  ...modal
}: ScreenProps & ComponentProps<typeof Modal>): JSX.Element {
  useLayoutEffect(() => {
    openDialogs.value++;
    return () => void openDialogs.value--;
  }, []);
  return (
    <Modal {...modal}>
      <SeatRequest session={session} room={room} />
      {children}
    </Modal>
  );
}

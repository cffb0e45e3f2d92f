import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { CreatedRoom } from "../../src/protocol/rooms.ts";
import { hasCode } from "../net/api.ts";
import { Invite } from "../party/screens/invite.tsx";
import { PlayerChips } from "../party/screens/players.tsx";
import { forgetRoom, lookUpRoom } from "../party/session/my-rooms.ts";
import { joinAsTv, type Session } from "../party/session/session.ts";
import { Button } from "../ui/button.tsx";
import { CopyButton } from "../ui/copy-button.tsx";
import { Problem } from "../ui/notices.tsx";
import { t } from "../ui/text.ts";
import { Word } from "../ui/tile.tsx";
import { BigScreenGuide, type Way } from "./big-screen-guide.tsx";
import styles from "./home.module.css";

const BIG_SCREEN = "(min-width: 48rem) and (min-height: 32rem)";

/** A page with no socket asks whether its room is still there, at gaps that grow. */
const LOOK_UP_MS = { first: 3000, growth: 1.25, longest: 60_000 };

/** While `isTv`, this page is the room's TV, and it turns into the TV's page when a game starts. */
function useTvSession({ code, hostKey }: CreatedRoom, isTv: boolean): Session | null {
  const session = useMemo(() => (isTv ? joinAsTv(code, hostKey) : null), [isTv]);
  const hasStarted = (session?.state.room.value?.phase ?? "lobby") !== "lobby";
  useEffect(() => () => session?.close(), [session]);
  useEffect(() => {
    if (hasStarted) location.assign(`/tv/${code}#host=${hostKey}`);
  }, [hasStarted]);
  return session;
}

/** Whether the room has been erased. A TV is told by its socket. Any other page asks, and at once when it is returned to. */
function useIsErased(code: string, session: Session | null): boolean {
  const [isMissing, setMissing] = useState(false);
  const refusal = session?.refusal.value;
  const isErased = isMissing || refusal?.code === "room-not-found";
  const mustAsk = !isErased && (!session || Boolean(refusal));
  useEffect(() => {
    if (isErased) forgetRoom(code);
    if (!mustAsk) return;
    let timer: ReturnType<typeof setTimeout>;
    const ask = (): void => {
      if (!document.hidden) lookUpRoom(code).catch((error) => hasCode(error, "room-not-found") && setMissing(true));
    };
    const askAfter = (waitMs: number): void => {
      timer = setTimeout(() => {
        ask();
        askAfter(Math.min(LOOK_UP_MS.longest, waitMs * LOOK_UP_MS.growth));
      }, waitMs);
    };
    askAfter(LOOK_UP_MS.first);
    document.addEventListener("visibilitychange", ask);
    return () => {
      clearTimeout(timer);
      document.removeEventListener("visibilitychange", ask);
    };
  }, [mustAsk, isErased]);
  return isErased;
}

interface NewRoomProps {
  room: CreatedRoom;
  onErased(): void;
}

export function NewRoom({ room, onErased }: NewRoomProps): JSX.Element {
  const { code, hostKey, joinUrl, hostUrl } = room;
  const [isBigScreen] = useState(() => matchMedia(BIG_SCREEN).matches);
  // The guide opens on the likeliest way, so that nobody has to choose.
  const [way, setWay] = useState<Way>(isBigScreen ? "here" : "browser");
  const session = useTvSession(room, isBigScreen && way !== "none");
  const isErased = useIsErased(code, session);
  useEffect(() => {
    if (isErased) onErased();
  }, [isErased]);
  const players = session?.state.room.value?.players ?? [];
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current?.focus(), []);
  return (
    <section class={styles.newRoom}>
      <div class={styles.ready}>
        <h1 ref={heading} tabIndex={-1}>
          {t("newRoom.ready")}
        </h1>
        <Word text={code} tone="gold" tumble />
      </div>
      <div class="card stack">
        <h2>{t("newRoom.step1")}</h2>
        <BigScreenGuide room={room} chosen={way} onChoose={setWay} isMain={session !== null && players.length === 0} />
      </div>
      <div class="card stack">
        <h2>{t("newRoom.step2")}</h2>
        <Invite joinUrl={joinUrl} />
      </div>
      <div class="card stack">
        <h2>{t("newRoom.step3")}</h2>
        {session && players.length === 0 && <p class="muted">{t("newRoom.startAppears")}</p>}
        {session && players.length > 0 && (
          <>
            <Button label={t("host.start")} class="primary" onClick={() => session.send({ type: "start" })} />
            <Problem message={session.problem.value?.message ?? null} />
            <PlayerChips players={players} />
          </>
        )}
        <a class={`button ${session ? "" : "primary"}`} href={`/r/${code}#host=${hostKey}`}>
          {t("newRoom.playAndHost")}
        </a>
        <CopyButton class="quiet" text={hostUrl} label={t("roster.copyHostLink")} />
        <p class={`muted ${styles.smallPrint}`}>
          {t("invite.saveHostLink")} {t("newRoom.keepKey")}
        </p>
      </div>
    </section>
  );
}

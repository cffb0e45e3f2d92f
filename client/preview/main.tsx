import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { CreatedRoom } from "../../src/protocol/rooms.ts";
import { callApi, hasCode } from "../net/api.ts";
import { useRequest } from "../net/use-request.ts";
import { isRecord, slot } from "../storage/slot.ts";
import { Button } from "../ui/button.tsx";
import { Loading } from "../ui/notices.tsx";
import { mountPage, Page } from "../ui/page.tsx";
import { t } from "../ui/text.ts";
import styles from "./preview.module.css";

const PREVIEW_ROOM = { preview: true, settings: { gameType: "game-night", totalQuestions: 3, pack: "theme" } };

type PreviewRoom = Pick<CreatedRoom, "code" | "hostKey">;

function isPreviewRoom(value: unknown): value is PreviewRoom {
  return isRecord(value) && typeof value.code === "string" && typeof value.hostKey === "string";
}

const savedRoom = slot("sessionStorage", "preview", isPreviewRoom);

/** Gives this tab's room, so that a reload goes on with the game. If it has none, or that has expired, it makes one. */
async function openRoom(): Promise<PreviewRoom> {
  const saved = savedRoom.read();
  try {
    if (saved) return await callApi("GET", `/api/rooms/${saved.code}`).then(() => saved);
  } catch (error) {
    if (!hasCode(error, "room-not-found")) throw error;
  }
  const { code, hostKey } = await callApi("POST", "/api/rooms", { body: PREVIEW_ROOM });
  savedRoom.write({ code, hostKey });
  return { code, hostKey };
}

/** Any narrower, and a browser's smallest font would break the TV's layout. */
const LEAST_TV_WIDTH = 560;

/** A small TV is drawn larger and scaled down. It is then only to be watched, as its buttons are too small to press. */
function TvFrame({ src }: { src: string }): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  const [scale, setScale] = useState(1);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() =>
      setScale(Math.min(1, (frame.current?.clientWidth || 1) / LEAST_TV_WIDTH)),
    );
    if (frame.current) observer.observe(frame.current);
    return () => observer.disconnect();
  }, []);
  return (
    <div ref={frame} class={styles.tv}>
      <iframe title={t("preview.tvFrame")} src={src} inert={scale < 1} style={{ "--scale": scale }} />
    </div>
  );
}

/** The real pages, in frames, on a real room. */
function Preview(): JSX.Element {
  const [room, setRoom] = useState<PreviewRoom | null>(null);
  const [isEnlarged, setEnlarged] = useState(false);
  const request = useRequest();
  const open = (): void => void request.send(() => openRoom().then(setRoom));
  useEffect(open, []);
  if (!room) return <Loading error={request.error} onRetry={open} />;
  const ending = `${room.code}#host=${room.hostKey}`;
  return (
    <div class={styles.preview}>
      <div class={styles.strip} data-enlarged={isEnlarged || undefined}>
        <TvFrame src={`/tv/${ending}`} />
        <p class="muted centered">
          <span>{t("preview.detail")} </span>
          <a href="/">{t("welcome.createRoom")}</a>
        </p>
        <Button
          label={isEnlarged ? t("preview.smallerTv") : t("preview.biggerTv")}
          class="small quiet"
          onClick={() => setEnlarged(!isEnlarged)}
        />
      </div>
      <iframe class={styles.phone} title={t("preview.phoneFrame")} src={`/r/${ending}`} />
    </div>
  );
}

mountPage(
  <Page title={t("welcome.tryAlone")} wide class={styles.page}>
    <Preview />
  </Page>,
);

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { CreatedRoom } from "../../src/protocol/rooms.ts";
import { useRequest } from "../net/use-request.ts";
import { CodeForm } from "../party/screens/code-form.tsx";
import { Scenery } from "../party/screens/scenery.tsx";
import { makeRoom } from "../party/session/my-rooms.ts";
import { Button } from "../ui/button.tsx";
import { Logo } from "../ui/logo.tsx";
import { Problem, StorageNote } from "../ui/notices.tsx";
import { Footer, mountPage } from "../ui/page-shell.tsx";
import { t } from "../ui/text.ts";
import { Word } from "../ui/tile.tsx";
import styles from "./home.module.css";
import { NewRoom } from "./new-room.tsx";
import { PartyPicture } from "./party-picture.tsx";
import { YourDaily } from "./your-daily.tsx";
import { YourRooms } from "./your-rooms.tsx";

const WAYS: [path: string, tiles: string, title: string, text: string][] = [
  ["/preview", "RACE", t("welcome.tryAlone"), t("welcome.tryAloneDetail")],
  ["/nag-a-ram", "MELON", t("game.nag-a-ram.name"), t("welcome.nagARamDetail")],
  ["/ghotidle", "GHOTI", t("game.ghotidle.name"), t("welcome.ghotidleDetail")],
];

function OtherWays(): JSX.Element {
  return (
    <section class="stack">
      <h2>{t("welcome.onYourOwn")}</h2>
      <ul class={`plain-list ${styles.otherWays}`}>
        {WAYS.map(([path, tiles, title, text]) => (
          <li key={path}>
            <a class="card stack" href={path}>
              <span aria-hidden="true">
                <Word text={tiles} />
              </span>
              <h3>{title}</h3>
              <p class="muted">{text}</p>
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}

function Welcome({ onCreated }: { onCreated(room: CreatedRoom): void }): JSX.Element {
  const request = useRequest();
  return (
    <section class={styles.welcome}>
      <div class={`stack ${styles.hero}`}>
        <Logo />
        <h1>{t("welcome.title")}</h1>
        <p class="muted">{t("welcome.detail")}</p>
      </div>
      <PartyPicture />
      <div class={`stack ${styles.waysIn}`}>
        <Button
          label={t("welcome.createRoom")}
          class="primary"
          aria-disabled={request.busy}
          onClick={() => request.send(() => makeRoom().then(onCreated))}
        />
        <Problem message={request.error} />
        <CodeForm page="r" />
      </div>
    </section>
  );
}

function Home(): JSX.Element {
  const [room, setRoom] = useState<CreatedRoom | null>(null);
  const [erasedCode, setErasedCode] = useState<string>();
  function onErased(): void {
    setErasedCode(room?.code);
    setRoom(null);
  }
  return (
    <main class={`stack ${styles.home}`}>
      {!room && erasedCode && (
        <p class="notice" role="alert">
          {t("welcome.erased", { code: erasedCode })}
        </p>
      )}
      {!room && <YourDaily />}
      {room ? <NewRoom room={room} onErased={onErased} /> : <Welcome onCreated={setRoom} />}
      <StorageNote />
      <YourRooms />
      <OtherWays />
    </main>
  );
}

mountPage(
  <>
    <Scenery />
    <Home />
    <Footer />
  </>,
);

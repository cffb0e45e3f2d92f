import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { CreatedRoom } from "../../src/protocol/rooms.ts";
import { useRequest } from "../net/use-request.ts";
import { FAMILY_GAMES, gameOf } from "../party/games/registry.ts";
import { CodeForm } from "../party/screens/code-form.tsx";
import { Scenery } from "../party/screens/scenery.tsx";
import { makeRoom } from "../party/session/my-rooms.ts";
import { lazy } from "../party/session/updates.tsx";
import { Button } from "../ui/button.tsx";
import { Logo } from "../ui/logo.tsx";
import { Loading, Problem, StorageNote } from "../ui/notices.tsx";
import { Footer, mountPage } from "../ui/page-shell.tsx";
import { Picture } from "../ui/picture.tsx";
import { t } from "../ui/text.ts";
import { Word } from "../ui/tile.tsx";
import styles from "./home.module.css";
import { NewRoom } from "./new-room.tsx";
import { PartyPicture } from "./party-picture.tsx";
import { YourDaily } from "./your-daily.tsx";
import { YourRooms } from "./your-rooms.tsx";

const WAYS: [path: string, tiles: string, title: string, text: string][] = [
  ["/preview", t("welcome.raceTiles"), t("welcome.tryAlone"), t("welcome.tryAloneDetail")],
  ["/nag-a-ram", "MELON", t("game.nag-a-ram.name"), t("welcome.nagARamDetail")],
  ["/ghotidle", "GHOTI", t("game.ghotidle.name"), t("welcome.ghotidleDetail")],
];

const oneDevice = lazy(() => import("./one-device.tsx"));

function Games(): JSX.Element {
  return (
    <section class="stack">
      <h2>{t("welcome.games")}</h2>
      <ul class={`plain-list ${styles.games}`}>
        {FAMILY_GAMES.map(gameOf).map(({ name, tagline, stage }) => (
          <li key={name} style={{ "--card": stage.hue }}>
            <Picture emoji={stage.picture} />
            <h3>{name}</h3>
            <p>{tagline}</p>
          </li>
        ))}
      </ul>
    </section>
  );
}

function OtherWays(): JSX.Element {
  return (
    <section class="stack">
      <h2>{t("welcome.onYourOwn")}</h2>
      <YourDaily />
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

/** Its form is fetched ahead of the press, so that it can still say so if the connection has gone by then. */
function PlayOnOneDevice(): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const form = oneDevice.module.value;
  useEffect(oneDevice.preload, []);
  return (
    <>
      <Button label={t("sharing.playOnOne")} onClick={() => setOpen(true)} />
      {isOpen && form === "failed" && <Loading error={t("failure.offline")} onRetry={() => location.reload()} />}
      {isOpen && form && form !== "failed" && <form.OneDevice onClose={() => setOpen(false)} />}
    </>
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
        <PlayOnOneDevice />
        <CodeForm page="r" />
        <p class={styles.doors}>
          <a class={styles.door} href="/teach">
            {t("welcome.forTeachers")}
          </a>
          <a class={styles.door} href="/me">
            {t("welcome.myThings")}
          </a>
        </p>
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
      {room ? <NewRoom room={room} onErased={onErased} /> : <Welcome onCreated={setRoom} />}
      <StorageNote />
      <YourRooms />
      {!room && <Games />}
      <OtherWays />
    </main>
  );
}

mountPage(
  <>
    <Scenery />
    <Home />
    <Footer links={[["/about", t("footer.about")]]} />
  </>,
);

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
import { Word } from "../ui/tile.tsx";
import styles from "./home.module.css";
import { NewRoom } from "./new-room.tsx";
import { PartyPicture } from "./party-picture.tsx";
import { YourDaily } from "./your-daily.tsx";
import { YourRooms } from "./your-rooms.tsx";

const WAYS: [path: string, tiles: string, title: string, text: string][] = [
  ["/preview", "RACE", "Try it alone", "See the TV and a phone together, and play two robots."],
  ["/nag-a-ram", "MELON", "Nag a Ram", "Turn one word into another. Five lives, and a streak to keep."],
  ["/ghotidle", "GHOTI", "Ghotidle", "That spells “fish”. Decode a new odd spelling every day."],
];

function OtherWays(): JSX.Element {
  return (
    <section class="stack">
      <h2>On your own</h2>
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
        <h1>Word games for the whole family</h1>
        <p class="muted">One TV, everyone’s phones, and a word for every age. No app, no sign-up.</p>
      </div>
      <PartyPicture />
      <div class={`stack ${styles.waysIn}`}>
        <Button
          label="Create a room"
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
          Room {erasedCode} has been erased.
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

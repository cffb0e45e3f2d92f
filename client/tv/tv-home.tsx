import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { CODE_LENGTH, CODE_LETTERS } from "../../src/protocol/rooms.ts";
import { useRequest } from "../net/use-request.ts";
import { CodeForm } from "../party/screens/code-form.tsx";
import { Scenery } from "../party/screens/scenery.tsx";
import { makeRoom, myRooms } from "../party/session/my-rooms.ts";
import { paint, theme } from "../themes/registry.ts";
import { Button } from "../ui/button.tsx";
import { Logo } from "../ui/logo.tsx";
import { Problem } from "../ui/notices.tsx";
import { t } from "../ui/text.ts";
import styles from "./lobby.module.css";
import { useAutofocus } from "./remote.ts";
import tv from "./tv.module.css";

const SHOWN_ROOMS = 3;
/** For this long after a room was shown, OK goes back to it, and does not make another. */
const EVENING_MS = 6 * 3_600_000;

async function makeAndShow(): Promise<void> {
  const { code, hostKey } = await makeRoom();
  location.assign(`/tv/${code}#host=${hostKey}`);
}

function keypad(edit: (change: (before: string) => string) => void): JSX.Element {
  const type = (letter: string): void => edit((before) => (before + letter).slice(0, CODE_LENGTH));
  return (
    <div class={styles.keypad} data-rapid>
      {[...CODE_LETTERS].map((letter) => (
        <Button key={letter} label={letter} onClick={() => type(letter)} />
      ))}
      <Button label="←" aria-label={t("tvHome.eraseLetter")} onClick={() => edit((before) => before.slice(0, -1))} />
    </div>
  );
}

/** For a TV with only a remote: make a room, or spell out a code with the arrows. */
export function TvHome(): JSX.Element {
  const request = useRequest();
  const rooms = myRooms.value.slice(0, SHOWN_ROOMS);
  const inUse = rooms.find(({ usedAt }) => Date.now() - usedAt < EVENING_MS);
  useAutofocus();
  useLayoutEffect(() => paint(theme.value.tint), []);
  return (
    <main class={`${tv.tv} ${styles.home}`}>
      <Scenery />
      <Logo />
      <h1>{t("welcome.title")}</h1>
      <div class={styles.ways}>
        <section class="card stack">
          <h2>{t("tvHome.startHere")}</h2>
          <p class="muted">{t("tvHome.detail")}</p>
          <Button
            label={t("tvHome.makeRoom")}
            class="primary"
            data-autofocus={!inUse || undefined}
            onClick={() => request.send(makeAndShow)}
          />
          <Problem message={request.error} />
          <div class="choices">
            {rooms.map((room) => (
              <a
                key={room.code}
                class="button two-lines"
                href={`/tv/${room.code}`}
                data-autofocus={room === inUse || undefined}
              >
                <small>{t("tvHome.backTo")}</small> {room.code}
              </a>
            ))}
          </div>
        </section>
        <section class="card stack">
          <h2>{t("tvHome.haveRoom")}</h2>
          <CodeForm page="tv">{keypad}</CodeForm>
        </section>
      </div>
    </main>
  );
}

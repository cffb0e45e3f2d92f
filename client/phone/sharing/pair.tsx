// Two players at once on a tablet, each in a pane with all that their own phone would show.
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { ScreenProps, Session } from "../../party/session/session.ts";
import { isBoolean } from "../../storage/slot.ts";
import { stored } from "../../storage/stored.ts";
import { Button } from "../../ui/button.tsx";
import { PaneContext } from "../../ui/pane.ts";
import { t } from "../../ui/text.ts";
import { Header, MenuButton } from "../header.tsx";
import { InGame } from "../in-game.tsx";
import phone from "../phone.module.css";
import styles from "./pair.module.css";
import { takeTaps } from "./taps.ts";

const isFacing = stored("facing", isBoolean, false);

/** Lets a pair choose how they sit, before a game as well as in it. */
export function SeatingChoice(): JSX.Element {
  const choice = (label: string, facing: boolean): JSX.Element => (
    <Button
      label={label}
      class="small"
      aria-pressed={isFacing.value === facing}
      onClick={() => (isFacing.value = facing)}
    />
  );
  return (
    <fieldset class="choices" aria-label={t("sharing.seating")}>
      {choice(t("sharing.sideBySide"), false)}
      {choice(t("sharing.facing"), true)}
    </fieldset>
  );
}

interface PaneProps {
  seat: Session;
  lead: Session;
  hasKeys: boolean;
  onKeys(): void;
}

function Pane({ seat, lead, hasKeys, onKeys }: PaneProps): JSX.Element | null {
  const pane = useRef<HTMLElement>(null);
  const [me, room] = [seat.me.value, seat.state.room.value];
  useLayoutEffect(() => (pane.current ? takeTaps(pane.current) : undefined), []);
  if (!me || !room) return null;
  return (
    <section
      ref={pane}
      class={styles.pane}
      aria-label={me.name}
      data-pane={hasKeys ? "keys" : "touch"}
      data-large-print={me.aids?.includes("largePrint") || undefined}
      onKeyUp={({ key }) => key === "Tab" && onKeys()}
      onPointerDownCapture={({ pointerType }) => pointerType === "mouse" && onKeys()}
    >
      <PaneContext.Provider value={pane}>
        <div class={styles.scroller}>
          <Header session={seat} room={room} />
          <div class={phone.main}>
            <InGame session={seat} room={room} lead={lead} />
          </div>
        </div>
      </PaneContext.Provider>
    </section>
  );
}

export function Pair({ session, seats, onMenu }: ScreenProps & { seats: Session[]; onMenu(): void }): JSX.Element {
  const [typist, setTypist] = useState(0);
  const [first, second] = seats.map((seat, index) => (
    <Pane key={seat.token} seat={seat} lead={session} hasKeys={index === typist} onKeys={() => setTypist(index)} />
  ));
  const other = isFacing.value ? t("sharing.sideBySide") : t("sharing.facing");
  return (
    <div class={styles.pair} data-facing={isFacing.value || undefined}>
      {first}
      <div class={styles.between}>
        <MenuButton onClick={onMenu} />
        <Button
          label={isFacing.value ? "⇈" : "⇅"}
          class="quiet small"
          aria-label={other}
          title={other}
          onClick={() => (isFacing.value = !isFacing.value)}
        />
      </div>
      {second}
    </div>
  );
}

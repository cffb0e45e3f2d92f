import type { JSX } from "preact";
import { ConfirmButton } from "../../party/host/confirm-button.tsx";
import { PlayerAids } from "../../party/screens/aids.tsx";
import { WordsLanguage } from "../../party/screens/languages.tsx";
import { Avatar, LevelPicker, Name } from "../../party/screens/players.tsx";
import { isBetweenGames } from "../../party/session/room-state.ts";
import type { ScreenProps } from "../../party/session/session.ts";
import { t } from "../../ui/text.ts";
import { AnimalPicker } from "../animal-picker.tsx";
import { Fold } from "../fold.tsx";
import { seatsHere } from "./company.ts";
import styles from "./sharing.module.css";

function Seat({ session, room }: ScreenProps): JSX.Element | null {
  const me = session.me.value;
  if (!me) return null;
  const level = me.aids?.includes("notReading")
    ? t("aid.notReading")
    : t(`level.${room.settings.tier ?? me.tier}.name`);
  const title = (
    <span class={styles.row}>
      <Avatar player={me} /> <Name player={me} /> <small class="muted">{level}</small>
    </span>
  );
  return (
    <Fold title={title}>
      <div class={`stack ${styles.choices}`}>
        {isBetweenGames(room) && !room.settings.tier && (
          <LevelPicker chosen={me.tier} onChoose={(tier) => session.send({ type: "set-tier", tier })} />
        )}
        <PlayerAids session={session} player={me} />
        <WordsLanguage session={session} player={me} />
        <Fold title={t("lobby.pickAnimal")}>
          <AnimalPicker session={session} room={room} onPicked={() => undefined} />
        </Fold>
        <ConfirmButton
          label={t("sharing.leave", { name: me.name })}
          verb={t("menu.confirmLeave")}
          onConfirm={() => session.send({ type: "leave" })}
        >
          {t("sharing.leaveDetail", { name: me.name })}
        </ConfirmButton>
      </div>
    </Fold>
  );
}

/** Each player on this device, with all that they can choose for themselves. */
export function Seats({ room }: Pick<ScreenProps, "room">): JSX.Element {
  return (
    <div class={`stack ${styles.seats}`}>
      <h2>{t("sharing.onThisDevice")}</h2>
      {room.needsOwnDevices && isBetweenGames(room) && <p class="notice">{t("sharing.needsOwnDevices")}</p>}
      {seatsHere.value.map((session) => (
        <Seat key={session.token} session={session} room={room} />
      ))}
    </div>
  );
}

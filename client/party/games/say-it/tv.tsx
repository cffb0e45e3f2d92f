import type { JSX } from "preact";
import type { RoomMessage } from "../../../../src/protocol/messages.ts";
import type { SayItStage } from "../../../../src/protocol/say-it.ts";
import { t } from "../../../ui/text.ts";
import { Avatar, Name } from "../../screens/players.tsx";
import type { TvRoundProps } from "../game.ts";
import { personIn } from "../shared/person.tsx";
import { GotCards, RecordMeter, StyleSign } from "./parts.tsx";
import styles from "./tv.module.css";

const MOST_LARGE_CARDS = 3;

/** Tells the room what to do. With teams, it says whose team guesses. */
function callOf(room: RoomMessage, { stage, speakerId, guesserIds }: SayItStage): string {
  const { name, team } = personIn(room, speakerId);
  if (stage === "ready") return t("sayIt.pressGo", { name });
  const isOwnTeam = room.teams && guesserIds.every((id) => personIn(room, id).team === team);
  return isOwnTeam ? t("sayIt.teamShouts", { name }) : t("sayIt.everyoneShouts");
}

export function TvRound({ room, challenge }: TvRoundProps<"say-it">): JSX.Element {
  const { stage, speakerId, style, got, turnNumber, turnCount } = challenge;
  const speaker = personIn(room, speakerId);
  return (
    <>
      <section key={turnNumber} class={styles.theatre} data-stage={stage}>
        <div class={styles.spotlight}>
          <p class={styles.turn}>{t("sayIt.turnOf", { number: turnNumber, total: turnCount })}</p>
          <span class={styles.speaker}>
            <Avatar player={speaker} />
          </span>
          <h2>
            <Name player={speaker} />
          </h2>
          <StyleSign style={style} />
        </div>
        <div class={styles.table} data-few={got.length <= MOST_LARGE_CARDS || undefined}>
          <p class={styles.call} data-alone={got.length === 0 || undefined}>
            {room.paused ? t("round.paused") : callOf(room, challenge)}
          </p>
          {got.length > 0 && <GotCards got={got} room={room} />}
        </div>
      </section>
      <RecordMeter {...challenge} />
    </>
  );
}

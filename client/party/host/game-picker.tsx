import type { JSX } from "preact";
import type { RoomMessage } from "../../../src/protocol/messages.ts";
import type { GameChoice } from "../../../src/protocol/settings.ts";
import { Picture } from "../../ui/picture.tsx";
import { t } from "../../ui/text.ts";
import { choiceOf, GAME_CHOICES, gameOf } from "../games/registry.ts";
import { hasOtherLanguage } from "../session/room-state.ts";
import type { ScreenProps } from "../session/session.ts";
import styles from "./game-picker.module.css";

const NIGHT_MINUTES = 15;
/** An empty room's times are those of a family of this many. */
const USUAL_PLAYERS = 4;

interface Card {
  picture: string;
  hue?: number;
  facts: string;
  /** Why the game does not suit who is here. */
  misfit?: string;
}

function cardOf(choice: GameChoice, room: RoomMessage): Card {
  const isPicked = choice === room.settings.gameType;
  if (choice === "game-night")
    return { picture: "🎉", facts: t("picker.facts", { minutes: room.minutes || NIGHT_MINUTES, players: 1 }) };
  const { stage, length, fewestPlayers, needsReading, hasTvSeat, isInEnglish } = gameOf(choice);
  const here = room.players.filter(({ online }) => online);
  const rounds = (isPicked && room.totalQuestions) || length.rounds;
  const minutes = Math.ceil(rounds * length.minutes(here.length || USUAL_PLAYERS));
  const card = { ...stage, facts: t("picker.facts", { minutes, players: fewestPlayers }) };
  if (isInEnglish && hasOtherLanguage(room)) return { ...card, misfit: t("language.inEnglish") };
  if (here.length === 0) return card;
  if (here.length < fewestPlayers) return { ...card, misfit: t("picker.needsPlayers", { count: fewestPlayers }) };
  if (!hasTvSeat && here.some(({ onTv }) => onTv)) return { ...card, misfit: t("picker.needsPhones") };
  if (needsReading && here.some(({ aids }) => aids?.includes("notReading")))
    return { ...card, misfit: t("picker.needsReading") };
  return card;
}

/** A card for each game. One that does not suit the room can still be picked, as more players may be on their way. */
export function GamePicker({ session, room }: ScreenProps): JSX.Element {
  return (
    <fieldset>
      <legend class="visually-hidden">{t("host.game")}</legend>
      <div class={styles.cards}>
        {GAME_CHOICES.map((gameType) => {
          const { picture, hue, facts, misfit } = cardOf(gameType, room);
          return (
            <button
              key={gameType}
              type="button"
              class={`button ${styles.card}`}
              style={{ "--card": hue }}
              aria-pressed={gameType === room.settings.gameType}
              onClick={() => session.send({ type: "configure", settings: { gameType } })}
            >
              <Picture emoji={picture} />
              {choiceOf(gameType).name} <small data-misfit={misfit && ""}>{misfit ?? facts}</small>
            </button>
          );
        })}
      </div>
    </fieldset>
  );
}

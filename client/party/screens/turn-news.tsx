import type { JSX } from "preact";
import { listOf } from "../../ui/format.ts";
import { t } from "../../ui/text.ts";
import type { ScreenProps } from "../session/session.ts";

/** Tells those who watch whom a stage is waiting for, while a device is passed round. */
export function TurnNews({ session, room }: ScreenProps): JSX.Element | null {
  const turns = session.state.progress.value?.turns?.players ?? [];
  const namesOf = (...states: string[]): string[] =>
    turns.flatMap(
      ({ playerId, state }) => (states.includes(state) && room.players.find(({ id }) => id === playerId)?.name) || [],
    );
  const [playing, coming] = [namesOf("playing"), namesOf("called", "waiting")];
  if (playing.length + coming.length === 0) return null;
  return (
    <p class="notice" style={{ textAlign: "center" }}>
      {playing.length > 0 && <b>{t("sharing.nowPlaying", { names: listOf(playing) })} </b>}
      {coming.length > 0 && t("sharing.stillToPlay", { names: listOf(coming) })}
    </p>
  );
}

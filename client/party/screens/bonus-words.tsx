import type { JSX } from "preact";
import type { ResultsMessage, RoomMessage } from "../../../src/protocol/messages.ts";
import { rich, t } from "../../ui/text.ts";
import { everyoneIn } from "../session/room-state.ts";
import { Name } from "./players.tsx";

const FINDERS_SHOWN = 3;
const WORDS_SHOWN = 5;

/** The round's keenest finders, each with their longest bonus words. */
export function BonusWordsFound({ room, results }: { room: RoomMessage; results: ResultsMessage }): JSX.Element | null {
  const finders = [...(results.bonusWords ?? [])].sort((a, b) => b.words.length - a.words.length);
  if (finders.length === 0) return null;
  return (
    <ul class="plain-list centered muted" style={{ fontSize: "var(--small-text, 1rem)" }} aria-label={t("bonus.title")}>
      {finders.slice(0, FINDERS_SHOWN).map(({ playerId, words }) => {
        const player = everyoneIn(room).find(({ id }) => id === playerId);
        const longest = [...words].sort((a, b) => b.length - a.length).slice(0, WORDS_SHOWN);
        const more = words.length - WORDS_SHOWN;
        if (!player) return null;
        const find = { name: <Name player={player} />, words: <span translate={false}>{longest.join(", ")}</span> };
        return (
          <li key={playerId}>{more > 0 ? rich("bonus.foundMore", { ...find, more }) : rich("bonus.found", find)}</li>
        );
      })}
    </ul>
  );
}

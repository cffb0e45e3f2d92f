import { useEffect } from "preact/hooks";
import { announce, spelled } from "../ui/announce.ts";
import { GAMES } from "./games/registry.ts";
import type { RoomState } from "./room-state.ts";
import { starNews, winnersLine } from "./wording.ts";

function newsOf({ room, own, challenge, results, gameOver }: RoomState): string {
  if (room.value?.paused) return "The game is paused.";
  if (room.value?.leadIn) return `Get ready for ${GAMES[room.value.leadIn.gameType].name}.`;
  if (gameOver.value) return `Game over. ${winnersLine(gameOver.value.standings)}`;
  if (results.value) {
    const answers = new Set(results.value.answers.map(({ answer }) => answer));
    return `Round over. The answers: ${[...answers].join(", ")}. ${starNews(results.value)}`;
  }
  const round = own.value ?? challenge.value;
  if (!round) return "";
  const puzzle = own.value ? `${spelled(GAMES[round.gameType].lettersOf(own.value))}. ${own.value.hint ?? ""}` : "";
  return `Round ${round.questionNumber} of ${round.totalQuestions}. ${puzzle}`;
}

/** Tells screen readers of each new phase. */
export function useAnnouncements(state: RoomState): void {
  const news = newsOf(state);
  useEffect(() => {
    if (news) announce(news);
  }, [news]);
}

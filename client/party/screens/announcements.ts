import { useEffect } from "preact/hooks";
import { announce, spelled } from "../../ui/announce.ts";
import { t } from "../../ui/text.ts";
import { screensOf } from "../games/registry.ts";
import { modeOf } from "../modes/registry.ts";
import type { RoomState } from "../session/room-state.ts";

function newsOf({ room, playerChallenge, challenge, results, gameOver }: RoomState): string {
  if (!room.value) return "";
  const mode = modeOf(room.value);
  if (room.value.paused) return t("roomNews.paused");
  if (room.value.leadIn) return mode.leadInNews(room.value.leadIn);
  if (gameOver.value) return mode.endNews(gameOver.value);
  if (results.value) return mode.resultsNews(results.value);
  const own = playerChallenge.value;
  const round = own ?? challenge.value;
  // After a player's turn, the device is in someone else's hands.
  if (!round || own?.turn === "over") return "";
  const screens = screensOf(round.gameType);
  if (!screens) return "";
  const puzzle = own?.pictureWord ? `${spelled(own.tiles)}. ${own.hint ?? ""}` : own ? screens.describe(own) : "";
  return `${mode.roundName(round)}. ${puzzle}`;
}

/** Tells screen readers of each new phase. */
export function useAnnouncements(state: RoomState): void {
  const news = newsOf(state);
  useEffect(() => {
    if (news) announce(news);
  }, [news]);
}

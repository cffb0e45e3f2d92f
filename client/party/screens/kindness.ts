import type { RoomMessage } from "../../../src/protocol/messages.ts";
import type { Reaction } from "../../../src/protocol/socket.ts";
import { t } from "../../ui/text.ts";
import { everyoneIn } from "../session/room-state.ts";

export const REACTION_EMOJI: Record<Reaction, string> = {
  laugh: "😂",
  love: "😍",
  wow: "😮",
  clap: "👏",
  think: "🤔",
  party: "🎉",
};

/** Says who gave a letter to `name`, or with no name to the viewer. A letter with no giver came from the room. */
export function giftNews(room: RoomMessage, fromId: string | undefined, name?: string): string {
  const giver = everyoneIn(room).find(({ id }) => id === fromId);
  if (name === undefined) return giver ? t("gift.fromToYou", { giver: giver.name }) : t("gift.toYou");
  return giver ? t("gift.fromTo", { giver: giver.name, name }) : t("gift.to", { name });
}

import type { RoomMessage } from "../../../src/protocol/messages.ts";
import type { Reaction } from "../../../src/protocol/socket.ts";
import { everyoneIn } from "../session/room-state.ts";

export const REACTION_LOOKS: Record<Reaction, { emoji: string; name: string }> = {
  laugh: { emoji: "😂", name: "Laugh" },
  love: { emoji: "😍", name: "Love" },
  wow: { emoji: "😮", name: "Wow" },
  clap: { emoji: "👏", name: "Clap" },
  think: { emoji: "🤔", name: "Think" },
  party: { emoji: "🎉", name: "Party" },
};

/** A letter that no player gave is the room's own. */
export function giftNews(room: RoomMessage, fromId: string | undefined, to: string): string {
  const giver = everyoneIn(room).find(({ id }) => id === fromId);
  return giver ? `${giver.name} gave ${to} a letter` : `A letter for ${to}`;
}

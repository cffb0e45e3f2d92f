import type { RoomMessage } from "../../src/protocol/messages.ts";

export function isBetweenGames({ phase }: RoomMessage): boolean {
  return phase === "lobby" || phase === "podium";
}

// One game, for as many rounds as the settings ask and its words last.
import type { GameType } from "../protocol/settings.ts";
import type { LineUp, Mode } from "./mode.ts";
import { resultOf } from "./podium.ts";

/** Rounds of the game that is picked. */
export function roundsOfOneGame({ room, mostRounds }: LineUp, wanted = room.settings.totalQuestions): GameType[] {
  const gameType = room.settings.gameType as GameType;
  return Array(Math.min(wanted, mostRounds(gameType))).fill(gameType);
}

export const single: Mode = {
  options: {},
  isRanked: true,
  isPicked: () => true,
  plan: (lineUp) => roundsOfOneGame(lineUp),
  finish: (room, game) => ({ ...game, result: resultOf(room, game) }),
};

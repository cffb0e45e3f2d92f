// A spelling list played with tiles. It has points and a podium like any game, and also a report and a teacher.
import { OFF } from "../../games/kit/options.ts";
import { GAMES } from "../../games/registry.ts";
import type { GameType } from "../../protocol/settings.ts";
import type { Mode } from "../mode.ts";
import { single } from "../single.ts";
import { marking, withoutTries } from "./marking.ts";

export const practice: Mode = {
  ...single,
  ...marking,
  options: { hostPlays: OFF },
  isPicked: (settings) => GAMES[settings.gameType as GameType]?.marking?.kind(settings) !== undefined,
  needsOwnDevices: () => true,
  hasTeacher: ({ hostPlays }) => !hostPlays,
  finish: (room, game) => withoutTries(single.finish(room, game)),
};

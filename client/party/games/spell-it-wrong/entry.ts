import { t } from "../../../ui/text.ts";
import { lazy } from "../../session/updates.tsx";
import type { GameEntry } from "../game.ts";

export const spellItWrong: GameEntry<"spell-it-wrong"> = {
  name: t("game.spell-it-wrong.name"),
  tagline: t("game.spell-it-wrong.tagline"),
  example: ["FROG", "PHWROG"],
  steps: [t("game.spell-it-wrong.step1"), t("game.spell-it-wrong.step2"), t("game.spell-it-wrong.step3")],
  stage: { hue: 305, lift: 1.2, picture: "🙃", pattern: "zigzag" },
  length: { rounds: 2, minutes: (players) => 1.1 + 0.35 * Math.min(8, players) },
  isInEnglish: true,
  fewestPlayers: 2,
  hasTvSeat: false,
  hasStages: true,
  needs: t("game.spell-it-wrong.needs"),
  goldStarNews: t("game.spell-it-wrong.goldStar"),
  options: [],
  screens: lazy(async () => (await import("./screens.tsx")).screens),
};

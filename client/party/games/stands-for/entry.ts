import { t } from "../../../ui/text.ts";
import { lazy } from "../../session/updates.tsx";
import type { GameEntry } from "../game.ts";

export const standsFor: GameEntry<"stands-for"> = {
  name: t("game.stands-for.name"),
  tagline: t("game.stands-for.tagline"),
  example: t("game.stands-for.example").split(" "),
  steps: [t("game.stands-for.step1"), t("game.stands-for.step2"), t("game.stands-for.step3")],
  stage: { hue: 265, lift: 1.55, picture: "🎭", pattern: "curtains" },
  length: { rounds: 3, minutes: (players) => 1.3 + 0.1 * Math.min(8, players) },
  fewestPlayers: 3,
  hasTvSeat: false,
  hasStages: true,
  needs: t("game.stands-for.needs"),
  goldStarNews: t("game.stands-for.goldStar"),
  options: [
    {
      setting: "pickedWordsOnly",
      label: t("standsFor.pickedOnly"),
      choices: () => [
        ["auto", t("standsFor.pickedOnlyAuto")],
        [true, t("standsFor.pickedOnlyOn")],
        [false, t("standsFor.pickedOnlyOff")],
      ],
    },
  ],
  screens: lazy(async () => (await import("./screens.tsx")).screens),
};

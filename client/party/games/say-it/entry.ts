import { SAY_IT_STYLES } from "../../../../src/protocol/say-it.ts";
import { t } from "../../../ui/text.ts";
import { lazy } from "../../session/updates.tsx";
import type { GameEntry } from "../game.ts";

export const sayIt: GameEntry<"say-it"> = {
  name: t("game.say-it.name"),
  tagline: t("game.say-it.tagline"),
  example: t("game.say-it.example").split(" "),
  steps: [t("game.say-it.step1"), t("game.say-it.step2"), t("game.say-it.step3")],
  stage: { hue: 345, lift: 1.35, picture: "📣", pattern: "rays" },
  length: { rounds: 2, minutes: (players) => 0.15 + 0.8 * Math.min(8, players) },
  fewestPlayers: 2,
  hasTvSeat: true,
  hasStages: true,
  keepsOwnTime: true,
  needs: t("game.say-it.needs"),
  goldStarNews: t("game.say-it.goldStar"),
  options: SAY_IT_STYLES.map((style) => ({
    setting: "sayItStyles",
    member: style,
    label: t(`sayIt.style.${style}`),
    detail: t(`sayIt.rule.${style}`),
  })),
  screens: lazy(async () => (await import("./screens.tsx")).screens),
};

import { t } from "../../../ui/text.ts";
import { lazy } from "../../session/updates.tsx";
import type { GameEntry } from "../game.ts";

export const ghotidle: GameEntry<"ghotidle"> = {
  name: t("game.ghotidle.name"),
  tagline: t("game.ghotidle.tagline"),
  example: ["GHOTI", "FISH"],
  steps: [t("game.ghotidle.step1"), t("game.ghotidle.step2"), t("game.ghotidle.step3")],
  stage: { hue: 188, lift: 1.05, picture: "🐟", pattern: "reef" },
  length: { rounds: 5, minutes: () => 2 },
  needsReading: true,
  isInEnglish: true,
  fewestPlayers: 1,
  hasTvSeat: false,
  options: [],
  screens: lazy(async () => (await import("./screens.tsx")).screens),
};

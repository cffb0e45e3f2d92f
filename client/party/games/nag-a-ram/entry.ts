import { t } from "../../../ui/text.ts";
import { lazy } from "../../session/updates.tsx";
import type { GameEntry } from "../game.ts";

export const nagARam: GameEntry<"nag-a-ram"> = {
  name: t("game.nag-a-ram.name"),
  tagline: t("game.nag-a-ram.tagline"),
  example: ["LEMON", "MELON"],
  steps: [t("game.nag-a-ram.step1"), t("game.nag-a-ram.step2"), t("game.nag-a-ram.step3")],
  stage: { hue: 12, lift: 1.25, picture: "🐏", pattern: "barn" },
  length: { rounds: 5, minutes: () => 0.9 },
  needsReading: true,
  isInEnglish: true,
  fewestPlayers: 1,
  hasTvSeat: true,
  options: [],
  screens: lazy(async () => (await import("./screens.tsx")).screens),
};

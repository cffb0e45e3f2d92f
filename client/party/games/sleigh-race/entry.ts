import { theme } from "../../../themes/registry.ts";
import { t } from "../../../ui/text.ts";
import { lazy } from "../../session/updates.tsx";
import type { GameEntry } from "../game.ts";
import { scramble } from "../scramble/entry.ts";

export const sleighRace: GameEntry<"sleigh-race"> = {
  get name() {
    return theme.value.raceName;
  },
  tagline: t("game.sleigh-race.tagline"),
  example: t("game.sleigh-race.example").split(" "),
  steps: [t("game.sleigh-race.step1"), t("game.sleigh-race.step2"), t("game.sleigh-race.step3")],
  stage: {
    hue: 232,
    lift: 1.4,
    get picture() {
      return theme.value.racer;
    },
    pattern: "chequers",
  },
  length: { rounds: 5, minutes: () => 1 },
  fewestPlayers: 1,
  hasTvSeat: true,
  hasManyWords: true,
  options: scramble.options.filter(({ setting }) => ["pack", "hints", "tiles"].includes(setting)),
  screens: lazy(async () => (await import("./screens.tsx")).screens),
};

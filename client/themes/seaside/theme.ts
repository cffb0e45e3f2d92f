import { t } from "../../ui/text.ts";
import type { Theme } from "../theme.ts";

export const seaside: Theme = {
  tint: { hue: 200, lift: 1.2 },
  racer: "⛵",
  raceName: t("theme.seaside.race"),
  bonusLine: t("theme.seaside.bonusLine"),
  teams: [
    { name: t("teams.lobsters"), emblem: "🦞" },
    { name: t("teams.waves"), emblem: "🌊" },
    { name: t("teams.suns"), emblem: "☀️" },
    { name: t("teams.palms"), emblem: "🌴" },
    { name: t("teams.shells"), emblem: "🐚" },
    { name: t("teams.coconuts"), emblem: "🥥" },
  ],
  art: () => import("./art.ts"),
};

import { t } from "../../ui/text.ts";
import type { Theme } from "../theme.ts";

export const christmas: Theme = {
  tint: { hue: 163, lift: 1 },
  racer: "🛷",
  raceName: t("theme.christmas.race"),
  bonusLine: t("theme.christmas.bonusLine"),
  teams: [
    { name: t("teams.stockings"), emblem: "🧦" },
    { name: t("teams.snowflakes"), emblem: "❄️" },
    { name: t("teams.bells"), emblem: "🔔" },
    { name: t("teams.pines"), emblem: "🌲" },
    { name: t("teams.parcels"), emblem: "🎁" },
    { name: t("teams.clementines"), emblem: "🍊" },
  ],
  art: () => import("./art.ts"),
};

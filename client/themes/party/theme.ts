import { t } from "../../ui/text.ts";
import type { Theme } from "../theme.ts";

export const party: Theme = {
  tint: { hue: 250, lift: 1.6 },
  racer: "🚀",
  raceName: t("theme.party.race"),
  bonusLine: t("theme.party.bonusLine"),
  teams: [
    { name: t("teams.balloons"), emblem: "🎈" },
    { name: t("teams.kites"), emblem: "🪁" },
    { name: t("teams.crowns"), emblem: "👑" },
    { name: t("teams.melons"), emblem: "🍉" },
    { name: t("teams.lollipops"), emblem: "🍭" },
    { name: t("teams.trumpets"), emblem: "🎺" },
  ],
  art: () => import("./art.ts"),
};

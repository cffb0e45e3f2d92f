import { t } from "../../ui/text.ts";
import type { Theme } from "../theme.ts";

export const spooky: Theme = {
  tint: { hue: 280, lift: 1.1 },
  racer: "🧹",
  raceName: t("theme.spooky.race"),
  bonusLine: t("theme.spooky.bonusLine"),
  teams: [
    { name: t("teams.toadstools"), emblem: "🍄" },
    { name: t("teams.ghosts"), emblem: "👻" },
    { name: t("teams.moons"), emblem: "🌙" },
    { name: t("teams.potions"), emblem: "🧪" },
    { name: t("teams.bats"), emblem: "🦇" },
    { name: t("teams.pumpkins"), emblem: "🎃" },
  ],
  art: () => import("./art.ts"),
};

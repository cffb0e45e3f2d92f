import { t } from "../../ui/text.ts";
import type { Theme } from "../theme.ts";

export const lesson: Theme = {
  tint: { hue: 218, lift: 1.2 },
  racer: "🏎️",
  raceName: t("theme.lesson.race"),
  bonusLine: t("theme.lesson.bonusLine"),
  teams: [
    { name: t("teams.apples"), emblem: "🍎" },
    { name: t("teams.diamonds"), emblem: "💎" },
    { name: t("teams.lemons"), emblem: "🍋" },
    { name: t("teams.pears"), emblem: "🍐" },
    { name: t("teams.grapes"), emblem: "🍇" },
    { name: t("teams.carrots"), emblem: "🥕" },
  ],
  art: () => import("./art.ts"),
};

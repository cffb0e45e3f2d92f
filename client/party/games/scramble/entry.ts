import { SHIPPED_PACKS } from "../../../../src/protocol/pack.ts";
import { t } from "../../../ui/text.ts";
import { lazy } from "../../session/updates.tsx";
import type { GameEntry } from "../game.ts";

export const scramble: GameEntry<"word-scramble"> = {
  name: t("game.word-scramble.name"),
  tagline: t("game.word-scramble.tagline"),
  example: t("game.word-scramble.example").split(" "),
  steps: [t("game.word-scramble.step1"), t("game.word-scramble.step2"), t("game.word-scramble.step3")],
  stage: { hue: 215, lift: 1.5, picture: "🧩", pattern: "blocks" },
  length: { rounds: 5, minutes: () => 0.8 },
  fewestPlayers: 1,
  hasTvSeat: true,
  options: [
    {
      setting: "pack",
      label: t("option.pack"),
      choices: ({ customPackSize }) => [
        ["theme", t("option.packOfTheme")],
        ...(customPackSize > 0 ? [...SHIPPED_PACKS, "custom" as const] : SHIPPED_PACKS).map(
          (pack): [typeof pack, string] => [pack, t(`pack.${pack}.name`)],
        ),
      ],
    },
    { setting: "hints", label: t("option.hints"), detail: t("option.hintsDetail") },
    { setting: "keepFirstLetter", label: t("option.firstLetter"), detail: t("option.firstLetterDetail") },
    { setting: "tiles", label: t("option.tiles"), detail: t("option.tilesDetail"), folded: true },
    { setting: "growingHints", label: t("option.growingHints"), detail: t("option.growingHintsDetail"), folded: true },
    {
      setting: "speedBonus",
      label: t("option.speedBonus"),
      detail: t("option.speedBonusDetail"),
      applies: ({ roundSeconds }) => roundSeconds !== null,
      folded: true,
    },
    { setting: "closeEnough", label: t("option.closeEnough"), detail: t("option.closeEnoughDetail"), folded: true },
    {
      setting: "spellingList",
      label: t("option.spellingList"),
      detail: t("option.spellingListDetail"),

      folded: true,
    },
    {
      setting: "hostPlays",
      label: t("option.hostPlays"),
      detail: t("option.hostPlaysDetail"),
      applies: ({ spellingList, gameType }) => spellingList && gameType !== "game-night",
      folded: true,
    },
  ],
  screens: lazy(async () => (await import("./screens.tsx")).screens),
};

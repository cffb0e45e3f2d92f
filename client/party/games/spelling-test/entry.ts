import { LIMITS } from "../../../../src/protocol/limits.ts";
import { t } from "../../../ui/text.ts";
import { lazy } from "../../session/updates.tsx";
import type { GameEntry } from "../game.ts";
import { scramble } from "../scramble/entry.ts";

export const spellingTest: GameEntry<"spelling-test"> = {
  name: t("game.spelling-test.name"),
  tagline: t("game.spelling-test.tagline"),
  example: ["🔊", t("game.spelling-test.example")],
  steps: [t("game.spelling-test.step1"), t("game.spelling-test.step2"), t("game.spelling-test.step3")],
  stage: { hue: 218, lift: 1.2, picture: "📝", pattern: "plain" },
  length: { rounds: 5, minutes: () => 0.5 },
  fewestPlayers: 1,
  hasTvSeat: false,
  hidesVerdicts: true,
  isForClass: true,
  needs: t("game.spelling-test.needs"),
  options: [
    ...scramble.options.filter(({ setting }) => setting === "pack"),
    {
      setting: "tries",
      label: t("test.triesOption"),
      choices: () =>
        Array.from({ length: LIMITS.testTries }, (_, at) => [at + 1, t("test.triesChoice", { number: at + 1 })]),
    },
    { setting: "speakWords", label: t("test.voiceOption"), detail: t("test.voiceOptionDetail") },
  ],
  screens: lazy(async () => (await import("./screens.tsx")).screens),
};

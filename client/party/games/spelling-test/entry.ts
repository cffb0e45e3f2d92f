import { LIMITS } from "../../../../src/protocol/limits.ts";
import { lazy } from "../../session/updates.tsx";
import type { GameEntry } from "../game.ts";
import { scramble } from "../scramble/entry.ts";

export const spellingTest: GameEntry<"spelling-test"> = {
  name: "Spelling test",
  tagline: "Hear it, then spell it",
  example: ["🔊", "ABC"],
  steps: [
    "Listen to the word. No letters are shown.",
    "Type it carefully. It isn’t a race.",
    "Only you and your teacher see how you did.",
  ],
  hasTvSeat: false,
  hidesVerdicts: true,
  isForClass: true,
  needs: "Spelling test needs a pupil with a phone",
  options: [
    ...scramble.options.filter(({ setting }) => setting === "pack"),
    {
      setting: "tries",
      label: "Tries",
      choices: () => Array.from({ length: LIMITS.testTries }, (_, at) => [at + 1, `${at + 1} a word`]),
    },
    { setting: "speakWords", label: "Voice", detail: "Turn it off to read the words out yourself" },
  ],
  screens: lazy(async () => (await import("./screens.tsx")).screens),
};

import type { GameChoice, GameType } from "../../../src/protocol/settings.ts";
import { ghotidleScreens } from "./ghotidle.tsx";
import { nagARamScreens } from "./nag-a-ram.tsx";
import { scrambleScreens } from "./scramble.tsx";
import type { GameScreens } from "./screens.ts";

export const GAMES: Record<GameType, GameScreens> = {
  "word-scramble": scrambleScreens,
  "nag-a-ram": nagARamScreens,
  ghotidle: ghotidleScreens,
};

export function choiceName(choice: GameChoice): string {
  return choice === "mixed" ? "Mixed" : GAMES[choice].name;
}

export function choiceTagline(choice: GameChoice): string {
  return choice === "mixed" ? "All three, in turn" : GAMES[choice].tagline;
}

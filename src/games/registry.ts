import type { GameType } from "../protocol/settings.ts";
import type { GameRules } from "./game-rules.ts";
import { ghotidle } from "./ghotidle/party.ts";
import { nagARam } from "./nag-a-ram/party.ts";
import { sayIt } from "./say-it/party.ts";
import { wordScramble } from "./scramble/party.ts";
import { sleighRace } from "./sleigh-race/party.ts";
import { spellItWrong } from "./spell-it-wrong/party.ts";
import { spellingTest } from "./spelling-test/party.ts";
import { standsFor } from "./stands-for/party.ts";

export const GAMES: Record<GameType, GameRules> = {
  "word-scramble": wordScramble,
  "nag-a-ram": nagARam,
  ghotidle,
  "sleigh-race": sleighRace,
  "spell-it-wrong": spellItWrong,
  "say-it": sayIt,
  "stands-for": standsFor,
  "spelling-test": spellingTest,
};

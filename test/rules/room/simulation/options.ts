import { pick, shuffled } from "../../../../src/games/random.ts";
import { LEVELS } from "../../../../src/protocol/levels.ts";
import { SHIPPED_PACKS } from "../../../../src/protocol/pack.ts";
import { GAME_TYPES } from "../../../../src/protocol/settings.ts";

const SWITCHES = [
  "hints",
  "keepFirstLetter",
  "standIn",
  "reactions",
  "tiles",
  "growingHints",
  "speedBonus",
  "closeEnough",
  "spellingList",
  "hostPlays",
];

/** Awkward ones: few orders, other scripts, a name that every object has, and words that the other games deal. */
const FAMILY_WORDS = [
  ...["bee", "level", "o'clock", "crème brûlée", "ёлка", "नमस्ते", "constructor", "jack-in-the-box", "zqxjkvw"],
  ...["cake", "snake", "rain", "star", "tea", "now", "was", "tire"],
];

export function anySettings(random) {
  return {
    gameType: pick([...GAME_TYPES, "word-scramble", "spelling-test", "game-night"], random),
    totalQuestions: random() < 0.02 ? 20 : pick([1, 1, 2, 3, 4], random),
    roundSeconds: pick(["auto", "auto", 5, 30, 600, null], random),
    resultsSeconds: pick([1, 8, 60, null], random),
    tier: pick([null, null, null, null, ...LEVELS], random),
    teams: pick([null, null, null, 2, 6], random),
    nightGames: shuffled(
      GAME_TYPES.filter((type) => type !== "sleigh-race" && type !== "spelling-test"),
      random,
    ).slice(pick([4, 5], random)),
    autoNight: random() < 0.1,
    pickedWordsOnly: pick(["auto", true, false], random),
    tries: pick([1, 1, 2, 5], random),
    help: random() < 0.85,
    ...(random() < 0.5 && { pack: pick(SHIPPED_PACKS, random) }),
    ...Object.fromEntries(SWITCHES.map((name) => [name, random() < 0.5])),
  };
}

export function anyShortPack(random) {
  return shuffled(FAMILY_WORDS, random)
    .slice(0, pick([1, 2, 3, 5, 9], random))
    .map((word) => ({ word, hint: pick(["", "A hint"], random), tier: pick(LEVELS, random) }));
}

import type { PartyGame } from "../party-game.ts";
import { dealScramble, SCRAMBLE_SECONDS, type ScrambleDeal, stageOf, stageTimesMs, tilesOf } from "./deal.ts";
import { judgeScramble, type ScrambleAttempt } from "./judge.ts";
import { wordSupply } from "./pools.ts";

export const scrambleParty: PartyGame<"word-scramble", ScrambleDeal, ScrambleAttempt> = {
  playsOnTv: true,
  placesAtReveal: false,
  supply: wordSupply,

  deal(table, random) {
    const deal = dealScramble(table, random);
    return deal && { deal, seconds: SCRAMBLE_SECONDS };
  },

  card: ({ deal, tier }) => ({ deck: deal.deck, key: deal.bands[tier].word }),
  judge: judgeScramble,

  panel(turn) {
    const { hint, picture } = turn.deal.bands[turn.tier];
    const { fixedCount, orders } = stageOf(turn);
    const tiles = orders[0] ?? [];
    return { scrambled: tiles.join(""), tiles, fixedCount, hint, picture };
  },

  own: (turn) => ({ shuffles: stageOf(turn).orders.slice(1) }),
  glance: (attempt) => ({ close: attempt?.close }),

  reveal(turn) {
    const { word, hint, picture } = turn.deal.bands[turn.tier];
    const solvedTiles = tilesOf(word, turn.deal.spellingList);
    return { answer: word, hint, picture, tiles: stageOf(turn).orders[0] ?? [], solvedTiles };
  },

  nextChangeMs: (turn) => stageTimesMs(turn).find((atMs) => atMs > turn.elapsedMs),
};

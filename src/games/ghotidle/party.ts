import { type GuessRow, MAX_GUESSES } from "../../protocol/ghotidle.ts";
import { isRefusal } from "../../protocol/refusal.ts";
import { baseWords } from "../../words/anagrams.ts";
import { draw } from "../deck.ts";
import type { PartyGame, Table, Turn, Verdict } from "../party-game.ts";
import { pick } from "../random.ts";
import { practiceBank } from "./bank.ts";
import type { Puzzle } from "./puzzle.ts";
import { judgeGuess, solutionOf } from "./rules.ts";

const DECK = "ghotidle";
const SECONDS = 120;

function poolFor({ tiers }: Table): readonly Puzzle[] {
  return practiceBank().filter(({ grade }) => grade === "easy" || !tiers.includes("young"));
}

function judge({ deal }: Turn<Puzzle>, answer: string, rows: GuessRow[] = []): Verdict<"ghotidle", GuessRow[]> {
  const earlier = rows.map(({ guess }) => guess);
  const judged = judgeGuess(deal, answer, earlier);
  if (isRefusal(judged)) return { outcome: "open", reason: judged.code, message: judged.message };
  // Even the solver's own device is not sent the answer before the reveal.
  const { guess, correct, solution: _, ...detail } = judged;
  if (detail.homophone) {
    return { outcome: "open", reason: "homophone", message: "Sounds right! Now the other spelling.", detail };
  }
  if (detail.repeat)
    return { outcome: "open", reason: "wrong", message: "You’ve tried that one.", detail, isRepeat: true };
  const attempt = [...rows, { ...detail, correct, guess: correct ? "" : guess }];
  if (correct) return { outcome: "solved", rankKey: attempt.length, multiplier: 1, bonus: 0, attempt, detail };
  const left = MAX_GUESSES - attempt.length;
  const message = left > 0 ? `Not that one. ${left} to go.` : "That was your last guess.";
  return { outcome: left > 0 ? "open" : "finished", reason: "wrong", message, attempt, detail };
}

/** The deal is the whole puzzle, so a release that corrects the bank can't change a round in play. */
export const ghotidleParty: PartyGame<"ghotidle", Puzzle, GuessRow[]> = {
  playsOnTv: false,
  placesAtReveal: true,
  supply: (table) => new Set(poolFor(table).map(({ answer }) => answer)).size,

  deal(table, random) {
    const puzzle = draw({ deck: DECK, items: poolFor(table), keyOf: ({ answer }) => answer }, table.memory, random);
    return puzzle && { deal: puzzle, seconds: SECONDS };
  },

  card: ({ deal }) => ({ deck: DECK, key: deal.answer }),
  judge,
  panel: ({ deal }) => ({ phonetic: deal.phonetic, length: deal.answer.length, hint: null }),

  own({ deal, tier }, rows = []) {
    if (tier !== "young") return { rows, hint: null };
    return { rows, hint: deal.clue ?? null, picture: deal.picture, firstLetter: deal.answer.charAt(0).toUpperCase() };
  },

  glance: (rows = []) => ({ rows: rows.map(({ letters }) => letters) }),
  reveal: ({ deal }) => ({ answer: deal.answer, phonetic: deal.phonetic, solution: solutionOf(deal) }),

  decoys: ({ deal }, random) =>
    Array.from({ length: pick([2, 3], random) }, () => pick(baseWords(deal.answer.length), random)),
};

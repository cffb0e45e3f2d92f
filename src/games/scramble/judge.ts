import { isWord } from "../../words/dictionary.ts";
import { answerKey, haveSameLetters, lettersOf, spellingKey } from "../../words/letters.ts";
import type { Turn, Verdict } from "../party-game.ts";
import { type ScrambleDeal, stagesSoFar } from "./deal.ts";

const MAX_SPEED_BONUS = 10;
const CLOSE_POINTS = 5;
const CLOSE_MIN_LETTERS = 7;

export interface ScrambleAttempt {
  close: true;
}

/** One letter added, dropped or changed, or two neighbours swapped. */
export function isOneSlipFrom(given: string, wanted: string): boolean {
  const [one, other] = [[...given], [...wanted]];
  while (one.length > 0 && one[0] === other[0]) {
    one.shift();
    other.shift();
  }
  while (one.length > 0 && one.at(-1) === other.at(-1)) {
    one.pop();
    other.pop();
  }
  const longest = Math.max(one.length, other.length);
  return longest === 1 || (longest === 2 && one[0] === other[1] && one[1] === other[0]);
}

function speedBonus({ deal, elapsedMs, durationMs }: Turn<ScrambleDeal>): number {
  if (!deal.speedBonus || durationMs === null) return 0;
  return Math.round(MAX_SPEED_BONUS * Math.max(0, 1 - elapsedMs / durationMs));
}

export function judgeScramble(
  turn: Turn<ScrambleDeal>,
  answer: string,
  attempt: ScrambleAttempt | undefined,
): Verdict<"word-scramble", ScrambleAttempt> {
  const { deal } = turn;
  const { word, hint } = deal.bands[turn.tier];
  const keyOf = deal.spellingList ? spellingKey : answerKey;
  const [given, wanted] = [keyOf(answer), keyOf(word)];
  const isAsShown = stagesSoFar(turn).some(({ orders }) => keyOf(orders[0]?.join("") ?? "") === given);
  const isOtherWord = haveSameLetters(given, wanted) && isWord(given.toLowerCase());

  if (given === wanted || (isOtherWord && hint === null && !deal.spellingList && !isAsShown)) {
    return { outcome: "solved", rankKey: 0, multiplier: 1, bonus: speedBonus(turn) };
  }
  const isClose =
    deal.closeEnough && !isAsShown && lettersOf(word).length >= CLOSE_MIN_LETTERS && isOneSlipFrom(given, wanted);
  if (isClose) {
    const message = `So close! That earns ${CLOSE_POINTS} points. Get it exactly for a place.`;
    return { outcome: "open", reason: "close", message, bonus: CLOSE_POINTS, attempt: attempt ?? { close: true } };
  }
  if (isOtherWord) return { outcome: "open", reason: "other-word", message: "That’s a real word, but not this one!" };
  return { outcome: "open", reason: "wrong", message: "Not quite. Try again!" };
}

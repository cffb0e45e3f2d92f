import { GUESS_LETTERS } from "../../../src/protocol/ghotidle.ts";
import type { GuessReply, RecordedGame } from "../../../src/protocol/profile.ts";
import { ApiError, messageOf } from "../../net/api.ts";

/** What the game says about the latest guess, where the board doesn't. */
export interface Remark {
  text: string;
  tone: "plain" | "good" | "refused";
}

export const TOO_SHORT: Remark = { text: `A guess needs at least ${GUESS_LETTERS.min} letters.`, tone: "refused" };
export const TOO_LONG: Remark = { text: `A guess has at most ${GUESS_LETTERS.max} letters.`, tone: "plain" };
export const OFFLINE: Remark = { text: "No connection. Your guess is kept, and we’ll keep trying.", tone: "plain" };

/** A guess sent again after a lost reply is a repeat to the server, but not to the player. */
export function remarkOn({ guess, homophone }: GuessReply, before: RecordedGame): Remark | null {
  if (homophone) return { text: "Sounds right! Now the other spelling.", tone: "good" };
  if (!before.rows.some((row) => row.guess === guess)) return null;
  return { text: `You’ve already tried ${guess.toUpperCase()}. That one was free.`, tone: "plain" };
}

export function remarkOnRefusal(error: unknown, guess: string): Remark {
  const isNonWord = error instanceof ApiError && error.code === "not-a-word";
  return { text: isNonWord ? `${guess.toUpperCase()} isn’t in our word list.` : messageOf(error), tone: "refused" };
}

import { expect } from "vitest";
import { shippedPuzzle } from "../../src/games/ghotidle/bank.ts";
import { judgeGuess } from "../../src/games/ghotidle/rules.ts";
import { hashSecret, newSecret } from "../../src/secrets.ts";
import { familiarAnagrams } from "../../src/words/anagrams.ts";
import { isWord } from "../../src/words/dictionary.ts";
import type { TestServer } from "./server.ts";

export type SoloPlayer = ReturnType<typeof soloPlayer>;

export const NOTHING_STORED = { kv: {}, schema: [], tables: {} };

/** The base word's own letters, in an order that is no word. */
export function nonWordFrom(base: string): string {
  const turns = [...base].map((_, at) => base.slice(at) + base.slice(0, at));
  const orders = [...turns, ...turns.map((turn) => [...turn].reverse().join(""))];
  const order = orders.find((each) => !isWord(each));
  if (!order) throw new Error(`Every order of ${base} is a word`);
  return order;
}

/** Seven real words that each cost a turn against this puzzle. */
export function missesFor(puzzleId: number): string[] {
  const words = ["umbrella", "kangaroo", "elephant", "dinosaur", "calendar", "hospital", "envelope", "vinegar"];
  return words.filter((word) => !judgeGuess(shippedPuzzle(puzzleId), word, []).correct).slice(0, 7);
}

/** A device with a profile token, playing through the public routes. */
export function soloPlayer(server: Pick<TestServer, "api"> & Partial<TestServer>, token = newSecret()) {
  const send = (method: string, path: string, body?: unknown) => server.api(method, `/api${path}`, { token, body });

  async function ok(method: string, path: string, body?: unknown) {
    const reply = await send(method, path, body);
    expect(reply.status, JSON.stringify(reply.body)).toBeLessThan(300);
    return reply.body;
  }

  async function playWord(length: unknown, answerFor: (base: string) => string) {
    const { puzzle } = await ok("POST", "/nag-a-ram/next", { length });
    return ok("POST", "/nag-a-ram/answer", { puzzleId: puzzle.id, answer: answerFor(puzzle.base) });
  }

  async function daily(date: string) {
    const { id } = await ok("GET", `/word/daily?date=${date}`);
    const guess = (word: string) => ok("POST", "/validate", { wordId: id, guess: word, date });
    const { answer } = shippedPuzzle(id);
    const misses = missesFor(id);
    async function miss(times: number) {
      for (const word of misses.slice(0, times)) await guess(word);
    }
    return { id, answer, misses, guess, miss };
  }

  return {
    token,
    object: server.object?.("PROFILES", hashSecret(token)),
    send,
    ok,
    get: (path: string) => ok("GET", path),
    /** The status and code of a refusal, such as "409 cooldown". */
    async refusalOf(method: string, path: string, body?: unknown) {
      const reply = await send(method, path, body);
      return `${reply.status} ${reply.body.error?.code}`;
    },
    register: (name: string) => ok("POST", "/user/register", { name }),
    solveWord: (length?: unknown) => playWord(length, (base) => familiarAnagrams(base)[0]),
    failWord: () => playWord(8, nonWordFrom),
    daily,
    async winDaily(date: string, guesses = 1) {
      const game = await daily(date);
      await game.miss(guesses - 1);
      return game.guess(game.answer);
    },
  };
}

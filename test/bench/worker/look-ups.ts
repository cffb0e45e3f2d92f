import { baseWords } from "../../../src/words/anagrams.ts";
import accepted from "../../../src/words/data/accept.txt";
import { definitionOf } from "../../../src/words/definitions.ts";
import { isWord } from "../../../src/words/dictionary.ts";
import { checkName } from "../../../src/words/names.ts";
import { showsRude } from "../../../src/words/safety.ts";

const WARM_CALLS = 20_000;

let wordSet: Set<string> | undefined;

const CALLS: Record<string, () => unknown> = {
  isWord: () => isWord("triangle"),
  baseWords: () => baseWords(5),
  definitionOf: () => definitionOf("tiger"),
  showsRude: () => showsRude("DAERBREGNEG"),
  checkName: () => checkName("Grandma Zoë"),
  "baseline: a Set of the words"() {
    wordSet ??= new Set(accepted.split("\n"));
    return wordSet.has("triangle");
  },
};

export type Timings = Record<string, { firstMs: number; warmMicroseconds: number }>;

function millisecondsFor(call: () => unknown, times: number): number {
  const startedAt = performance.now();
  for (let count = 0; count < times; count++) call();
  return performance.now() - startedAt;
}

/** Local workerd's clock runs during an event, in whole milliseconds. Cloudflare's stands still. */
export default {
  fetch(): Response {
    const firstCalls = Object.entries(CALLS).map(([name, call]) => ({ name, call, firstMs: millisecondsFor(call, 1) }));
    const timings: Timings = {};
    for (const { name, call, firstMs } of firstCalls) {
      timings[name] = { firstMs, warmMicroseconds: (millisecondsFor(call, WARM_CALLS) * 1000) / WARM_CALLS };
    }
    return Response.json(timings);
  },
};

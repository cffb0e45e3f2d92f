import * as fc from "fast-check";
import { expect, test } from "vitest";
import { lookUp } from "../../src/words/sorted-list.ts";

const key = fc.stringMatching(/^[abc]{1,4}$/);
const value = fc.stringMatching(/^[a-z \t]{0,12}$/);

test("bisecting a sorted list finds what a map would, with or without a closing line break", async () => {
  await fc.assert(
    fc.property(fc.dictionary(key, value), key, fc.constantFrom("", "\n"), (entries, absentOrNot, ending) => {
      const keys = Object.keys(entries).sort();
      const text = keys.map((each) => (entries[each] ? `${each}\t${entries[each]}` : each)).join("\n") + ending;
      for (const wanted of [...keys, absentOrNot]) expect(lookUp(text, wanted)).toBe(entries[wanted]);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test.each(["", "\n", "\t", "ant\nbee", "bee\tbuzz", "buzz", "be", "BEE"])("%j is not a key", (text) => {
  expect(lookUp("ant\nbee\tbuzz\ncat\n", text)).toBeUndefined();
});

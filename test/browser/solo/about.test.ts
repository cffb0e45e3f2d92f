import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { CLIENT_OUT, fromRoot } from "../../../scripts/paths.ts";
import { baseWords } from "../../../src/words/anagrams.ts";
import { see, snapBothThemes, useSolo } from "./players.ts";

const { devices } = useSolo();

function filesIn(folder: string, ending: RegExp) {
  const names = readdirSync(folder, { recursive: true }).filter((name) => ending.test(name));
  return names.map((name) => readFileSync(join(folder, name), "utf8"));
}

test("About says what is stored, and shows every licence in full", async () => {
  const page = await devices.phone("/about");
  await see(page, "erased 400 days after its last use");
  await see(page, "model-labelled");
  await snapBothThemes(page, "about");
  await page.locator("summary").evaluateAll((summaries) => summaries.map((summary) => summary.click()));
  const licences = filesIn(fromRoot("licenses"), /\.txt$/);
  expect(licences.length).toBeGreaterThan(5);
  await expect.poll(async () => (await page.locator("pre").allTextContents()).sort()).toEqual(licences.sort());
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(page.viewportSize().width);
});

test("no word list reaches the browser", () => {
  const sent = new Set(
    filesIn(CLIENT_OUT, /\.(js|html|json|txt)$/)
      .join()
      .toLowerCase()
      .match(/[a-z]+/g),
  );
  expect(sent).toContain("palindrome");
  // Some are bound to turn up in the pages' own sentences and code. Any list would bring nearly all.
  const pool = [6, 7, 8, 9].flatMap(baseWords);
  expect(pool.filter((word) => sent.has(word)).length).toBeLessThan(pool.length / 3);
});

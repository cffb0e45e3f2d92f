import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { CLIENT_OUT } from "../../../scripts/paths.ts";
import { dailyBank, practiceBank } from "../../../src/games/ghotidle/bank.ts";
import { snap } from "../../support/browser.ts";
import { guess, MISSES, storageOf, TODAY, useGhotidle } from "./player.ts";

const { visit, daily, winDaily, server } = useGhotidle();

test("no script holds a puzzle", () => {
  const files = readdirSync(CLIENT_OUT, { recursive: true }).filter((file) => /\.(js|html)$/.test(file));
  const scripts = files.map((file) => readFileSync(join(CLIENT_OUT, file), "utf8"));
  const puzzles = [...dailyBank(), ...practiceBank()];
  expect(scripts.join()).toContain("GHOTI");
  for (const script of scripts) {
    const words = new Set(script.match(/[A-Za-z]+/g));
    const holdsPair = ({ phonetic, answer }) => words.has(phonetic) && words.has(answer);
    expect(puzzles.filter(holdsPair)).toEqual([]);
    // Everyday words turn up in any script, but only a list of answers would hold most of them.
    expect(puzzles.filter(({ answer }) => words.has(answer)).length).toBeLessThan(puzzles.length / 5);
  }
});

test("no reply and no markup holds the answer until the last guess", async () => {
  const { answer } = await daily();
  const page = await visit();
  const replies = [];
  page.on("response", (reply) => reply.url().includes("/api/") && replies.push(reply.text()));
  const heard = async () => (await Promise.all(replies)).join();
  await page.goto("/ghotidle");
  for (const miss of MISSES.slice(0, 4)) await guess(page, miss);
  await heard();
  await page.reload();
  await guess(page, MISSES[4]);
  const spoiler = new RegExp(`\\b${answer}\\b`, "i");
  expect(await heard()).not.toMatch(spoiler);
  expect(await page.locator("body").ariaSnapshot()).not.toMatch(spoiler);
  await guess(page, MISSES[5]);
  expect(await heard()).toMatch(spoiler);
});

const GRID = /^Ghotidle No\. 100 2\/6\n[🟩🟨⬜]{11}( ♪+)?\n🟩+\nhttp:\/\/[\w.:]+\/ghotidle$/u;

async function share(token: string, options = {}, prepare = () => {}) {
  await winDaily(token, TODAY, 1);
  const page = await visit(undefined, { storage: storageOf(token), ...options });
  await page.addInitScript(prepare);
  await page.goto("/ghotidle");
  await page.getByRole("button", { name: "Share" }).tap();
  return page;
}

test("sharing copies a grid with no letters in it", async () => {
  const options = { baseURL: server().url, permissions: ["clipboard-read", "clipboard-write"] };
  const page = await share("shares-with-a-clipboard", options);
  await page.getByRole("button", { name: "Copied" }).waitFor();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(GRID);
});

test("when the clipboard refuses, the grid is shown to select, and nothing says copied", async () => {
  const page = await share("shares-and-is-refused-it", { baseURL: server().url }, () => {
    navigator.clipboard.writeText = () => Promise.reject(new DOMException("Denied", "NotAllowedError"));
  });
  expect(await page.getByRole("textbox").inputValue()).toMatch(GRID);
  expect(await page.locator("body").textContent()).not.toMatch(/copied/i);
  await snap(page, "ghotidle-share-refused");
});

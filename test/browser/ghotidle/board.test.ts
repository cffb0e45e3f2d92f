import { expect, test } from "vitest";
import { dailyBank } from "../../../src/games/ghotidle/bank.ts";
import { snap } from "../../support/browser.ts";
import { draftOf, guess, judgedRows, key, openPanel, useGhotidle } from "./player.ts";

const { visit, daily, server } = useGhotidle();
const GHOTI = "/ghotidle?puzzle=1";

test("fluff against fish colours only the first f, and the F key stays green", async () => {
  const page = await visit(GHOTI);
  await guess(page, "fluff");
  const colors = await page.$$eval(".judged .tile", (tiles) =>
    tiles.map((tile) => tile.className.match(/clue-(\w+)/)[1]),
  );
  expect(colors).toEqual(["green", "gray", "gray", "gray", "gray"]);
  await guess(page, "off");
  expect(await key(page, "f").locator(".clue-green").count()).toBe(1);
  expect(await key(page, "f").getAttribute("aria-label")).toBe("F, in the right place");
});

test("a bracket sits under the letters that make the shared sound, and the row is announced", async () => {
  const page = await visit(GHOTI, { reducedMotion: "reduce" });
  await guess(page, "nation");
  await page
    .locator("[aria-live]")
    .getByText(/^Guess 1 of 6\. nation, too long\..* I elsewhere in the word.* T I says sh\.$/)
    .waitFor();
  const bracket = await page.locator(".judged .sound-bracket").boundingBox();
  const tiles = await Promise.all((await page.locator(".judged .tile").all()).map((tile) => tile.boundingBox()));
  const isOver = ({ x, width }) => x + width > bracket.x && x < bracket.x + bracket.width;
  expect(tiles.map(isOver)).toEqual([false, false, true, true, false, false]);
});

test("E tapped twice within 150 ms gives EE, and no zoom", async () => {
  const page = await visit("/ghotidle");
  const { x, y, width, height } = await key(page, "e").boundingBox();
  const touch = await page.context().newCDPSession(page);
  const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
  const start = Date.now() / 1000;
  for (const [index, type] of ["touchStart", "touchEnd", "touchStart", "touchEnd"].entries()) {
    const points = type === "touchStart" ? touchPoints : [];
    await touch.send("Input.dispatchTouchEvent", { type, touchPoints: points, timestamp: start + index * 0.045 });
  }
  await expect.poll(() => draftOf(page)).toBe("Your guess: E E");
  expect(await page.evaluate(() => visualViewport.scale)).toBe(1);
  // Safari zooms on a double tap unless this is set, and Chromium can't show that.
  expect(await key(page, "e").evaluate((button) => getComputedStyle(button).touchAction)).toBe("manipulation");
});

const longest = dailyBank().reduce((a, b) => (b.phonetic.length > a.phonetic.length ? b : a));

test.each([
  ["the longest odd word", 320, 568],
  ["the longest odd word", 568, 320],
  ["the tutorial", 320, 568],
  ["the tutorial", 568, 320],
])("%s, a 12-letter guess and the keyboard fit %i×%i with nothing overlapping", async (game, width, height) => {
  const path = game === "the tutorial" ? GHOTI : `/ghotidle?puzzle=${longest.id}`;
  const page = await visit(path, { viewport: { width, height }, now: "2028-06-01T12:00Z", reducedMotion: "reduce" });
  for (const word of ["butterscotch", "axe", "zloties", "phone"]) await guess(page, word);
  await page.keyboard.type("thunderstorms");
  await page.keyboard.press("Backspace");
  await page.keyboard.type("m");
  expect(await draftOf(page)).toBe("Your guess: T H U N D E R S T O R M");
  await page.evaluate(() => Promise.allSettled(document.getAnimations().map((animation) => animation.finished)));

  const parts = ".odd-word, .table-talk, .guess-tiles, .length-mark > span, .key, .page-header > *";
  const boxes = await page.$$eval(parts, (all) => all.map((part) => part.getBoundingClientRect().toJSON()));
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  expect(boxes.filter((box) => box.left < 0 || box.top < 0 || box.right > width || box.bottom > height)).toEqual([]);
  expect(boxes.filter((box) => boxes.some((other) => other !== box && overlap(box, other)))).toEqual([]);
  expect((await key(page, "q").boundingBox()).height).toBeGreaterThanOrEqual(48);
});

test("a word with no known pronunciation gets colours and a note", async () => {
  const page = await visit("/ghotidle", { colorScheme: "dark" });
  const { body } = await server().api("POST", "/api/validate", { body: { wordId: 1, guess: "zloties" } });
  expect(body.soundKnown).toBe(false);
  for (const word of ["station", "butterscotch", "zloties", "mice"]) await guess(page, word);
  expect(await page.getByText("no sound clue", { exact: true }).count()).toBe(1);
  expect(await judgedRows(page).nth(2).locator(".marked").count()).toBe(7);
  await page.keyboard.type("sh");
  await snap(page, "ghotidle-playing", { fullPage: false });
});

test("colour-blind mode repaints the tiles and the shared grid, and is remembered", async () => {
  const { answer } = await daily();
  const page = await visit("/ghotidle");
  await guess(page, answer);
  await page.getByText("solved in 1").waitFor();
  const paint = () =>
    page
      .locator(".judged .clue-green")
      .first()
      .evaluate((tile) => getComputedStyle(tile).backgroundColor);
  const green = await paint();
  await (await openPanel(page, "More puzzles")).getByRole("switch", { name: "Colour-blind mode" }).tap();
  await page.reload();
  expect(await paint()).not.toBe(green);
  await page.getByRole("button", { name: "Share" }).tap();
  expect(await page.getByRole("textbox").inputValue()).toContain("🟦".repeat(answer.length));
  await snap(page, "ghotidle-color-blind");
});

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { CLIENT_OUT } from "../../../scripts/paths.ts";
import { dailyBank, practiceBank } from "../../../src/games/ghotidle/bank.ts";
import { snap } from "../../support/browser.ts";
import { createRoom } from "../../support/room-client.ts";
import { joinAs } from "../party/players.ts";
import { draftOf, guess, judgedRows, key, MISSES, openPanel, storageOf, TODAY, useGhotidle } from "./player.ts";

const { visit, daily, server, winDaily } = useGhotidle();
const GHOTI = "/ghotidle?puzzle=1";

test("a row has its colours, a bracket under each shared sound and an announcement, and a green key stays green", async () => {
  const page = await visit(GHOTI);
  await guess(page, "fluff");
  const colors = await judgedRows(page)
    .locator(".tile")
    .evaluateAll((tiles) => tiles.map((tile) => tile.dataset.state));
  expect(colors).toEqual(["green", "gray", "gray", "gray", "gray"]);
  await guess(page, "off");
  expect(await key(page, "f").locator(".tile").getAttribute("data-state")).toBe("green");
  expect(await key(page, "f").getAttribute("aria-label")).toBe("F, in the right place");

  await guess(page, "nation");
  await page
    .locator("[aria-live]")
    .getByText(/^Guess 3 of 6\. nation, too long\..* I elsewhere in the word.* T I says sh\.$/)
    .waitFor();
  const bracket = await judgedRows(page).last().getByText("sh", { exact: true }).locator("..").boundingBox();
  const tiles = await Promise.all(
    (await judgedRows(page).last().locator(".tile").all()).map((tile) => tile.boundingBox()),
  );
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

test.each(["the longest odd word", "the tutorial"])(
  "%s, a 12-letter guess and the keyboard fit the smallest phone, either way up",
  async (game) => {
    const path = game === "the tutorial" ? GHOTI : `/ghotidle?puzzle=${longest.id}`;
    const page = await visit(path, { now: "2028-06-01T12:00Z" });
    for (const word of ["butterscotch", "axe", "zloties", "phone"]) await guess(page, word);
    await page.keyboard.type("thunderstorms");
    await page.keyboard.press("Backspace");
    await page.keyboard.type("m");
    expect(await draftOf(page)).toBe("Your guess: T H U N D E R S T O R M");
    await page.evaluate(() => Promise.allSettled(document.getAnimations().map((animation) => animation.finished)));

    for (const [width, height] of [
      [320, 568],
      [568, 320],
    ]) {
      await page.setViewportSize({ width, height });
      await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
      const parts = "main .word, main [role=status], [role=img]:not(.word) > span, main fieldset button, header > *";
      const boxes = await page.$$eval(parts, (all) => all.map((part) => part.getBoundingClientRect().toJSON()));
      const overlap = (a, b) =>
        Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
        Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
      expect(boxes.filter((box) => box.left < 0 || box.top < 0 || box.right > width || box.bottom > height)).toEqual(
        [],
      );
      expect(boxes.filter((box) => boxes.some((other) => other !== box && overlap(box, other)))).toEqual([]);
      expect((await key(page, "q").boundingBox()).height).toBeGreaterThanOrEqual(48);
    }
  },
);

test("a word with no known pronunciation gets colours and a note", async () => {
  const page = await visit("/ghotidle", { colorScheme: "dark", reducedMotion: "no-preference" });
  const { body } = await server().api("POST", "/api/validate", { body: { wordId: 1, guess: "zloties" } });
  expect(body.soundKnown).toBe(false);
  for (const word of ["station", "butterscotch", "zloties", "mice"]) await guess(page, word);
  expect(await page.getByText("no sound clue", { exact: true }).count()).toBe(1);
  expect(await judgedRows(page).nth(2).locator(".tile[data-state]").count()).toBe(7);
  await page.keyboard.type("sh");
  await snap(page, "ghotidle-playing", { fullPage: false });
});

test("colour-blind mode repaints the tiles and the shared grid, and is remembered", async () => {
  const { answer } = await daily();
  const page = await visit("/ghotidle");
  await guess(page, answer);
  await page.getByText("solved in 1").waitFor();
  const paint = () =>
    judgedRows(page)
      .locator(".tile")
      .first()
      .evaluate((tile) => getComputedStyle(tile).backgroundColor);
  const green = await paint();
  await (await openPanel(page, "More puzzles")).getByRole("switch", { name: "Colour-blind mode" }).tap();
  await page.reload();
  expect(await paint()).not.toBe(green);
  await page.getByRole("button", { name: "Share" }).tap();
  expect(await page.getByRole("textbox").inputValue()).toContain("🟦".repeat(answer.length));
});

test("no script holds a puzzle", () => {
  const files = readdirSync(CLIENT_OUT, { recursive: true }).filter((file) => /\.(js|html)$/.test(file));
  const scripts = files.map((file) => readFileSync(join(CLIENT_OUT, file), "utf8"));
  const puzzles = [...dailyBank(), ...practiceBank()];
  expect(scripts.join()).toContain("GHOTI");
  for (const script of scripts) {
    const words = new Set(script.match(/[A-Za-z]+/g));
    const holdsPair = ({ phonetic, answer }) => words.has(phonetic) && words.has(answer);
    expect(puzzles.filter(holdsPair)).toEqual([]);
    // Everyday words turn up in any script, and most of all in the teachers' ready lists. Only a list of answers would hold most.
    expect(puzzles.filter(({ answer }) => words.has(answer)).length).toBeLessThan(puzzles.length / 2);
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

test("a Russian keyboard is told why its keys do nothing, and an accented letter types its plain one", async () => {
  const page = await visit(GHOTI, { device: "desktop" });
  await key(page, "enter").waitFor();
  const cdp = await page.context().newCDPSession(page);
  for (const key of ["ф", "é"]) await cdp.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key });
  await page.getByRole("alert").getByText("Switch it to English letters").waitFor();
  expect(await draftOf(page)).toBe("Your guess: E");
});

/** The contrast of a letter with its ground, in the pixels themselves, since forced colours are in no computed style. */
async function drawnContrast(letter) {
  const picture = await letter.screenshot();
  return letter.evaluate(
    async (_, bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
      canvas.drawImage(image, 0, 0);
      const { data } = canvas.getImageData(0, 0, image.width, image.height);
      const luminances = Array.from({ length: data.length / 4 }, (_, pixel) =>
        [0.2126, 0.7152, 0.0722].reduce(
          (sum, weight, channel) => sum + weight * (data[pixel * 4 + channel] / 255) ** 2.2,
          0.05,
        ),
      ).sort((a, b) => a - b);
      return luminances.at(-luminances.length / 10) / luminances.at(luminances.length / 10);
    },
    [...picture],
  );
}

test("tiles and keys are not translated, stay readable in forced dark mode, and sounds are named in 12 px", async () => {
  const page = await visit(GHOTI, { viewport: { width: 320, height: 568 } });
  await guess(page, "trash");
  expect(await page.$$eval(".tile, fieldset button", (all) => all.filter((each) => each.translate).length)).toBe(0);
  const sound = judgedRows(page).getByText("sh", { exact: true });
  expect(await sound.evaluate((name) => Number.parseFloat(getComputedStyle(name).fontSize))).toBeGreaterThanOrEqual(12);
  await (await page.context().newCDPSession(page)).send("Emulation.setAutoDarkModeOverride", { enabled: true });
  for (const colorScheme of ["light", "dark"] as const) {
    await page.emulateMedia({ colorScheme });
    for (const name of ["w", "r", "h"]) {
      expect
        .soft(await drawnContrast(key(page, name).locator(".tile-letter")), `${name}, ${colorScheme}`)
        .toBeGreaterThan(4.5);
    }
  }
});

test("in a room on the smallest phone, cells stay 24 px, and the row being typed stays in sight", async () => {
  const room = await createRoom(server(), { gameType: "ghotidle" });
  const page = await joinAs(await visit(`/r/${room.code}`, { viewport: { width: 320, height: 568 } }), "Mia", "Easy");
  const tv = await room.hostTv();
  tv.send({ type: "start" });
  for (const miss of MISSES.slice(0, 5)) await guess(page, miss);
  const draft = page.getByRole("img", { name: /^Your guess/ });
  expect((await draft.locator("span span").first().boundingBox()).width).toBeGreaterThanOrEqual(24);
  const isInSight = (row) => row.getBoundingClientRect().bottom <= row.parentElement.getBoundingClientRect().bottom + 1;
  await expect.poll(() => draft.evaluate(isInSight)).toBe(true);
  await snap(page, "ghotidle-room-small", { fullPage: false });
  await tv.close();
});

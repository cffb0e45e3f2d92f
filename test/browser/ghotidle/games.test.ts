import { expect, test } from "vitest";
import { formerDailies, practiceBank, shippedPuzzle } from "../../../src/games/ghotidle/bank.ts";
import { snap } from "../../support/browser.ts";
import {
  answerOn,
  draftOf,
  enter,
  guess,
  judgedRows,
  key,
  MISSES,
  oddWord,
  oddWordOf,
  openPanel,
  piecesOn,
  storageOf,
  TODAY,
  tap,
  useGhotidle,
} from "./player.ts";

const { visit, daily, server, winDaily } = useGhotidle();

test("a daily won by touch is explained, counted and saved, and stays won after a reload", async () => {
  const { answer, phonetic } = await daily();
  const page = await visit("/ghotidle");
  expect(await oddWordOf(page)).toBe(phonetic);
  await guess(page, MISSES[0]);
  await tap(page, answer);

  await page.getByText("solved in 2 of 6").waitFor();
  expect(await answerOn(page)).toBe(answer.toUpperCase());
  expect((await piecesOn(page).getByRole("img").allTextContents()).join("")).toBe(phonetic);
  await page.getByRole("img", { name: "1 win in 2" }).waitFor();
  await page.getByRole("button", { name: `Save “${answer}”` }).tap();
  await page.getByRole("button", { name: `Saved “${answer}”` }).waitFor();

  await page.reload();
  await page.getByRole("img", { name: "1 win in 2" }).waitFor();
  expect(await page.getByRole("timer").textContent()).toBe("12:00:00");
  await snap(page, "ghotidle-won");
  await (await openPanel(page, "Stats")).getByRole("img", { name: "1 win in 2" }).waitFor();
});

test("a Saturday says it is wicked, and its hint comes after three misses, survives a reload and is shared", async () => {
  const now = "2027-09-25T12:00:00Z";
  const page = await visit("/ghotidle", { now, viewport: { width: 320, height: 568 } });
  const { id, answer } = await daily(now.slice(0, 10));
  const hint = page.getByRole("button", { name: "Hint" });
  await page.getByText("September 25 · Wicked: 3 traps").waitFor();
  const boardTop = async () => (await judgedRows(page).first().boundingBox()).y;
  for (const miss of MISSES.slice(0, 2)) await guess(page, miss);
  const top = await boardTop();
  expect(await hint.count()).toBe(0);
  await guess(page, MISSES[2]);
  await page.keyboard.type("ab");
  await snap(page, "ghotidle-hint-offered", { fullPage: false });
  expect(await boardTop()).toBe(top);

  await hint.dblclick();
  const line = page.getByText(/^💡 [A-Z]+ as in [a-z]+$/);
  const shown = await line.textContent();
  const pieces = shippedPuzzle(id).components.map(
    ({ letters, example }) => `💡 ${letters.toUpperCase()} as in ${example}`,
  );
  expect(pieces).toContain(shown);
  expect(await draftOf(page)).toBe("Your guess: A B");
  await page.reload();
  expect([await line.textContent(), await hint.count(), await boardTop()]).toEqual([shown, 0, top]);
  await snap(page, "ghotidle-hint", { fullPage: false });

  await guess(page, answer);
  await page.getByText("solved in 4 of 6, with a hint").waitFor();
  await page.getByRole("button", { name: "Share" }).tap();
  expect(await page.getByRole("textbox").inputValue()).toMatch(/^Ghotidle No\. 299 4\/6 💡 with a hint\n/);
});

test("a lost practice game gives its answer, and leaves the stats alone", async () => {
  const page = await visit("/ghotidle", { colorScheme: "dark" });
  const menu = await openPanel(page, "More puzzles");
  await snap(page, "ghotidle-menu", { fullPage: false });
  await menu.getByRole("link", { name: "Practice" }).tap();
  await page.waitForURL(/puzzle=\d+/);
  await page.getByText("lettersPractice").waitFor();
  const phonetic = await oddWordOf(page);
  const { answer } = [...practiceBank(), ...formerDailies()].find((puzzle) => puzzle.phonetic === phonetic);

  await guess(page, MISSES[0]);
  await page.reload();
  expect(await oddWordOf(page)).toBe(phonetic);
  for (const miss of MISSES.slice(1)) await guess(page, miss);

  await page.getByText("out of guesses").waitFor();
  expect(await answerOn(page)).toBe(answer.toUpperCase());
  await snap(page, "ghotidle-lost");
  await (await openPanel(page, "Stats")).getByText("Finish a daily puzzle").waitFor();
  await page.keyboard.press("Escape");
  await page.getByRole("link", { name: "Play it again" }).tap();
  await key(page, "enter").waitFor();
  expect([await oddWordOf(page), await judgedRows(page).count()]).toEqual([phonetic, 0]);
});

test("a game can be played by keyboard alone, keys pressed in a dialog type nothing, and Enter after it guesses", async () => {
  const { answer } = await daily();
  const page = await visit("/ghotidle", { device: "desktop" });
  const focused = () => page.evaluate(() => document.querySelector(":focus")?.textContent);
  await key(page, "enter").waitFor();
  for (const name of ["Tab", "Tab", "Enter"]) await page.keyboard.press(name);
  await page.getByRole("dialog", { name: "How to play" }).waitFor();
  await snap(page, "ghotidle-help", { fullPage: false });
  await page.keyboard.type("abc");
  await page.keyboard.press("Escape");
  expect(await draftOf(page)).toBe("Your guess: empty");

  await page.keyboard.press("Enter");
  await page.getByText("at least 3 letters").waitFor();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  expect(await draftOf(page)).toBe("Your guess: Q");
  await guess(page, answer.toLowerCase());

  await expect.poll(focused).toContain(`spells ${answer}`);
  for (let stops = 0; stops < 3; stops++) await page.keyboard.press("Tab");
  expect(await focused()).toBe("Share");
});

test("a non-word, a repeat, a homophone and too few letters each say so, and cost nothing", async () => {
  const { id } = practiceBank().find(({ answer }) => answer === "rain");
  const page = await visit(`/ghotidle?puzzle=${id}`);
  await guess(page, "ghost");
  const remarks = {
    zzzq: "ZZZQ isn’t in our word list.",
    ghost: "You’ve already tried GHOST. That one was free.",
    reign: "Sounds right! Now the other spelling.",
    at: "A guess needs at least 3 letters.",
  };
  for (const [word, remark] of Object.entries(remarks)) {
    await enter(page, word);
    await page.getByRole("status").getByText(remark).waitFor();
  }
  await snap(page, "ghotidle-remark", { fullPage: false });
  expect(await draftOf(page)).toBe("Your guess: A T");
  await page.reload();
  await key(page, "enter").waitFor();
  expect(await judgedRows(page).count()).toBe(1);
});

test("the archive plays a past date without touching the streak", async () => {
  const { answer, phonetic } = await daily("2027-02-14");
  const page = await visit("/ghotidle");
  async function openFebruary() {
    await (await openPanel(page, "More puzzles")).getByRole("button", { name: "Archive" }).tap();
    await page.getByRole("link", { name: "March 10" }).waitFor();
    expect(await page.getByRole("link", { name: "March 11" }).count()).toBe(0);
    await page.getByRole("button", { name: "Previous month" }).tap();
  }
  await openFebruary();
  await page.getByRole("link", { name: "February 14, not played" }).tap();
  await page.getByText("No. 76 · February 14").waitFor();
  expect(await oddWordOf(page)).toBe(phonetic);
  await guess(page, answer);
  await (await openPanel(page, "Stats")).getByText("Finish a daily puzzle").waitFor();
  await page.keyboard.press("Escape");
  await openFebruary();
  await page.getByRole("link", { name: "February 14, won in 1" }).waitFor();
  await snap(page, "ghotidle-archive", { fullPage: false });
});

test("a link to no puzzle says why, and offers today’s", async () => {
  const page = await visit();
  for (const [query, route] of [
    ["?puzzle=999999", "/api/word/999999"],
    ["?date=2027-02-30", "/api/word/daily?date=2027-02-30"],
  ]) {
    await page.goto(`/ghotidle${query}`);
    const { body } = await server().api("GET", route);
    expect(await page.getByRole("alert").textContent()).toBe(body.error.message);
  }
  await snap(page, "ghotidle-no-puzzle", { fullPage: false });
  await page.getByRole("link", { name: "Today’s puzzle" }).tap();
  expect(await oddWordOf(page)).toBe((await daily()).phonetic);
});

test("the third win offers the recovery code", async () => {
  const token = "two-wins-and-then-a-third";
  for (const date of ["2027-03-01", "2027-03-02"]) await winDaily(token, date);
  const page = await visit("/ghotidle", { storage: storageOf(token) });
  await guess(page, (await daily()).answer);
  await page.getByRole("button", { name: "Show my code" }).waitFor();
});

test("a first visit teaches colours, brackets and repeated letters on GHOTI, and then gives the daily", async () => {
  const page = await visit("/ghotidle", { storage: {} });
  const tip = (text) => page.getByRole("status").getByText(text).waitFor();
  const lit = async () => (await oddWord(page).getAttribute("aria-label")).split("found:")[1].replace(/\W/g, "");
  expect(await oddWordOf(page)).toBe("GHOTI");
  await tip("Try TRASH");

  await guess(page, "trash");
  await tip("wrong place");
  expect(await lit()).toBe("TI");
  await guess(page, "phone");
  await tip("A bracket marks a shared sound");
  expect(await lit()).toBe("GHTI");
  await guess(page, "fluff");
  await tip("only one F is coloured");
  await snap(page, "ghotidle-tutorial", { fullPage: false });
  await guess(page, "fish");

  await page.getByText("f-i-sh").waitFor();
  expect(await piecesOn(page).allTextContents()).toEqual([
    "GH→ f, as in enough",
    "O→ i, as in women",
    "TI→ sh, as in nation",
  ]);
  await page.getByRole("link", { name: "Today’s puzzle" }).tap();
  expect(await oddWordOf(page)).toBe((await daily()).phonetic);

  await (await openPanel(page, "How to play")).getByRole("link", { name: "Play the tutorial" }).tap();
  await tip("Try TRASH");
  expect(await judgedRows(page).count()).toBe(0);
});

test("a skipped tutorial does not come back by itself", async () => {
  const page = await visit("/ghotidle", { storage: {} });
  await page.getByRole("button", { name: "Skip the tutorial" }).tap();
  await page.getByText("No. 100").waitFor();
  await page.reload();
  expect(await oddWordOf(page)).toBe((await daily()).phonetic);
});

test("a player who has played on another device is not taught again", async () => {
  const token = "played-on-another-device";
  await winDaily(token, TODAY);
  const page = await visit("/ghotidle", { storage: { "tinsel.profile": storageOf(token)["tinsel.profile"] } });
  await page.getByText("solved in 1 of 6").waitFor();
});

test("where localStorage throws, the tutorial and the daily still play, with a note", async () => {
  const page = await visit();
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Denied", "SecurityError");
      },
    }),
  );
  await page.goto("/ghotidle");
  await page.getByText("your progress won’t be kept").waitFor();
  await guess(page, "fish");
  await page.getByRole("link", { name: "Today’s puzzle" }).tap();
  await key(page, "enter").waitFor();
  await guess(page, (await daily()).answer);
  await page.getByRole("img", { name: "1 win in 1" }).waitFor();
});

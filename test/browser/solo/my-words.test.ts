import Papa from "papaparse";
import { expect, test } from "vitest";
import { snap } from "../../support/browser.ts";
import { button, downloaded, impatient, pressOnceSettled, see, snapBothThemes, useSolo } from "./players.ts";

const { devices, newPlayer } = useSolo();
const listed = (page) => page.getByRole("listitem").getByRole("heading").allTextContents();

async function collector() {
  const player = newPlayer();
  await player.save("melon");
  await player.save("crème brûlée", 'A "burnt" pudding; <b>sweet</b>, and French');
  await player.save("zorblat", "=HYPERLINK(A1)");
  await player.save("triangle");
  return player;
}

test("an empty list says how to fill it, and a word can be added there", async () => {
  const page = await devices.phone("/words");
  await see(page, "No words yet");
  await snap(page, "words-empty");
  await page.getByRole("searchbox").fill("r2d2");
  await button(page, "Add “r2d2”").tap();
  await page.getByRole("alert").waitFor();
  await page.getByRole("searchbox").fill("melon");
  await button(page, "Add “melon”").tap();
  await see(page, "1 word to review");
  expect(await listed(page)).toEqual(["melon"]);
  expect(await page.getByRole("searchbox").inputValue()).toBe("melon");
});

test("search finds words and definitions, whatever their case or accents, and text stays text", async () => {
  const page = await (await collector()).open("/words");
  await see(page, "<b>sweet</b>");
  expect(await listed(page)).toEqual(["triangle", "zorblat", "crème brûlée", "melon"]);
  for (const query of [" CREME ", "pudding"]) {
    await page.getByRole("searchbox").fill(query);
    expect(await listed(page)).toEqual(["crème brûlée"]);
  }
  await page.getByRole("searchbox").fill("qqq");
  await see(page, "0 words found");
});

test("a removal can be undone, with the word's place and schedule, and a failed one loses nothing", async () => {
  const player = await collector();
  await player.call("POST", "vocabulary/zorblat/review", { rating: "easy" });
  const { words } = await player.call("GET", "vocabulary");
  const page = await player.open("/words", devices.desktop);
  await page.route("**/api/vocabulary/*", (route) => route.abort(), { times: 1 });
  await button(page, "Remove “zorblat”").click();
  await see(page, "We can’t reach Tinsel");
  await button(page, "Remove “zorblat”").click();
  await button(page, "Undo removing “zorblat”").waitFor();
  expect((await player.call("GET", "vocabulary")).words).toHaveLength(3);
  await snapBothThemes(page, "words-removed");
  await page.keyboard.press("Enter");
  await button(page, "Remove “zorblat”").waitFor();
  expect((await player.call("GET", "vocabulary")).words).toEqual(words);
});

test("review hides the meaning until asked, brings a forgotten word back and schedules the rest", async () => {
  const player = newPlayer();
  await player.save("zorblat", "A friendly alien");
  await player.save("ice cream", "A cold treat");
  const page = await player.open("/words");
  await button(page, "Review").tap();
  const card = page.getByRole("dialog");
  await card.getByRole("img", { name: "Z O R B L A T" }).waitFor();
  expect(await card.textContent()).not.toContain("alien");
  await page.locator(":focus", { hasText: "Show the meaning" }).press("Enter");
  await card.getByText("A friendly alien").first().waitFor();
  await snap(page, "words-review-back", { fullPage: false });
  await button(page, "Forgot").tap();
  for (const meaning of ["A cold treat", "A friendly alien"]) {
    await button(page, "Show the meaning").tap();
    await card.getByText(meaning).first().waitFor();
    await button(page, "Easy").tap();
  }
  await see(page, "You reviewed 2 words");
  await button(page, "Done").tap();
  await see(page, "All caught up");
  const { words } = await player.call("GET", "vocabulary");
  expect(words.map(({ reviews }) => reviews)).toEqual([1, 2]);
});

test("exports keep accents, quotes and commas, and only a spreadsheet's guards against formulas", async () => {
  const page = await (await collector()).open("/words", devices.desktop);
  const cards = [
    ["zorblat", "'=HYPERLINK(A1)"],
    ["crème brûlée", 'A "burnt" pudding; <b>sweet</b>, and French'],
  ];
  const rowsOf = (text) => Papa.parse(text, { delimiter: ",", skipEmptyLines: true }).data;

  const sheet = await downloaded(page, "CSV for a spreadsheet");
  const date = expect.stringMatching(/^\d{4}-\d\d-\d\d$/);
  expect(sheet).toMatch(/^\uFEFFWord,Definition,Saved,Next review,Reviews\r\n/);
  expect(rowsOf(sheet).slice(2, 4)).toEqual(cards.map((card) => [...card, date, date, "0"]));

  const deck = await downloaded(page, "CSV for Anki");
  expect(deck).toMatch(/^#separator:Comma\r\n#html:false\r\ntriangle,/);
  expect(rowsOf(deck).slice(3, 5)).toEqual([["zorblat", "=HYPERLINK(A1)"], cards[1]]);
});

test("Enter in the search box adds a word that is new, and only finds one that is not", async () => {
  const page = await (await collector()).open("/words");
  for (const word of ["melon", "lantern", ""]) {
    await page.getByRole("searchbox").fill(word);
    await page.keyboard.press("Enter");
    if (word) await page.getByRole("heading", { name: word }).waitFor();
  }
  await see(page, "5 words");
  expect((await listed(page))[0]).toBe("lantern");
});

test("a list that fails to load says so, and can be tried again", async () => {
  const page = await (await collector()).open(undefined);
  await page.route(/\/api\/vocabulary\?after=/, (route) => route.abort(), { times: 1 });
  await page.goto("/words");
  await see(page, "We can’t reach Tinsel");
  await button(page, "Try again").tap();
  await see(page, "4 words to review");
});

test("a double tap on Show the meaning rates nothing, and a rating can be undone", async () => {
  const player = newPlayer();
  await player.save("melon");
  const before = (await player.call("GET", "vocabulary")).words;
  const page = await player.open("/words", impatient(devices.phone));
  await pressOnceSettled(button(page, "Review"));
  await pressOnceSettled(button(page, "Show the meaning"), { clickCount: 2 });
  await pressOnceSettled(button(page, "Easy"));
  await pressOnceSettled(button(page, "Undo “Easy” for melon"));
  await see(page, "1 word to go");
  expect((await player.call("GET", "vocabulary")).words).toEqual(before);
});

test("review moves on from a word that another device has removed", async () => {
  const player = await collector();
  const page = await player.open("/words");
  await button(page, "Review").tap();
  await player.call("DELETE", "vocabulary/melon");
  await button(page, "Show the meaning").tap();
  await button(page, "Good").tap();
  await see(page, "“melon” was removed on another device");
  await see(page, "3 words to go");
});

test("a word with no meaning can be given one", async () => {
  const player = newPlayer();
  await player.save("zorblat");
  const page = await player.open("/words");
  expect(await page.getByRole("searchbox").getAttribute("autocorrect")).toBe("off");
  await button(page, /^Write a meaning/).tap();
  await page.getByLabel("Its meaning").fill("A friendly alien");
  await page.keyboard.press("Enter");
  await button(page, /^A friendly alien/).waitFor();
  expect((await player.call("GET", "vocabulary")).words[0].definition).toBe("A friendly alien");
});

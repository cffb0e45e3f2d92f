import { afterAll, beforeAll, expect, test } from "vitest";
import { dailyBank } from "../../src/games/ghotidle/bank.ts";
import { snap, useDevices } from "../support/browser.ts";
import { ADMIN_KEY, bankedOn, type CatalogServer, DAY_10, draftOf, startCatalog } from "../support/catalog.ts";
import { readSample } from "../support/compat.ts";

let server: CatalogServer;
beforeAll(async () => {
  server = await startCatalog();
});
afterAll(() => server.close());
const devices = useDevices(() => server.url);

const button = (page, name) => page.getByRole("button", { name, exact: typeof name === "string" });
const press = (page, name) => button(page, name).click();
const see = (page, text) => page.locator("main").getByText(text).filter({ visible: true }).first().waitFor();

/** Opens the page as a reload finds it: with the key that the first release kept for the tab. */
async function workshop(section, colorScheme = "light") {
  const page = await devices.desktop(undefined, { colorScheme, timezoneId: "UTC" });
  await page.clock.setFixedTime(DAY_10);
  await page.addInitScript((sample) => {
    for (const [key, value] of Object.entries(sample)) sessionStorage.setItem(key, JSON.stringify(value));
  }, readSample("admin-browser-v1.json"));
  await page.goto("/admin");
  await press(page, section);
  return page;
}

test("the owner unlocks the page, adds a puzzle and plays it", async () => {
  const page = await devices.desktop("/admin", { colorScheme: "dark" });
  await page.getByLabel("Admin key").fill("not-the-key-at-all-but-long");
  await press(page, "Unlock");
  await see(page, "not this site's admin key");
  await snap(page, "admin-key");
  await page.getByLabel("Admin key").fill(ADMIN_KEY);
  await page.keyboard.press("Enter");
  await see(page, "Tutorial");
  await snap(page, "admin-puzzles");

  await press(page, "New puzzle");
  await page.getByLabel("Answer", { exact: true }).fill("shopz");
  await see(page, "isn't in the dictionary");
  await page.getByLabel("Answer", { exact: true }).fill("shops");
  await see(page, "The odd spelling is the usual one");
  expect(await button(page, "Save puzzle").isDisabled()).toBe(true);

  await page.getByRole("radio", { name: /^ti / }).check();
  await page.getByRole("radio", { name: /^pp / }).check();
  await see(page, "TIOPPS is ready to save");
  expect(await page.getByRole("row").nth(3).innerText()).toMatch(/^PP 4–5\s+p\s+\w+\s+p 4$/);
  await snap(page, "admin-editor");

  await press(page, "Try it as a player");
  await page.getByRole("textbox", { name: "Your guess" }).fill("wish");
  await page.keyboard.press("Enter");
  await page.getByRole("img", { name: /Sounds found: T I/ }).waitFor();
  await snap(page, "admin-trial", { fullPage: false });
  await page.keyboard.press("Escape");

  await press(page, "Save puzzle");
  await page.getByRole("link", { name: "Play it" }).waitFor();
  await snap(page, "admin-saved", { fullPage: false });
  await page.getByRole("link", { name: "Play it" }).click();
  await page.waitForURL("**/ghotidle?puzzle=*");
  await page.getByRole("img", { name: "Odd spelling: T I O P P S" }).waitFor();
  await page.keyboard.type("shops\n");
  await page.getByRole("img", { name: /The answer is shops/ }).waitFor();
});

test("a puzzle is found, edited and deleted, and a failed save loses nothing", async () => {
  const { id } = await server.add(draftOf("boats"));
  const page = await workshop("Puzzles");
  await page.getByLabel("Search").fill("boats");
  await press(page, /boats/);
  await press(page, "Edit");
  await press(page, "Hard");
  await page.route(`**/puzzles/${id}`, (route) => route.abort(), { times: 1 });
  await press(page, "Save puzzle");
  await see(page, "can’t reach Tinsel");
  await press(page, "Save puzzle");
  await see(page, "Saved!");
  expect((await server.admin("GET", `/puzzles/${id}`)).body.grade).toBe("hard");

  await press(page, "Delete");
  await press(page, "Delete");
  await see(page, "Nothing matches");
  expect((await server.admin("GET", `/puzzles/${id}`)).status).toBe(404);
});

test("the owner schedules a puzzle without seeing the coming built-in ones", async () => {
  const { id, phonetic } = await server.add(draftOf("gifts"));
  const page = await workshop("Calendar");
  await press(page, /Friday 25 December/);
  await page.getByLabel("Put one of yours in its place").selectOption(String(id));
  await snap(page, "admin-day", { fullPage: false });
  await press(page, "Schedule");
  await button(page, new RegExp(`25 December.*${phonetic}`)).waitFor();
  await snap(page, "admin-calendar");
  expect((await server.admin("GET", `/puzzles/${id}`)).body.date).toBe("2026-12-25");

  const shown = await page.locator("main").innerText();
  expect(shown).toContain(bankedOn(9).phonetic);
  for (const day of [10, 20]) expect(shown).not.toContain(bankedOn(day).phonetic);
  await page.getByLabel(/Show coming dailies/).check();
  await see(page, bankedOn(20).phonetic);

  await press(page, /Friday 25 December/);
  await press(page, "Take it off this day");
  await see(page, bankedOn(25).phonetic);
  await press(page, "Next month");
  await press(page, /Friday 1 January/);
  await press(page, "Write a puzzle for this day");
  expect(await page.getByLabel("Date (none for practice)").inputValue()).toBe("2027-01-01");

  await page.getByLabel("Answer", { exact: true }).fill("shops");
  await page.getByRole("radio", { name: /^ci / }).check();
  await page.getByLabel("Date (none for practice)").press("Backspace");
  await press(page, "Save puzzle");
  // A half-typed date is sent back to its author, not saved as a practice puzzle.
  await page.locator("[type=date]:focus").waitFor();
  await page.getByLabel("Date (none for practice)").fill("2027-01-02");
  await press(page, "Save puzzle");
  await see(page, "It stays a secret");
  expect(await page.getByRole("link", { name: "Play it" }).count()).toBe(0);
});

test("a pattern is added while writing a puzzle, then edited and deleted", async () => {
  const page = await workshop("Puzzles", "dark");
  await press(page, "New puzzle");
  await page.getByLabel("Answer", { exact: true }).fill("ships");
  await press(page, "Add a spelling of sh");
  await page.getByLabel("Letters", { exact: true }).fill("ch");
  await page.getByLabel("Example word").fill("church");
  await press(page, "Save pattern");
  await see(page, /doesn't make the sound/);
  await snap(page, "admin-pattern-form", { fullPage: false });
  await page.getByLabel("Example word").fill("brochure");
  await press(page, "Save pattern");
  await page.getByRole("radio", { name: "ch brochure", checked: true }).waitFor();

  await press(page, "Cancel");
  await page.locator("nav button:focus").waitFor();
  await press(page, "Patterns");
  await page.getByLabel("Search").fill("sh");
  await press(page, "Edit ch brochure");
  await page.getByLabel("Example word").fill("parachute");
  await press(page, "Save pattern");
  await button(page, "Edit ch parachute").waitFor();
  await snap(page, "admin-patterns-found");
  await press(page, "Edit ch parachute");
  await press(page, "Delete");
  await press(page, "Delete");
  await button(page, "Edit ch parachute").waitFor({ state: "detached" });
});

test("a name is shown as text, and taken off the day's leaderboard", async () => {
  const { id, answer } = bankedOn(10);
  for (const name of ["Zoë", "<b>Grinch</b>"]) {
    const { token } = (await server.api("POST", "/api/user/register", { body: { name } })).body;
    await server.api("POST", "/api/validate", { token, body: { wordId: id, guess: answer, date: "2026-12-10" } });
  }
  const names = async () =>
    (await server.api("GET", "/api/leaderboards/ghotidle")).body.entries.map(({ name }) => name);
  await expect.poll(names).toHaveLength(2);
  const page = await workshop("Leaderboards");
  await see(page, "<b>Grinch</b>");
  await snap(page, "admin-names");
  await press(page, "Remove <b>Grinch</b>");
  await press(page, "Remove");
  await see(page, "is off the leaderboards");
  expect(await names()).toEqual(["Zoë"]);
  await press(page, "Nag a Ram");
  await see(page, "Nobody is on this board");
});

test("locking the page forgets the key, and no script holds a daily", async () => {
  const page = await workshop("Puzzles");
  await press(page, "Lock");
  await page.getByLabel("Admin key").waitFor();
  expect(await page.evaluate(() => JSON.stringify([sessionStorage, localStorage]))).not.toContain(ADMIN_KEY);

  const scripts = await page.$$eval("script[src], link[rel=modulepreload]", (tags) =>
    tags.map((tag) => tag.src ?? tag.href),
  );
  const loaded = ["/admin", ...scripts.map((url) => new URL(url).pathname)];
  const code = (await Promise.all(loaded.map((path) => server.api("GET", path)))).map(({ body }) => body).join();
  expect(code).toContain("Make your own puzzles");
  // Some answers are ordinary words of any code, but a bank that leaked would bring them all.
  const found = dailyBank().filter(({ answer }) => new RegExp(`\\b${answer}\\b`).test(code));
  expect(found.length).toBeLessThan(dailyBank().length / 4);
});

test("a draft outlasts a reload, and leaving and coming back, until it is cancelled", async () => {
  const page = await workshop("Puzzles");
  await press(page, "New puzzle");
  await page.getByLabel("Answer", { exact: true }).fill("chips");
  await page.getByRole("radio", { name: /^pp / }).check();
  await press(page, "Hard");
  await page.reload();
  await page.goto("/about");
  await page.goBack();
  await see(page, "CHIPPS is ready to save");
  expect(await button(page, "Hard").getAttribute("aria-pressed")).toBe("true");
  await press(page, "Cancel");
  await page.reload();
  await button(page, "New puzzle").waitFor();
});

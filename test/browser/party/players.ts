import type { Page } from "playwright-core";
import { roomBank } from "../../../src/games/ghotidle/bank.ts";
import { LEVELS } from "../../../src/protocol/levels.ts";
import { SHIPPED_PACKS } from "../../../src/protocol/pack.ts";
import { picturePath } from "../../../src/protocol/pictures.ts";
import { familiarAnagrams } from "../../../src/words/anagrams.ts";
import { shippedPack } from "../../../src/words/packs/shipped.ts";

export const button = (page, name: string | RegExp) => page.getByRole("button", { name, exact: true });
export const heading = (page, name: string | RegExp) => page.getByRole("heading", { name });

export const ownName = (phone) => phone.locator("header bdi").textContent();
export const chipsOn = (page) => page.getByRole("list", { name: "Players" }).getByRole("listitem");
export const tilesOn = (page) => page.getByRole("group", { name: /^Tiles/ }).getByRole("button");
export const waitingTile = (page, letter: string) =>
  tilesOn(page)
    .and(page.locator(`[data-state="waiting"][aria-label^="${letter}," i]`))
    .first();
export const pictureOn = (page, emoji: string) => page.locator(`img[src="${picturePath(emoji)}"]`).first();
export const hintOn = (phone) => phone.locator('p[dir="auto"]');
const oddWordOn = (phone) => phone.getByRole("img", { name: /^Odd spelling/ });
const puzzleOn = (phone) => oddWordOn(phone).or(button(phone, "Submit"));

/** The last figure in each row of a list of scores. */
export const totalsOn = (page, name = "Standings") =>
  page.getByRole("list", { name }).locator("li > :last-child").allTextContents();

export async function joinAs(phone: Page, name: string, level: "Easy" | "Medium" | "Hard") {
  await phone.getByLabel("Your name").fill(name);
  await phone.getByRole("button", { name: level }).click();
  await phone.getByRole("button", { name: "Menu" }).waitFor();
  return phone;
}

async function lettersIn(locator) {
  return (await locator.getAttribute("aria-label")).replace(/^.*?: |\..*/g, "").replaceAll(" ", "");
}

/** Works the answer out from what the phone shows, as a player would. */
export async function answerOn(phone): Promise<string> {
  await puzzleOn(phone).waitFor();
  const game = await phone.getByRole("heading", { level: 1 }).textContent();
  if (game === "Ghotidle") {
    const phonetic = await lettersIn(oddWordOn(phone));
    return LEVELS.flatMap(roomBank).find((puzzle) => puzzle.phonetic === phonetic).answer;
  }
  const hint = await hintOn(phone).textContent();
  if (game === "Nag a Ram") return familiarAnagrams(hint.match(/“(.*)”/)[1])[0];
  return SHIPPED_PACKS.flatMap((name) => shippedPack(name)).find((entry) => entry.hint === hint).word;
}

export async function typeAnswer(phone, answer: string) {
  await phone.getByLabel("Your answer").fill(answer);
  await phone.getByLabel("Your answer").press("Enter");
}

/** Never opens the keyboard. */
export async function tapAnswer(phone, answer: string) {
  for (const letter of answer.toUpperCase()) {
    await waitingTile(phone, letter).tap();
  }
  await button(phone, "Submit").tap();
}

export async function tapGuess(phone, guess: string) {
  for (const letter of guess) await phone.locator(`[data-key="${letter}"]`).click();
  await button(phone, "Enter").click();
}

/** Answers in whichever game is on. */
export async function solve(phone) {
  const answer = await answerOn(phone);
  const isGhotidle = (await oddWordOn(phone).count()) > 0;
  await (isGhotidle ? tapGuess : typeAnswer)(phone, answer);
  await puzzleOn(phone).waitFor({ state: "detached" });
  return answer;
}

export const hasFocus = (control) => control.and(control.page().locator(":focus")).waitFor();

export async function openTools(phone) {
  await button(phone, "Menu").click();
  await button(phone, "Players and room").click();
  await phone.getByRole("switch", { name: "Lock the room" }).waitFor();
}

export async function sitOnTv(tv) {
  await button(tv, "Play on this TV").click();
  await button(tv, /^Easy/).click();
  await button(tv, "Leave the TV seat").waitFor();
}

/** For text that is shown only for a moment. Gives a function that tells whether the page has had it since. */
export async function watchFor(page, text: string): Promise<() => Promise<boolean>> {
  const sighting = await page.locator("body").evaluateHandle((body, text) => {
    const sighting = { isSeen: false };
    new MutationObserver(() => {
      sighting.isSeen ||= body.textContent.includes(text);
    }).observe(body, { subtree: true, childList: true, characterData: true });
    return sighting;
  }, text);
  return () => sighting.evaluate(({ isSeen }) => isSeen);
}

/** Waits for the page to draw all that it knows so far. Use it before a check that something has not appeared. */
export const drawn = (page) =>
  page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));

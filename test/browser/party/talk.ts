// Playing Say It and Stands For through a phone's screen.
import { expect } from "vitest";
import { button } from "./players.ts";

export const secretOn = (page) => page.getByRole("region", { name: "Your secret word" });
export const faceOn = (page, name: string) =>
  page.getByRole("group", { name: "Who said it?" }).getByRole("button", { name });
export const offersOn = (page) => page.getByRole("group", { name: /^Words for/ }).getByRole("button");
export const votesOn = (page) => page.getByRole("list", { name: "Pick your favourite" }).locator("li > :first-child");

/** Taps a guesser's face, and gives the word that they got. */
export async function giveWordTo(page, name: string): Promise<string> {
  const word = await secretOn(page).getByRole("heading").textContent();
  await faceOn(page, name).tap();
  await expect.poll(() => secretOn(page).getByRole("heading").textContent()).not.toBe(word);
  return word;
}

/** Taps an offered word for each letter. */
export async function tapEntry(page): Promise<void> {
  await offersOn(page).first().waitFor();
  const count = await page.getByRole("group", { name: "Your entry" }).getByRole("button").count();
  for (let place = 0; place < count; place++) await offersOn(page).nth(place).tap();
}

export async function sendEntry(page): Promise<void> {
  await tapEntry(page);
  await button(page, "✓ Send it").tap();
}

/** Runs in the page: a voice that notes what it is asked to say. It starts at once, and never says that it has ended. */
export function fakeVoice() {
  window.spoken = [];
  speechSynthesis.getVoices = () => [];
  speechSynthesis.speak = (utterance) => {
    if (utterance.text) window.spoken.push(utterance.text);
    utterance.onstart?.();
  };
}

export const spokenOn = (page): Promise<string[]> => page.evaluate(() => window.spoken);

/** A TV can't scroll, so each stage must hold what is on it. */
export async function expectToFit(tv): Promise<void> {
  const overflow = () =>
    tv.evaluate(() =>
      [...document.querySelectorAll("[data-density]")]
        .map((stage) => Math.max(0, stage.firstElementChild.offsetHeight - stage.clientHeight))
        .reduce((sum, each) => sum + each, 0),
    );
  await expect.poll(overflow).toBe(0);
}

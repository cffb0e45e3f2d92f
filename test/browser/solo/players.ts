import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import type { Locator, Page } from "playwright-core";
import { afterAll, beforeAll, expect } from "vitest";
import { familiarAnagrams } from "../../../src/words/anagrams.ts";
import { expectAccessible, gameOrigin, snap, useDevices } from "../../support/browser.ts";
import { type ServerOptions, startServer, type TestServer } from "../../support/server.ts";

export const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true });
export const see = (page: Page, text: string | RegExp) => page.locator("main").getByText(text).first().waitFor();
export const tokenOn = (page: Page) => page.evaluate(() => JSON.parse(localStorage["tinsel.profile"]).value);

export const recoveryCodeOn = (page: Page) => page.getByRole("code").textContent();

/** A kind of device on which second taps are ignored, as they are for a person. */
export const impatient = (device) => (path, options) => device(path, { ...options, impatient: true });

/** Waits out the moment for which a new control ignores presses. */
export async function pressOnceSettled(control: Locator, options?: { clickCount: number }) {
  await control.waitFor();
  await control.page().waitForTimeout(550);
  await control.click(options);
}

export const rightAnswer = (base: string) => familiarAnagrams(base)[0];

/** Checks a screen, and its colours again in the dark theme. */
export async function snapBothThemes(page: Page, name: string) {
  await snap(page, name);
  await page.emulateMedia({ colorScheme: "dark" });
  await expectAccessible(page, `${name}, dark`, ["color-contrast"]);
}

export async function downloaded(page: Page, buttonName: string) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, buttonName).click()]);
  return readFileSync(await file.path(), "utf8");
}

/** A server for the file's tests, and players whose history is made through its API. */
export function useSolo(options?: ServerOptions) {
  let server: TestServer;
  beforeAll(async () => {
    server = await startServer(options);
  });
  afterAll(() => server?.close());
  const devices = useDevices(() => server.url);

  function newPlayer(token = randomBytes(24).toString("base64url")) {
    async function call(method: string, path: string, body?: unknown) {
      const reply = await server.api(method, `/api/${path}`, { token, body });
      expect(reply.status, `${method} ${path}`).toBeLessThan(300);
      return reply.body;
    }
    const deal = async (length?: number | string) => (await call("POST", "nag-a-ram/next", { length })).puzzle;
    return {
      token,
      call,
      deal,
      /** With an hour in hand, for a test that is slow to look at the screen. */
      async dealUnhurried(length: number) {
        const puzzle = await deal(length);
        await server.clock.shift(-3_600_000);
        return puzzle;
      },
      async play(answerTo = rightAnswer, length: number | string = 5) {
        const { id, base } = await deal(length);
        await call("POST", "nag-a-ram/answer", { puzzleId: id, answer: answerTo(base) });
      },
      save: (word: string, hint?: string) => call("POST", "vocabulary", { word, hint }),
      /** A device that already holds this profile, and has seen the rules. */
      open(path?: string, device = devices.phone, origin = gameOrigin(server.url)) {
        const entry = (key, value) => ({ name: `tinsel.${key}`, value: JSON.stringify({ version: 1, value }) });
        const localStorage = [entry("profile", token), entry("nag-a-ram.knows-rules", true)];
        const storageState = { cookies: [], origins: [{ origin, localStorage }] };
        return device(path, { baseURL: origin, storageState });
      },
    };
  }

  return {
    devices,
    newPlayer,
    loopbackOrigin: () => server.url,
    shiftClock: (byMs: number) => server.clock.shift(byMs),
  };
}

import { expect, test } from "vitest";
import { snap } from "../../support/browser.ts";
import { guess, judgedRows, key, oddWordOf, openPanel, storageOf, TODAY, useGhotidle } from "./player.ts";

const { visit, daily, winDaily } = useGhotidle();

test("a first visit teaches colours, brackets and repeated letters on GHOTI, and then gives the daily", async () => {
  const page = await visit("/ghotidle", { storage: {} });
  const coach = (text) => page.getByRole("status").getByText(text).waitFor();
  const lit = async () => (await page.locator(".odd-word .green").allTextContents()).join("");
  expect(await oddWordOf(page)).toBe("GHOTI");
  await coach("Try TRASH");
  await snap(page, "ghotidle-tutorial-start", { fullPage: false });

  await guess(page, "trash");
  await coach("wrong place");
  expect(await lit()).toBe("TI");
  await guess(page, "phone");
  await coach("A bracket marks a shared sound");
  expect(await lit()).toBe("GHTI");
  await guess(page, "fluff");
  await coach("only one F is coloured");
  await snap(page, "ghotidle-tutorial", { fullPage: false });
  await guess(page, "fish");

  await page.getByText("f-i-sh").waitFor();
  expect(await page.locator(".explanation-pieces li").allTextContents()).toEqual([
    "GH→ f, as in enough",
    "O→ i, as in women",
    "TI→ sh, as in nation",
  ]);
  await snap(page, "ghotidle-tutorial-end");
  await page.getByRole("link", { name: "Today’s puzzle" }).tap();
  expect(await oddWordOf(page)).toBe((await daily()).phonetic);

  await (await openPanel(page, "How to play")).getByRole("link", { name: "Play the tutorial" }).tap();
  await coach("Try TRASH");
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
  await snap(page, "ghotidle-no-storage", { fullPage: false });
  await guess(page, (await daily()).answer);
  await page.getByRole("img", { name: "1 win in 1" }).waitFor();
});

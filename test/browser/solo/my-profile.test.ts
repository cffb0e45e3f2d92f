import { encode } from "uqr";
import { expect, test } from "vitest";
import { snap } from "../../support/browser.ts";
import { button, downloaded, recoveryCodeOn, rightAnswer, see, snapBothThemes, tokenOn, useSolo } from "./players.ts";

const LAN_ORIGIN = "http://home.test:8787";
const { devices, newPlayer, loopbackOrigin } = useSolo({ vars: { LAN_ORIGIN } });

async function expectQrOf(page, link: string) {
  const squares = encode(link, { ecc: "M", border: 4 }).data.flatMap((row, y) =>
    row.flatMap((dark, x) => (dark ? [`M${x} ${y}`] : [])),
  );
  expect(
    (
      await page
        .getByRole("img", { name: /^QR code/ })
        .locator("path")
        .getAttribute("d")
    ).match(/M\d+ \d+/g),
  ).toEqual(squares);
}

async function regular(name?: string) {
  const player = newPlayer();
  await player.play(rightAnswer, "climb");
  await player.save("melon");
  if (name) await player.call("POST", "user/register", { name });
  return player;
}

const UNJUDGED = {
  "tinsel.ghotidle-drafts": [{ game: "1", letters: "trash", entered: true }],
  "tinsel.nag-a-ram.tiles": { puzzleId: "a", order: [2, 0, 1], placed: 1 },
};

async function leaveUnjudgedLetters(page) {
  await page.evaluate((kept) => {
    for (const [key, value] of Object.entries(kept)) localStorage[key] = JSON.stringify({ version: 1, value });
  }, UNJUDGED);
  await page.reload();
}

const unjudgedLetters = (page) =>
  page.evaluate((keys) => keys.map((key) => JSON.parse(localStorage[key]).value), Object.keys(UNJUDGED));

test("a visitor has no profile until they choose a name", async () => {
  const page = await devices.phone("/me");
  await see(page, "No sign-up needed");
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
  await page.getByLabel("Display name").fill("<b>Zoë</b>");
  await button(page, "Join the leaderboards").tap();
  await see(page, "Hello, <b>Zoë</b>");
  expect(await tokenOn(page), "a code that is easy to type, and spells nothing").toMatch(/^[^A-Zaeiouy01l]{32}$/);
});

test("a player joins the boards, changes name and leaves, and keeps their progress", async () => {
  const player = await regular();
  const onBoard = async () => (await player.call("GET", "leaderboards/nag-a-ram")).you?.name;
  const page = await player.open("/me");
  await page.getByLabel("Display name").fill("   ");
  await button(page, "Join the leaderboards").tap();
  await page.getByRole("alert").waitFor();
  for (const name of ["Robin", "O’Neil"]) {
    await page.getByLabel("Display name").fill(name);
    await page.keyboard.press("Enter");
    await see(page, `Hello, ${name}`);
    await expect.poll(onBoard).toBe(name);
  }
  await snapBothThemes(page, "me-registered");
  await button(page, "Leave the leaderboards").tap();
  await see(page, "Hello, player");
  await expect.poll(onBoard).toBeUndefined();
  await see(page, "1 win · 1 saved word");
});

test("the QR code is a link with the token in its fragment, which is gone from the address at once", async () => {
  const player = await regular("Ivy");
  const page = await player.open("/me");
  await button(page, "Show my code").tap();
  const link = `${page.url()}#code=${player.token}`;
  await expectQrOf(page, link);
  await button(page, "Copy the code").tap();
  expect(await page.getByLabel("Select this, and copy it").inputValue()).toBe(player.token);
  await snap(page, "me-code", { fullPage: false });

  const other = await devices.phone();
  const asked = [];
  other.on("request", (request) => asked.push(request.url().split("#")[0], request.headers().referer));
  await other.goto(link);
  expect(await other.evaluate(() => location.href)).toBe(page.url());
  await button(other, "Open it").tap();
  await see(other, "Hello, Ivy");
  expect(asked.join()).not.toContain(player.token);
});

test("on the computer that serves the game, the QR code holds its network address", async () => {
  const player = await regular();
  const page = await player.open("/me", devices.desktop, loopbackOrigin());
  await button(page, "Show my code").click();
  await expectQrOf(page, `${LAN_ORIGIN}/me#code=${player.token}`);
});

test("opening another profile warns before the present one is left behind, and a wrong code changes nothing", async () => {
  const [present, wanted] = [await regular("Holly"), await regular("Noel")];
  const page = await present.open("/me");
  await leaveUnjudgedLetters(page);
  const attempts = [
    ["too short", "isn’t a whole recovery code"],
    [newPlayer().token, "No profile has that code"],
    [present.token, "already open here"],
    [` ${wanted.token.replace(/.{4}/g, "$& ")}`, "will be left behind"],
  ];
  for (const [code, outcome] of attempts) {
    await page.getByLabel("Recovery code").fill(code);
    await button(page, "Find my profile").tap();
    await see(page, outcome);
  }
  await snap(page, "me-switch", { fullPage: false });
  await page.getByText("Show that code first").tap();
  expect(await recoveryCodeOn(page)).toBe(present.token);
  await button(page, "Cancel").tap();
  expect(await tokenOn(page)).toBe(present.token);
  expect(await unjudgedLetters(page)).toEqual(Object.values(UNJUDGED));

  await page.goto(`/me#code=${wanted.token}`);
  await button(page, "Leave it and switch").tap();
  await see(page, "Hello, Noel");
  expect(await page.evaluate(() => location.hash)).toBe("");
  expect(await unjudgedLetters(page)).toEqual([[], null]);
});

test("the recovery code is offered before the way to a home screen", async () => {
  const player = await regular();
  const page = await player.open("/me");
  await button(page, "Add to home screen").tap();
  expect(await recoveryCodeOn(page)).toBe(player.token);
  await button(page, "I have my code").tap();
  await see(page, "tap Share");
});

test("a player downloads their data, and erases it only after confirming", async () => {
  const player = await regular("Carol");
  const exists = async () => (await player.call("GET", "user/profile")).exists;
  const page = await player.open("/me", devices.desktop);
  await leaveUnjudgedLetters(page);
  const everything = JSON.parse(await downloaded(page, "Download it all"));
  expect(everything).toMatchObject({ profile: { name: "Carol", wins: 1 }, words: [{ word: "melon" }] });
  await button(page, "Erase my profile").click();
  await page.emulateMedia({ colorScheme: "dark" });
  await snap(page, "me-erase", { fullPage: false });
  await button(page, "Keep it").click();
  expect(await exists()).toBe(true);
  await button(page, "Erase my profile").click();
  await button(page, "Erase everything").click();
  await see(page, "No sign-up needed");
  expect([await exists(), await tokenOn(page)]).toEqual([false, null]);
  expect(await unjudgedLetters(page)).toEqual([[], null]);
});

test("a code opens in capitals and with dashes, can be saved, and is never used again once its profile is erased", async () => {
  const player = newPlayer("bdhjmpqrtvwz2679".repeat(2));
  await player.save("melon");
  const page = await devices.desktop(undefined, { baseURL: loopbackOrigin() });
  await page.addInitScript(() => (navigator.storage.persist = async () => (window.askedToLast = true)));
  await page.goto("/me");
  expect(await page.getByLabel("Recovery code").getAttribute("autocorrect")).toBe("off");
  await page.getByLabel("Recovery code").fill(player.token.toUpperCase().match(/.{4}/g).join("-"));
  await page.keyboard.press("Enter");
  await button(page, "Open it").click();
  await button(page, "Show my code").click();
  expect(await downloaded(page, "Save as a file")).toContain(`/me#code=${player.token}`);
  expect(await page.evaluate(() => window.askedToLast)).toBe(true);

  await page.goto("/words");
  await see(page, "melon");
  await player.call("DELETE", "user");
  await page.getByRole("searchbox").fill("lemon");
  await button(page, "Add “lemon”").click();
  await page.getByRole("heading", { name: "lemon" }).waitFor();
  expect(await tokenOn(page)).not.toBe(player.token);
  expect((await player.call("GET", "user/profile")).exists).toBe(false);
});

test("a profile that can't be read says so, and can be erased", async () => {
  const player = await regular();
  const page = await player.open();
  const error = { code: "server-error", message: "Something went wrong on our side." };
  await page.route("**/api/user/profile", (route) => route.fulfill({ status: 500, json: { error } }));
  await page.goto("/me");
  await see(page, error.message);
  await button(page, "Erase my profile").tap();
  await button(page, "Erase everything").tap();
  await see(page, "No sign-up needed");
  expect((await player.call("GET", "user/profile")).exists).toBe(false);
});

test.each([20, 32])(
  "with the browser's text at %i px, no solo page overflows 360 px or breaks a heading's word",
  async (standard) => {
    const player = await regular("Wilhelmina");
    const page = await player.open();
    await player.call("POST", "validate", { wordId: 1, guess: "fish" });
    await page.setViewportSize({ width: 360, height: 640 });
    await (await page.context().newCDPSession(page)).send("Page.setFontSizes", { fontSizes: { standard } });
    const pages = {
      me: "Your data",
      words: "melon",
      leaderboards: "Score",
      ghotidle: "Find the usual",
      "ghotidle?puzzle=1": "f-i-sh",
      "nag-a-ram": "Next word",
      about: "Nunito",
    };
    for (const [path, text] of Object.entries(pages)) {
      await page.goto(`/${path}`);
      await see(page, text);
      const measured = await page.evaluate(() => {
        for (const heading of document.querySelectorAll("h1, h2, h3")) heading.style.overflowWrap = "normal";
        const broken = [...document.querySelectorAll("h1, h2, h3")].filter(
          (each) => each.scrollWidth > each.clientWidth + 1,
        );
        return [
          document.documentElement.scrollWidth,
          getComputedStyle(document.body).fontSize,
          broken.map((each) => each.textContent),
        ];
      });
      expect.soft(measured, path).toEqual([360, `${standard}px`, []]);
    }
  },
);

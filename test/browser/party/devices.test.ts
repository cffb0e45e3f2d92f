import jsQR from "jsqr";
import { expect, test } from "vitest";
import { useLivingRoom } from "./living-room.ts";
import { button, drawn, joinAs, solve } from "./players.ts";

const { newRoom, roomInPlay, openPhone, openTv, seat, seatHost } = useLivingRoom();

/** Reads the code from a screenshot of the whole screen, as a camera would. */
async function scan(page) {
  const png = (await page.screenshot()).toString("base64");
  const { pixels, width, height } = await page.evaluate(async (base64) => {
    const image = Object.assign(new Image(), { src: `data:image/png;base64,${base64}` });
    await image.decode();
    const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
    context.drawImage(image, 0, 0);
    const { data, width, height } = context.getImageData(0, 0, image.width, image.height);
    return { pixels: new Uint8Array(data.buffer).toBase64(), width, height };
  }, png);
  return jsQR(new Uint8ClampedArray(Buffer.from(pixels, "base64")), width, height)?.data;
}

test("the QR codes on the TV and on a phone are the link to join", async () => {
  const { code } = await newRoom();
  const tv = await openTv(`/tv/${code}`);
  await tv.getByRole("img", { name: /^QR code/ }).waitFor();
  const link = await scan(tv);
  expect(link).toBe(new URL(`/r/${code}`, tv.url()).href);
  const phone = await joinAs(await openPhone(link), "Sam", "Easy");
  await phone.getByText("Invite someone").click();
  await phone.getByRole("img", { name: /^QR code/ }).evaluate((qr) => qr.scrollIntoView({ block: "center" }));
  expect(await scan(phone)).toBe(link);
});

test("Share the link gives the share sheet the link to join, never the host’s key", async () => {
  const room = await newRoom();
  const mum = await seatHost(room, "Mum");
  await mum.evaluate(() => {
    navigator.share = async (data) => {
      window.shared = data;
      throw new DOMException("The sheet was closed.", "AbortError");
    };
  });
  await mum.getByText("Invite someone").click();
  await button(mum, "Share the link").click();
  expect(await mum.evaluate(() => window.shared)).toEqual({ text: new URL(`/r/${room.code}`, mum.url()).href });
  await drawn(mum);
  expect(await mum.getByText(/copied|Select this/i).count()).toBe(0);
});

test("making a room asks for lasting storage, and leads its owner to save the host link", async () => {
  const page = await openPhone();
  await page.addInitScript(() => {
    const persist = async () => (window.askedToPersist = true);
    Object.defineProperty(navigator, "storage", { value: { persist } });
  });
  await page.goto("/");
  await button(page, "Create a room").click();
  await page.getByText("Save the host link in your notes").waitFor();
  expect(await page.evaluate(() => window.askedToPersist)).toBe(true);
});

test("no field corrects what is typed, and names and codes are not translated", async () => {
  const { room } = await roomInPlay();
  const phone = await openPhone("/");
  expect(await phone.getByLabel("Room code").getAttribute("autocorrect")).toBe("off");
  await phone.goto(`/r/${room.code}`);
  expect(await phone.getByText(room.code).evaluate((code) => code.translate)).toBe(false);
  await joinAs(phone, "Sam", "Easy");
  expect(await phone.getByLabel("Your answer").getAttribute("autocorrect")).toBe("off");
  expect(await phone.locator("header bdi").evaluate((name) => name.translate)).toBe(false);
});

/** Runs in the page. Lists what overflows the screen, and each word that is broken or cut. */
function misfits() {
  const faults = document.documentElement.scrollWidth > innerWidth ? ["the page is too wide"] : [];
  for (const element of document.querySelectorAll("h1, h2, h3, p, label, li bdi, button, dialog span")) {
    if (!element.checkVisibility() || element.matches(".visually-hidden, header *")) continue;
    if (element.matches("bdi") && element.scrollWidth > element.clientWidth) faults.push(`cut: ${element.textContent}`);
    const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      for (const { 0: word, index } of walker.currentNode.textContent.matchAll(/\p{L}+/gu)) {
        const range = new Range();
        range.setStart(walker.currentNode, index);
        range.setEnd(walker.currentNode, index + word.length);
        if (range.getClientRects().length > 1) faults.push(`broken: ${word}`);
      }
    }
  }
  return faults;
}

test.each([
  { width: 320, textPx: 16 },
  { width: 360, textPx: 20 },
  { width: 360, textPx: 32 },
])("at $width px with $textPx px text, no screen overflows or breaks a word", async ({ width, textPx }) => {
  const room = await newRoom({ totalQuestions: 1 });
  const host = await room.hostTv();
  const others = [await room.player("Christine"), await room.player("Magdalena"), await room.player("Josephine")];
  const phone = await openPhone(undefined, { viewport: { width, height: 640 }, isMobile: false });
  await (await phone.context().newCDPSession(phone)).send("Page.setFontSizes", { fontSizes: { standard: textPx } });
  async function expectToFit(name: string, landmark) {
    await landmark.waitFor();
    await phone.evaluate(() => document.fonts.ready);
    if (process.env.SCREENSHOTS) await phone.screenshot({ path: `screenshots/text-${textPx}-${name}.png` });
    expect.soft(await phone.evaluate(misfits), name).toEqual([]);
  }
  await phone.goto("/");
  await expectToFit("home", button(phone, "Create a room"));
  await phone.goto(`/r/${room.code}#host=${room.hostKey}`);
  await expectToFit("join", phone.getByLabel("Your name"));
  await joinAs(phone, "Alexandra", "Hard");
  await expectToFit("lobby", button(phone, "Start"));
  await button(phone, "Options").click();
  await expectToFit("options", button(phone, "Rounds: next"));
  await room.start(host);
  await expectToFit("round", button(phone, "Submit"));
  await solve(phone);
  for (const player of others) await player.solve();
  await expectToFit("results", button(phone, "See the podium"));
  await button(phone, "See the podium").click();
  await expectToFit("podium", button(phone, "Play again"));
});

test("on a phone held sideways, Ghotidle’s clock stays in sight", async () => {
  const { room } = await roomInPlay({ gameType: "ghotidle" });
  const phone = await seat(room, "Sam", { viewport: { width: 740, height: 320 } });
  await button(phone, "Enter").scrollIntoViewIfNeeded();
  await phone.evaluate(() => scrollTo(0, document.body.scrollHeight));
  if (process.env.SCREENSHOTS) await phone.screenshot({ path: "screenshots/sideways.png" });
  expect((await phone.getByRole("timer").boundingBox()).y).toBeGreaterThanOrEqual(0);
});

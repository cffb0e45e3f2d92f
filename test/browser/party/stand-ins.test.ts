// What only a real phone has, with a stand-in for each: the share sheet, an input method, and the system's text size.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { useLivingRoom } from "./living-room.ts";
import { button, heading, joinAs, waitingTile } from "./players.ts";

const { newRoom, roomInPlay, openPhone, seat } = useLivingRoom();

test("the recap reaches the share sheet during the press, as the same picture that Save gives", async () => {
  const { room, host, ben } = await roomInPlay({ totalQuestions: 1 });
  await ben.solve();
  await host.command("end");
  const phone = await seat(room, "Sam");
  await phone.evaluate(() => {
    navigator.canShare = ({ files }) => files.length > 0;
    // Safari opens the sheet only while the press is being handled. This player then closes it.
    navigator.share = async ({ files: [file] }) => {
      window.shared = { during: window.event?.type, name: file.name, type: file.type, size: file.size };
      throw new DOMException("", "AbortError");
    };
  });
  await button(phone, "Keep a picture").tap();
  await button(phone, "Share").tap();
  const [download] = await Promise.all([phone.waitForEvent("download"), button(phone, "Save").tap()]);
  const saved = readFileSync(await download.path());
  expect(saved.toString("latin1", 1, 4)).toBe("PNG");
  const shared = { during: "click", name: download.suggestedFilename(), type: "image/png", size: saved.length };
  expect(await phone.evaluate(() => window.shared)).toEqual(shared);
});

test("an input method composes a typed answer undisturbed, and its keys place no tiles", async () => {
  const room = await newRoom();
  await room.site.api("POST", `${room.path}/lists`, {
    token: room.hostKey,
    body: { name: "Fruit", language: "ja", words: ["さくらんぼ"] },
  });
  const host = await room.hostTv();
  const phone = await seat(room, "Sam");
  await room.start(host);
  const cdp = await phone.context().newCDPSession(phone);
  const compose = (text) =>
    cdp.send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length });
  const imeKey = (key) => cdp.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key, windowsVirtualKeyCode: 229 });

  await waitingTile(phone, "さ").waitFor();
  await imeKey("さ");
  expect(await waitingTile(phone, "さ").count()).toBe(1);

  const field = phone.getByLabel("Your answer");
  await field.focus();
  for (const text of ["s", "さ", "さk", "さく"]) await compose(text);
  // The room's news redraws the screen in mid-word.
  await room.player("Ben");
  await phone.getByText("0/2").waitFor();
  await compose("さくらんぼ");
  await cdp.send("Input.insertText", { text: "さくらんぼ" });
  expect(await field.inputValue()).toBe("さくらんぼ");
  await field.press("Enter");
  await heading(phone, "Your answer is in!").waitFor();
});

/** Runs in the page. The words of headings and buttons that are split over two lines. */
function brokenWords() {
  const texts = [...document.querySelectorAll("h1, h2, h3, summary, .button")].flatMap((element) =>
    [element, ...element.querySelectorAll("*")].flatMap((each) =>
      [...each.childNodes].filter((node) => node instanceof Text),
    ),
  );
  return texts.flatMap((text) =>
    [...text.data.matchAll(/\p{L}+/gu)].flatMap(({ 0: word, index }) => {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const isHidden = text.parentElement.closest(".visually-hidden");
      return !isHidden && new Set([...range.getClientRects()].map(({ top }) => top)).size > 1 ? word : [];
    }),
  );
}

test.each([
  [320, 568, 32],
  [390, 844, 32],
])(
  "at %i×%i with %i px text, no heading breaks mid-word, and the race’s clock stays in sight",
  async (width, height, standard) => {
    const room = await newRoom({ gameType: "sleigh-race", teams: 6 });
    const host = await room.hostTv();
    const phone = await openPhone(undefined, { viewport: { width, height } });
    const cdp = await phone.context().newCDPSession(phone);
    async function visit(path: string) {
      await phone.goto(path);
      await cdp.send("Page.setFontSizes", { fontSizes: { standard } });
      await phone.waitForFunction((size) => getComputedStyle(document.body).fontSize === `${size}px`, standard);
    }
    async function expectWhole(name: string) {
      expect.soft(await phone.evaluate(brokenWords), name).toEqual([]);
    }
    await visit("/");
    await button(phone, "Create a room").tap();
    await heading(phone, "Your room is ready").waitFor();
    await expectWhole("home");
    await visit(`/r/${room.code}#host=${room.hostKey}`);
    await expectWhole("join");
    await joinAs(phone, "Sam", "Hard");
    await heading(phone, "Clementines").waitFor();
    await expectWhole("lobby");
    await host.command("set-aids", { playerId: host.room.players[0].id, aids: ["largePrint"] });
    await room.start(host);
    await button(phone, "Submit").scrollIntoViewIfNeeded();
    await expectWhole("race");
    const clock = await phone.getByRole("timer").boundingBox();
    expect(clock.y).toBeGreaterThanOrEqual(0);
    await host.command("end");
    await heading(phone, "Well played").waitFor();
    await expectWhole("podium");
  },
);

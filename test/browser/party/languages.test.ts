import { expect, test } from "vitest";
import { snap } from "../../support/browser.ts";
import { settle } from "../../support/looks.ts";
import { holdStage, skipLeadIn, useLivingRoom } from "./living-room.ts";
import { button, hasFocus, heading, sitOnTv, tapAnswer, tilesOn, waitingTile } from "./players.ts";

const { server, newRoom, openHostTv, seat } = useLivingRoom();

async function startWith(list, settings, phoneOptions?) {
  const room = await newRoom(settings);
  await server().api("POST", `${room.path}/lists`, { token: room.hostKey, body: { name: "Ours", ...list } });
  const [tv, phone] = await Promise.all([openHostTv(room), seat(room, "Noa", phoneOptions)]);
  await sitOnTv(tv);
  await button(tv, "Start").click();
  await skipLeadIn(room);
  await holdStage(room);
  await tilesOn(phone).first().waitFor();
  return { tv, phone };
}

/** What stands on a screen from its right edge to its left: tiles by their letters, or places by their names. */
async function fromTheRight(things): Promise<string> {
  await settle(things.page());
  return things.evaluateAll((all) =>
    all
      .sort((a, b) => b.getBoundingClientRect().x - a.getBoundingClientRect().x)
      .map((one) => (one.getAttribute("aria-label") ?? one.textContent)[0])
      .join(""),
  );
}

const placedOn = (page) => tilesOn(page).and(page.locator("[data-state=placed], [data-state=locked]"));

test.each([
  ["word-scramble", "he", "שלום", "ברכה"],
  ["sleigh-race", "ar", "قلم", "نكتب به"],
])("%s in %s runs right to left on a phone, the TV and its seat", async (gameType, language, word, hint) => {
  const { tv, phone } = await startWith({ language, words: [{ word, hint }] }, { gameType });
  await phone.evaluate(() => {
    speechSynthesis.speak = ({ lang }) => Object.assign(window, { spokenIn: lang });
  });
  await button(phone, "Read the hint aloud").click();
  expect(await phone.evaluate("spokenIn")).toBe(language);

  await hasFocus(tilesOn(tv));
  const focusedX = () => tv.evaluate(() => document.activeElement.getBoundingClientRect().x);
  const startX = await focusedX();
  await tv.keyboard.press("ArrowLeft");
  expect(await focusedX()).toBeLessThan(startX);
  for (const page of [phone, tv]) {
    for (const letter of word.slice(await placedOn(page).count())) await waitingTile(page, letter).click();
    expect(await fromTheRight(placedOn(page))).toBe(word);
  }
  await snap(phone, `phone-${language}`);
  await snap(tv, `tv-${language}`);
  for (const page of [phone, tv]) await button(page, "Submit").click();
  if (gameType === "sleigh-race") return expect.poll(() => placedOn(phone).count()).toBe(0);
  for (const page of [phone, tv]) {
    const answer = page.getByRole("img", { name: new RegExp(`^${word}:`) });
    await answer.locator(".green").first().waitFor();
    expect(await fromTheRight(answer.locator(".tile"))).toBe(word);
  }
});

test("24 letters fit a small phone and the TV, in tiles that a thumb can press", async () => {
  const word = "die Geschwindigkeitsprobe";
  const list = { language: "de", words: [{ word, hint: "A test of speed" }] };
  const { tv, phone } = await startWith(list, {}, { viewport: { width: 320, height: 568 } });
  await settle(phone);
  const boxes = await Promise.all(
    [...(await tilesOn(phone).all()), button(phone, "Submit")].map((one) => one.boundingBox()),
  );
  expect(boxes).toHaveLength(49);
  expect(boxes.filter(({ x, y, width, height }) => x < 0 || x + width > 320 || y + height > 568 || width < 24)).toEqual(
    [],
  );
  await snap(phone, "phone-long-word");
  await snap(tv, "tv-long-word");
  await tapAnswer(phone, word.replace(" ", ""));
  await heading(phone, "Your answer is in!").waitFor();
  await button(tv, "Skip").click();
  await phone.locator(".sliding .green").first().waitFor();
  await snap(phone, "phone-long-answer");
  await snap(tv, "tv-long-answer");
});

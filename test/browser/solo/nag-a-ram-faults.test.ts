import { expect, test } from "vitest";
import { readSample } from "../../support/compat.ts";
import { placedCount, rackWord, slots, tapIntoWord } from "../tile-rack/gestures.ts";
import { button, impatient, pressOnceSettled, rightAnswer, see, tokenOn, useSolo } from "./players.ts";

const { devices, newPlayer, shiftClock } = useSolo();

test("a reload and a second tab show the same word and tiles, and both tabs' answers count once", async () => {
  const player = newPlayer();
  const { base, endsAt } = await player.dealUnhurried(9);
  const answer = rightAnswer(base);
  const page = await player.open("/nag-a-ram");
  await tapIntoWord(page, answer);
  await page.reload();
  const second = await page.context().newPage();
  await second.goto("/nag-a-ram");
  expect([await rackWord(page), await rackWord(second)]).toEqual([answer.toUpperCase(), answer.toUpperCase()]);
  expect((await player.deal()).endsAt).toBe(endsAt);

  // Without this, a tab would catch up as it took the focus, and have nothing to send.
  await page.context().route("**/nag-a-ram/run", (route) => route.abort());
  for (const tab of [second, page]) {
    await button(tab, "Complete").tap();
    await see(tab, `+${base.length * 10}`);
  }
  expect(await player.call("GET", "nag-a-ram/run")).toMatchObject({ score: base.length * 10, streak: 1 });
});

test.each([5, -5])("a device clock that is %i minutes out shows the true time left", async (minutes) => {
  const player = newPlayer();
  const { endsAt } = await player.deal(9);
  await shiftClock(15_000);
  const page = await player.open(undefined);
  await page.clock.setFixedTime(endsAt + minutes * 60_000);
  const [reply] = await Promise.all([page.waitForResponse("**/nag-a-ram/run"), page.goto("/nag-a-ram")]);
  const seconds = Math.ceil((endsAt - (await reply.json()).now) / 1000);
  expect(await page.getByRole("timer").textContent()).toBe(`${seconds}`);
});

test("an answer whose reply is lost keeps its tiles, is sent again by itself, and counts once", async () => {
  const player = newPlayer();
  const answer = rightAnswer((await player.dealUnhurried(8)).base);
  const page = await player.open("/nag-a-ram");
  await tapIntoWord(page, answer);
  await page.route("**/nag-a-ram/answer*", async (route) => {
    await player.call("POST", "nag-a-ram/answer", route.request().postDataJSON());
    await route.abort();
  });
  await button(page, "Complete").tap();
  await see(page, "we’ll keep trying");
  expect(await rackWord(page)).toBe(answer.toUpperCase());
  await page.unrouteAll({ behavior: "wait" });
  await see(page, "+80");
  expect(await player.call("GET", "nag-a-ram/run")).toMatchObject({ score: 80, streak: 1, lives: 5 });
});

test("after help is closed on a verdict, Enter plays the next word", async () => {
  const player = newPlayer();
  await player.play();
  const page = await player.open("/nag-a-ram", devices.desktop);
  await button(page, "Next word").waitFor();
  await button(page, "How to play").click();
  await page.getByRole("dialog").press("Escape");
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await page.keyboard.press("Enter");
  await see(page, "Make another word from");
});

test("a word that runs out of time during an outage gets its verdict when the link is back", async () => {
  const player = newPlayer();
  const { base } = await player.deal(6);
  const page = await player.open(undefined);
  await page.clock.install();
  await page.goto("/nag-a-ram");
  await slots(page).first().waitFor();
  await page.route("**/api/**", (route) => route.abort());
  await shiftClock(46_000);
  await page.clock.fastForward(46_000);
  await see(page, "We can’t reach Tinsel");
  await page.unrouteAll();
  await page.clock.fastForward(3000);
  await see(page, "Time’s up");
  await button(page, `Save “${rightAnswer(base)}”`).waitFor();
  await page.getByRole("img", { name: "4 of 5 lives" }).waitFor();
});

test("where storage throws, the game plays, with a note that progress won't be kept", async () => {
  const page = await devices.phone();
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Denied", "SecurityError");
      },
    }),
  );
  await page.goto("/nag-a-ram");
  await see(page, "your progress won’t be kept");
  await button(page, "Got it").tap();
  await button(page, "7 letters").tap();
  await button(page, "Play").tap();
  await tapIntoWord(page, rightAnswer((await rackWord(page)).toLowerCase()));
  await button(page, "Complete").tap();
  await see(page, "+70");
});

test("what version 1 kept in the browser still opens: the profile, the rules as seen, and the tiles", async () => {
  const sample = readSample("browser-solo-v1.json");
  const player = newPlayer(JSON.parse(sample["tinsel.profile"]).value);
  const page = await devices.phone("/about");
  await page.evaluate((entries) => Object.assign(localStorage, entries) && null, sample);
  await page.goto("/nag-a-ram");
  await button(page, "Play").waitFor();
  expect(await tokenOn(page)).toBe(player.token);

  const { id, base } = await player.dealUnhurried(4);
  const tiles = sample["tinsel.nag-a-ram.tiles"].replace("{{puzzleId}}", id);
  await page.evaluate((text) => localStorage.setItem("tinsel.nag-a-ram.tiles", text), tiles);
  await page.reload();
  expect(await rackWord(page)).toBe((base[3] + base[2] + base[0] + base[1]).toUpperCase());
  expect(await placedCount(page)).toBe(2);

  await page.evaluate((text) => localStorage.setItem("tinsel.nag-a-ram.tiles", text), tiles.replace("[3,", "[9,"));
  await page.reload();
  expect(await rackWord(page)).toBe(base.toUpperCase());
});

test("Complete, tapped again as a slow reply arrives, does not skip the verdict", async () => {
  const player = newPlayer();
  const { base } = await player.dealUnhurried(8);
  const page = await player.open("/nag-a-ram", impatient(devices.phone));
  await tapIntoWord(page, rightAnswer(base));
  const { x, y, width, height } = await button(page, "Complete").boundingBox();
  await pressOnceSettled(button(page, "Complete"));
  await button(page, "Next word").waitFor();
  // Stamped 100 ms after the verdict was drawn, however long this machine takes to send it.
  const touch = await page.context().newCDPSession(page);
  const timestamp =
    (await page.evaluate(
      () =>
        performance.timeOrigin +
        performance.getEntriesByType("resource").findLast(({ name }) => name.includes("/answer")).responseEnd +
        100,
    )) / 1000;
  const point = { x: x + width / 2, y: y + height / 2, button: "left", clickCount: 1, timestamp };
  for (const type of ["mousePressed", "mouseReleased"])
    await touch.send("Input.dispatchMouseEvent", { type, ...point });
  expect(await button(page, "Next word").getAttribute("aria-disabled")).toBe("false");
  expect((await player.call("GET", "nag-a-ram/run")).puzzle).toBeNull();
});

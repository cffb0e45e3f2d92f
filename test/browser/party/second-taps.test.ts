import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { snap } from "../../support/browser.ts";
import { answerTo } from "../../support/room-client.ts";
import { namesIn, skipLeadIn, useLivingRoom } from "./living-room.ts";
import { answerOn, button, drawn, hasFocus, heading, joinAs, totalsOn, waitingTile } from "./players.ts";

const { newRoom, roomInPlay, ...devices } = useLivingRoom();
const IMPATIENT = { impatient: true };

/** Runs in the page. The clock that times presses stands still until a test moves it, however slow the machine is. */
function stopTheClock() {
  window.pageMs = 0;
  performance.now = () => window.pageMs;
  Object.defineProperty(MouseEvent.prototype, "timeStamp", { get: () => window.pageMs });
}

const withStoppedClock = (open) => async (path?: string) => {
  const page = await open(undefined, IMPATIENT);
  await page.addInitScript(stopTheClock);
  if (path) await page.goto(path);
  return page;
};
const [openPhone, openTv] = [devices.openPhone, devices.openTv].map(withStoppedClock);

const pass = (page, ms: number) => page.evaluate((ms) => (window.pageMs += ms), ms);

/** Presses a control after long enough to have read the screen. */
async function readAndPress(control) {
  await control.waitFor();
  await pass(control.page(), 600);
  await control.click();
}

/** The second tap lands `gapMs` after the first, once `outcome` of the first is on the screen. */
async function doubleTap(control, gapMs: number, outcome = control) {
  await control.scrollIntoViewIfNeeded();
  await pass(control.page(), 600);
  const { x, y, width, height } = await control.boundingBox();
  const tap = () => control.page().mouse.click(x + width / 2, y + height / 2);
  await tap();
  await outcome.waitFor();
  await pass(control.page(), gapMs);
  await tap();
}

async function pressOkTwice(tv, outcome) {
  await pass(tv, 600);
  await tv.keyboard.press("Enter");
  await outcome.waitFor();
  await pass(tv, 250);
  await tv.keyboard.press("Enter");
}

const hostPhone = async ({ code, hostKey }) => joinAs(await openPhone(`/r/${code}#host=${hostKey}`), "Mum", "Hard");

/** The phase, once the page has drawn, and the room has dealt with, every press so far. */
async function phaseOf(viewer, page) {
  await drawn(page);
  await viewer.flush();
  return viewer.room.paused ? "paused" : viewer.room.phase;
}

test("a double tap on See the podium stays on the podium, and the scores can be read from the lobby", async () => {
  const { room, host, ben } = await roomInPlay({ totalQuestions: 1 });
  await ben.solve();
  const mum = await hostPhone(room);
  await doubleTap(button(mum, "See the podium"), 250, button(mum, "Play again"));
  await heading(mum, "Ben wins!").waitFor();
  expect(await phaseOf(host, mum)).toBe("podium");

  await host.command("open-lobby");
  await readAndPress(button(mum, "Last game"));
  await heading(mum, "Last game: Ben wins!").waitFor();
  await expect.poll(async () => (await totalsOn(mum, "Final scores"))[0]).toBe("1st 30");
  await snap(mum, "phone-last-game");
});

test("a tap meant for See the podium, just after its countdown has ended, does not play again", async () => {
  const { room, host, ben } = await roomInPlay({ totalQuestions: 1, resultsSeconds: 10 });
  const mum = await hostPhone(room);
  await ben.solve();
  await host.command("skip", { roundId: host.challenge.roundId });
  await button(mum, "See the podium").waitFor();
  await room.runUntil("podium", host);
  await button(mum, "Play again").click({ force: true });
  expect(await phaseOf(host, mum)).toBe("podium");
});

test("a child who keeps pressing OK after the TV’s Submit moves nobody on, and nor does OK twice on See the podium", async () => {
  const room = await newRoom({ totalQuestions: 1 });
  const [host, ben] = [await room.hostTv(), await room.player("Ben")];
  const tv = await openTv(`/tv/${room.code}#host=${room.hostKey}`);
  for (const name of ["Play on this TV", /^Easy/]) {
    await readAndPress(button(tv, name));
  }
  await button(tv, "Leave the TV seat").waitFor();
  await room.start(host);
  await ben.solve();
  const shown = host.challenge.words.find(({ difficulty }) => difficulty === "young");
  for (const letter of answerTo(shown)) await waitingTile(tv, letter).click();
  await hasFocus(button(tv, "Submit"));
  // The child's own OK on Submit, and one more.
  await pressOkTwice(tv, button(tv, "See the podium"));
  await pressOkTwice(tv, button(tv, "See the podium"));
  expect(await phaseOf(host, tv)).toBe("results");
  await button(tv, "See the podium").focus();
  await pressOkTwice(tv, button(tv, "Play again"));
  expect(await phaseOf(host, tv)).toBe("podium");
});

test("a host who solves Ghotidle with a double tap on Enter moves nobody on", async () => {
  const { room, host, ben } = await roomInPlay({ gameType: "ghotidle" });
  const mum = await hostPhone(room);
  await ben.solve();
  await mum.keyboard.type(await answerOn(mum));
  await doubleTap(button(mum, "Enter"), 200, button(mum, "Next round"));
  await button(mum, "Next round").waitFor();
  expect(await phaseOf(host, mum)).toBe("results");
});

test("a double tap passes no confirmation", async () => {
  const room = await newRoom();
  const ben = await room.player("Ben");
  const mum = await hostPhone(room);
  async function tapTwiceAndGoBack(name: string) {
    await doubleTap(button(mum, name), 150, heading(mum, `${name}?`));
    await heading(mum, `${name}?`).waitFor();
    await mum.keyboard.press("Escape");
  }
  await readAndPress(button(mum, "Menu"));
  await tapTwiceAndGoBack("Leave the room");
  await readAndPress(button(mum, "Players and room"));
  await tapTwiceAndGoBack("Remove Ben");
  await tapTwiceAndGoBack("Erase the room");
  await ben.flush();
  expect([ben.isOpen, namesIn(ben)]).toEqual([true, ["Ben", "Mum"]]);
});

test("five quick taps on Rounds, with a 300 ms round trip, make 5 into 10", async () => {
  const room = await newRoom();
  const ben = await room.player("Ben");
  const tv = await openTv();
  await tv.routeWebSocket(/\/ws\b/, (socket) => {
    socket.connectToServer().onMessage((frame) => setTimeout(() => socket.send(frame), 300));
  });
  await tv.goto(`/tv/${room.code}#host=${room.hostKey}`);
  await readAndPress(button(tv, "Options"));
  await button(tv, "Rounds: next").click({ clickCount: 5, delay: 40 });
  await expect.poll(() => ben.room.settings.totalQuestions).toBe(10);
});

test("a double tap on a switch is one press, and so are two presses of Start on a slow link", async () => {
  const room = await newRoom();
  const ben = await room.player("Ben");
  const tv = await openTv();
  let held: string[] | undefined;
  let toPage: (frame: string) => void;
  const sent = [];
  await tv.routeWebSocket(/\/ws\b/, (socket) => {
    const upstream = socket.connectToServer();
    toPage = (frame) => socket.send(frame);
    socket.onMessage((frame) => [sent.push(frame), upstream.send(frame)]);
    upstream.onMessage((frame) => (held ? held.push(frame) : toPage(frame)));
  });
  await tv.goto(`/tv/${room.code}#host=${room.hostKey}`);
  await readAndPress(button(tv, "Players"));
  await doubleTap(
    tv.getByRole("switch", { name: "Lock the room" }),
    150,
    tv.getByRole("switch", { name: "Lock the room", checked: true }),
  );
  await expect.poll(() => ben.room.locked).toBe(true);
  await phaseOf(ben, tv);
  expect(ben.room.locked).toBe(true);
  await tv.keyboard.press("Escape");

  held = [];
  await doubleTap(button(tv, "Start"), 600);
  for (const frame of held.splice(0)) toPage(frame);
  held = undefined;
  await button(tv, "Pause").waitFor();
  expect(sent.filter((frame) => frame.includes('"start"'))).toHaveLength(1);
});

test("on the real clock, a host who reads each screen first has every press count", async () => {
  const room = await newRoom({ totalQuestions: 1 });
  const mum = await joinAs(await devices.openPhone(`/r/${room.code}#host=${room.hostKey}`, IMPATIENT), "Mum", "Hard");
  // A longer wait than this can do no harm, so a slow machine can't fail the test.
  async function press(name: string | RegExp) {
    await button(mum, name).waitFor();
    await sleep(550);
    await button(mum, name).click();
  }
  await press("Start");
  await skipLeadIn(room);
  for (const name of ["Pass", /Yes, pass/, "See the podium", "Back to the lobby"]) await press(name);
  await expect.poll(() => heading(mum, "You’re in!").count()).toBe(1);
});

import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { snap } from "../../support/browser.ts";
import { answerTo } from "../../support/room-client.ts";
import { namesIn, useLivingRoom } from "./living-room.ts";
import { answerOn, button, hasFocus, heading, joinAs, totalsOn, waitingTile } from "./players.ts";

const { newRoom, roomInPlay, openPhone, openTv } = useLivingRoom();
const IMPATIENT = { impatient: true };

/** Long enough to have read the screen. */
const look = () => sleep(600);

async function doubleTap(control, gapMs: number) {
  await control.scrollIntoViewIfNeeded();
  await look();
  const { x, y, width, height } = await control.boundingBox();
  const tap = () => control.page().mouse.click(x + width / 2, y + height / 2);
  await tap();
  await sleep(gapMs);
  await tap();
}

async function pressOkTwice(tv) {
  await look();
  await tv.keyboard.press("Enter");
  await sleep(250);
  await tv.keyboard.press("Enter");
}

const hostPhone = async ({ code, hostKey }) =>
  joinAs(await openPhone(`/r/${code}#host=${hostKey}`, IMPATIENT), "Mum", "Hard");

/** The phase, once every press so far has been dealt with. */
async function phaseOf(viewer) {
  await sleep(100);
  await viewer.flush();
  return viewer.room.paused ? "paused" : viewer.room.phase;
}

test("a double tap on See the podium stays on the podium, and the scores can be read from the lobby", async () => {
  const { room, host, ben } = await roomInPlay({ totalQuestions: 1 });
  await ben.solve();
  const mum = await hostPhone(room);
  await doubleTap(button(mum, "See the podium"), 250);
  await heading(mum, "Ben wins!").waitFor();
  expect(await phaseOf(host)).toBe("podium");

  await host.command("open-lobby");
  await button(mum, "Last game").waitFor();
  await look();
  await button(mum, "Last game").click();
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
  expect(await phaseOf(host)).toBe("podium");
});

test("a child who keeps pressing OK after the TV’s Submit moves nobody on, and nor does OK twice on See the podium", async () => {
  const room = await newRoom({ totalQuestions: 1 });
  const [host, ben] = [await room.hostTv(), await room.player("Ben")];
  const tv = await openTv(`/tv/${room.code}#host=${room.hostKey}`, IMPATIENT);
  for (const name of ["Play on this TV", /^Easy/]) {
    await button(tv, name).waitFor();
    await look();
    await button(tv, name).click();
  }
  await button(tv, "Leave the TV seat").waitFor();
  await room.start(host);
  await ben.solve();
  const shown = host.challenge.words.find(({ difficulty }) => difficulty === "young");
  for (const letter of answerTo(shown)) await waitingTile(tv, letter).click();
  await hasFocus(button(tv, "Submit"));
  // The child's own OK on Submit, and one more.
  await pressOkTwice(tv);
  await button(tv, "See the podium").waitFor();
  await pressOkTwice(tv);
  expect(await phaseOf(host)).toBe("results");
  await button(tv, "See the podium").focus();
  await pressOkTwice(tv);
  expect(await phaseOf(host)).toBe("podium");
});

test("a host who solves Ghotidle with a double tap on Enter moves nobody on", async () => {
  const { room, host, ben } = await roomInPlay({ gameType: "ghotidle" });
  const mum = await hostPhone(room);
  await ben.solve();
  await mum.keyboard.type(await answerOn(mum));
  await doubleTap(button(mum, "Enter"), 200);
  await button(mum, "Next round").waitFor();
  expect(await phaseOf(host)).toBe("results");
});

test("a double tap passes no confirmation", async () => {
  const room = await newRoom();
  const ben = await room.player("Ben");
  const mum = await hostPhone(room);
  async function tapTwiceAndGoBack(name: string) {
    await doubleTap(button(mum, name), 150);
    await heading(mum, `${name}?`).waitFor();
    await mum.keyboard.press("Escape");
  }
  await look();
  await button(mum, "Menu").click();
  await tapTwiceAndGoBack("Leave the room");
  await look();
  await button(mum, "Players and room").click();
  await tapTwiceAndGoBack("Remove Ben");
  await tapTwiceAndGoBack("Erase the room");
  await ben.flush();
  expect([ben.isOpen, namesIn(ben)]).toEqual([true, ["Ben", "Mum"]]);
});

test("five quick taps on Rounds, with a 300 ms round trip, make 5 into 10", async () => {
  const room = await newRoom();
  const ben = await room.player("Ben");
  const tv = await openTv(undefined, IMPATIENT);
  await tv.routeWebSocket(/\/ws$/, (socket) => {
    socket.connectToServer().onMessage((frame) => setTimeout(() => socket.send(frame), 300));
  });
  await tv.goto(`/tv/${room.code}#host=${room.hostKey}`);
  await button(tv, "Options").waitFor();
  await look();
  await button(tv, "Options").click();
  await button(tv, "Rounds: next").click({ clickCount: 5, delay: 40 });
  await expect.poll(() => ben.room.settings.totalQuestions).toBe(10);
});

test("a double tap on a switch is one press, and so are two presses of Start on a slow link", async () => {
  const room = await newRoom();
  const ben = await room.player("Ben");
  const tv = await openTv(undefined, IMPATIENT);
  let held: string[] | undefined;
  let toPage: (frame: string) => void;
  const sent = [];
  await tv.routeWebSocket(/\/ws$/, (socket) => {
    const upstream = socket.connectToServer();
    toPage = (frame) => socket.send(frame);
    socket.onMessage((frame) => [sent.push(frame), upstream.send(frame)]);
    upstream.onMessage((frame) => (held ? held.push(frame) : toPage(frame)));
  });
  await tv.goto(`/tv/${room.code}#host=${room.hostKey}`);
  await button(tv, "Players").waitFor();
  await look();
  await button(tv, "Players").click();
  await doubleTap(tv.getByRole("switch", { name: "Lock the room" }), 150);
  await phaseOf(ben);
  expect(ben.room.locked).toBe(true);
  await tv.keyboard.press("Escape");

  held = [];
  await doubleTap(button(tv, "Start"), 600);
  for (const frame of held.splice(0)) toPage(frame);
  held = undefined;
  await button(tv, "Pause").waitFor();
  expect(sent.filter((frame) => frame.includes('"start"'))).toHaveLength(1);
});

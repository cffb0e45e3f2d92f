import { expect, test } from "vitest";
import { snap } from "../../support/browser.ts";
import { askToJoin, namesIn, playerIn, useLivingRoom } from "./living-room.ts";
import { answerOn, button, chipsOn, heading, joinAs, ownName, solve, totalsOn, typeAnswer } from "./players.ts";
import { startRelay } from "./relay.ts";

const { server, newRoom, roomInPlay, openPhone, openTv, openHostTv, seat } = useLivingRoom();
const secondsOn = async (page) => Number(await page.getByRole("timer").textContent());
const nextRound = (host) => host.command("next", { roundId: host.last("challenge-results").roundId });

test("a phone with 50 points that is locked for 90 s and reloaded has the same seat, points and round", async () => {
  const { room, host, ben } = await roomInPlay();
  const relay = await startRelay(server().url);
  const phone = await seat(room, "Sam", { baseURL: relay.baseURL });
  await solve(phone);
  await ben.solve();
  await host.reach("results");
  await nextRound(host);
  await ben.reach("round");
  await ben.solve();
  await solve(phone);
  await host.reach("results");
  await nextRound(host);
  await phone.getByText("Round 3/5").waitFor();
  const [{ id }, answer] = [playerIn(host, "Sam"), await answerOn(phone)];

  relay.cut();
  await room.pass(90_000);
  await host.command("sync");
  expect(playerIn(host, "Sam").online).toBe(false);
  await phone.addInitScript(() => {
    const look = () => {
      window.wasAskedName ||= document.querySelector("#join-name")?.checkVisibility();
      requestAnimationFrame(look);
    };
    addEventListener("DOMContentLoaded", look);
  });
  relay.dropDeadLinks();
  relay.mend();
  await phone.reload();
  await phone.getByText("50 points").waitFor();
  await phone.getByText("Round 3/5").waitFor();
  expect(await answerOn(phone)).toBe(answer);
  expect(await phone.evaluate(() => window.wasAskedName)).toBe(false);
  await expect.poll(() => playerIn(host, "Sam")).toMatchObject({ id, online: true });
});

test("“ sam ” is asked for another name when Sam is seated, and Sam is untouched", async () => {
  const room = await newRoom();
  const sam = await room.player("Sam");
  const phone = await askToJoin(await openPhone(`/r/${room.code}`), " sam ");
  await phone.getByText("Someone here already has that name").waitFor();
  await snap(phone, "phone-join");
  await joinAs(phone, "Sammy", "Hard");
  await sam.flush();
  expect(namesIn(sam)).toEqual(["Sam", "Sammy"]);
  expect(playerIn(sam, "Sam")).toMatchObject({ id: sam.playerId, online: true });
});

test("an answer sent twice and then reloaded is scored once, and the next round works", async () => {
  const { room, host, ben } = await roomInPlay();
  const phone = await openPhone();
  await phone.routeWebSocket(/\/ws\b/, (socket) => {
    const upstream = socket.connectToServer();
    socket.onMessage((frame) => {
      upstream.send(frame);
      if (frame.includes("submit-answer")) upstream.send(frame);
    });
  });
  await phone.goto(`/r/${room.code}`);
  await joinAs(phone, "Sam", "Medium");
  await typeAnswer(phone, ` ${(await answerOn(phone)).toUpperCase()}. `);
  await phone.getByText("1st place, +30").waitFor();
  await phone.reload();
  await phone.getByText("1st place, +30").waitFor();
  await ben.solve();
  await phone.getByText("30 points").waitFor();
  await host.reach("results");
  await nextRound(host);
  await solve(phone);
  await ben.solve();
  await phone.getByText("60 points").waitFor();
});

test("a TV that reloads in round 3 has the same scores and deadline, and its controls work", async () => {
  const { room, host, ben } = await roomInPlay();
  for (let round = 1; round < 3; round++) {
    await ben.solve();
    await host.reach("results");
    await nextRound(host);
    await ben.reach("round");
  }
  await room.pass(100_000);
  const tv = await openHostTv(room);
  await heading(tv, "Round 3 of 5").waitFor();
  await expect.poll(() => new URL(tv.url()).hash).toBe("");
  const { endsAt } = ben.challenge;
  await tv.reload();
  await heading(tv, "Round 3 of 5").waitFor();
  expect(await secondsOn(tv)).toBeLessThanOrEqual(500);
  await ben.flush();
  expect(ben.challenge.endsAt).toBe(endsAt);
  await button(tv, "Pause").click();
  await button(tv, "Resume").waitFor();
  await ben.flush();
  expect(await secondsOn(tv)).toBe(Math.ceil(ben.challenge.remainingMs / 1000));
  await button(tv, "Resume").click();
  await button(tv, "Skip").click();
  await expect.poll(() => totalsOn(tv)).toEqual(["60"]);
});

test("a phone whose clock is 5 minutes fast shows 60 s", async () => {
  const { room, host, ben } = await roomInPlay({ roundSeconds: 60 });
  await ben.solve();
  await host.reach("results");
  const phone = await openPhone();
  // Standing still as well, so that the seconds shown don't depend on how fast this machine is.
  await phone.clock.setFixedTime((await server().clock.now()) + 5 * 60_000);
  await phone.goto(`/r/${room.code}`);
  await joinAs(phone, "Sam", "Medium");
  await nextRound(host);
  await phone.getByText("Round 2/5").waitFor();
  expect(await secondsOn(phone)).toBe(60);
});

test("names are shown as typed", async () => {
  const room = await newRoom();
  const names = ["O’Neil", "Zoë", "Jo", "<b>Hi</b>"];
  const tv = await openTv(`/tv/${room.code}`);
  for (const name of names.slice(0, -1)) await room.player(name);
  expect(await ownName(await seat(room, names.at(-1)))).toBe(names.at(-1));
  await expect.poll(() => chipsOn(tv).locator("bdi").allTextContents()).toEqual(names);
});

test.each(["r", "tv"])("the wake lock on /%s/ is held, and retaken after a tab switch", async (path) => {
  const { code } = await newRoom();
  const page = await openPhone();
  // Headless Chromium has no screen to keep awake, and its tabs are never hidden.
  await page.addInitScript(() => {
    const locks = [];
    const request = async () => locks[locks.push(new EventTarget()) - 1];
    Object.defineProperty(navigator, "wakeLock", { value: { request } });
    window.locksHeld = () => locks.length;
    window.setHidden = (value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      if (value) for (const lock of locks.splice(0)) lock.dispatchEvent(new Event("release"));
      document.dispatchEvent(new Event("visibilitychange"));
    };
  });
  const locksHeld = () => page.evaluate(() => window.locksHeld());
  await page.goto(`/${path}/${code}`);
  if (path === "r") await joinAs(page, "Sam", "Medium");
  await expect.poll(locksHeld).toBe(1);
  await page.evaluate(() => window.setHidden(true));
  expect(await locksHeld()).toBe(0);
  await page.evaluate(() => window.setHidden(false));
  expect(await locksHeld()).toBe(1);
});

test("with no wake lock, and storage that throws, a party made on the home page starts and plays", async () => {
  const [tv, phone] = [await openTv(), await openPhone()];
  for (const page of [tv, phone]) {
    await page.addInitScript(() => {
      const get = () => {
        throw new DOMException("Storage is turned off.", "SecurityError");
      };
      for (const area of ["localStorage", "sessionStorage"]) Object.defineProperty(window, area, { get });
    });
  }
  await tv.goto("/");
  await tv.getByText("your progress won’t be kept").waitFor();
  await button(tv, "Create a room").click();
  await tv.getByRole("link", { name: "Open the TV here" }).click();
  await button(tv, "Start").waitFor();
  await tv.getByText("your progress won’t be kept").waitFor();
  await phone.goto(new URL(tv.url()).pathname.replace("tv", "r"));
  await phone.getByText("your progress won’t be kept").waitFor();
  expect(await phone.evaluate(() => "wakeLock" in navigator)).toBe(false);
  await joinAs(phone, "Sam", "Medium");
  await tv.reload();
  await button(tv, "Start").click();
  await button(phone, /Ready/).tap();
  await solve(phone);
  await phone.getByText("30 points").waitFor();
});

test("when the clipboard refuses, the link is shown to select and nothing says “copied”", async () => {
  const room = await newRoom();
  const phone = await seat(room, "Sam");
  await phone.evaluate(() => {
    const writeText = () => Promise.reject(new DOMException("No.", "NotAllowedError"));
    Object.defineProperty(navigator, "clipboard", { value: { writeText } });
  });
  await phone.getByText("Invite someone").click();
  await button(phone, "Share the link").click();
  expect(await phone.getByLabel("Select this, and copy it").inputValue()).toMatch(new RegExp(`/r/${room.code}$`));
  expect(await phone.getByText(/copied/i).count()).toBe(0);
});

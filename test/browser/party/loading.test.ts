import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { CLIENT_OUT } from "../../../scripts/paths.ts";
import { snap } from "../../support/browser.ts";
import { filledIn, readSample } from "../../support/compat.ts";
import { askToJoin, newTab, playerIn, useLivingRoom } from "./living-room.ts";
import { button, heading, joinAs, ownName, solve } from "./players.ts";

const MOST_BYTES_BEFORE_NAME = 35_000;
const { newRoom, roomInPlay, openPhone, openTv } = useLivingRoom();

test("the name field works on at most 35 KB gzipped, and a level tapped that early still joins", async () => {
  const { code } = await newRoom();
  const phone = await openPhone();
  const { promise: released, resolve: release } = Promise.withResolvers();
  await phone.route("**/*", async (route) => {
    if (!route.request().isNavigationRequest()) await released;
    await route.continue();
  });
  const response = await phone.goto(`/r/${code}`, { waitUntil: "commit" });
  await heading(phone, `Join room ${code}`).waitFor();
  await askToJoin(phone, "Sam");
  await phone.getByText("Joining…").waitFor();
  expect(gzipSync(await response.body()).length).toBeLessThanOrEqual(MOST_BYTES_BEFORE_NAME);
  release();
  await heading(phone, "You’re in!").waitFor();
});

test("when one of the phone’s scripts fails, it says so, and trying again keeps the name", async () => {
  const { code } = await newRoom();
  const phone = await openPhone();
  const { promise: typed, resolve: finishTyping } = Promise.withResolvers();
  await phone.route(/\/assets\/party-[^/]*\.js$/, (route) => typed.then(() => route.abort()));
  await phone.goto(`/r/${code}`, { waitUntil: "commit" });
  await phone.getByLabel("Your name").fill("Sam");
  finishTyping();
  await phone.getByText("The game didn’t load").waitFor();
  await phone.unrouteAll();
  await button(phone, "Try again").click();
  await phone.getByRole("button", { name: "Easy" }).click();
  expect(await ownName(phone)).toBe("Sam");
});

test("a lobby loads no game’s screens until the room picks it, and has them before its round", async () => {
  const room = await newRoom();
  const host = await room.hostTv();
  const phone = await openPhone();
  const scripts = [];
  phone.on("response", async (response) => {
    if (response.url().endsWith(".js")) scripts.push(await response.text().catch(() => ""));
  });
  const hasLoaded = (text: string) => scripts.some((script) => script.includes(text));
  await phone.goto(`/r/${room.code}`);
  await heading(phone, `Join room ${room.code}`).waitFor();
  await expect.poll(() => hasLoaded("You’re in!")).toBe(true);
  expect(scripts.length).toBeLessThanOrEqual(3);
  await joinAs(phone, "Sam", "Easy");
  await expect.poll(() => hasLoaded("Or type it")).toBe(true);
  expect(hasLoaded("A guess needs at least")).toBe(false);
  await host.command("configure", { settings: { gameType: "game-night" } });
  await expect.poll(() => hasLoaded("A guess needs at least")).toBe(true);
});

/** A phone whose frames a test may rewrite, and whose loads it counts. */
async function watchedPhone({ code }, { sent = (frame) => frame, received = (frame) => frame } = {}) {
  const watched = { phone: await openPhone(), loads: 0, socket: undefined };
  watched.phone.on("domcontentloaded", () => watched.loads++);
  await watched.phone.routeWebSocket(/\/ws\b/, (socket) => {
    const upstream = socket.connectToServer();
    watched.socket = socket;
    socket.onMessage((frame) => upstream.send(sent(frame)));
    upstream.onMessage((frame) => socket.send(received(frame)));
  });
  await watched.phone.goto(`/r/${code}`);
  return watched;
}

test("the room names the build that its pages hold", async () => {
  const room = await newRoom();
  const { build } = (await room.tv()).last("joined");
  const scripts = globSync(join(CLIENT_OUT, "assets/*.js")).map((file) => readFileSync(file, "utf8"));
  expect(build).toMatch(/^[0-9a-f]{12}$/);
  expect(scripts.some((script) => script.includes(build))).toBe(true);
});

test("Add to Home Screen keeps a room’s or a homework’s link", async () => {
  const { code } = await newRoom();
  for (const path of [`/r/${code}`, `/homework/${code}#a-homework-token-of-enough-letters`]) {
    const phone = await openPhone(path);
    const { manifest } = await (await phone.context().newCDPSession(phone)).send("Page.getAppManifest");
    expect([manifest.name, manifest.startUrl]).toEqual(["Tinsel", new URL(path, phone.url()).href]);
  }
});

test("after a deploy a page finishes its round, then reloads by itself and keeps its seat", async () => {
  const { room, ben } = await roomInPlay();
  let isDeployed = false;
  const received = (frame) => (isDeployed ? frame.replace(/"build":"\w+"/, '"build":"newer"') : frame);
  const watched = await watchedPhone(room, { received });
  const { phone } = watched;
  await joinAs(phone, "Sam", "Medium");
  isDeployed = true;
  await watched.socket.close({ code: 1012 });
  await solve(phone);
  expect(watched.loads).toBe(1);
  await Promise.all([phone.waitForEvent("load"), ben.solve()]);
  await heading(phone, "1st place! +30").waitFor();
});

test("a tab from an older protocol reloads once by itself, and after that only when asked", async () => {
  const room = await newRoom();
  let isOld = false;
  const watched = await watchedPhone(room, { sent: (frame) => (isOld ? frame.replace(/"v":\d+/, '"v":0') : frame) });
  await joinAs(watched.phone, "Sam", "Medium");
  isOld = true;
  await Promise.all([watched.phone.waitForEvent("load"), watched.socket.close({ code: 1012 })]);
  await heading(watched.phone, "Tinsel has been updated").waitFor();
  await snap(watched.phone, "phone-outdated");
  expect(watched.loads).toBe(2);
  isOld = false;
  await button(watched.phone, "Reload").click();
  await heading(watched.phone, "You’re in!").waitFor();
});

test("a round of a game that the page doesn’t know costs one reload, and then says so", async () => {
  const { room } = await roomInPlay();
  const watched = await watchedPhone(room, { received: (frame) => frame.replaceAll("word-scramble", "next-year") });
  await Promise.all([watched.phone.waitForEvent("load"), askToJoin(watched.phone, "Sam")]);
  await watched.phone.getByText("This part of the game didn’t load").waitFor();
  await button(watched.phone, "Menu").click();
  await watched.phone.getByText("a game that this page doesn’t know").waitFor();
  expect([watched.loads, await ownName(watched.phone)]).toEqual([2, "Sam"]);
});

test("a script that fails to load costs one reload, and none while the site can’t be reached", async () => {
  const { code, hostKey } = await newRoom();
  const tv = await openTv();
  let loads = 0;
  tv.on("domcontentloaded", () => loads++);
  await tv.route(/\/assets\/dialog-contents-[^/]*\.js$/, (route) => route.abort());
  await tv.route(`**/api/rooms/${code}`, (route) => route.abort());
  await tv.goto(`/tv/${code}#host=${hostKey}`);
  await button(tv, "Options").click();
  await tv.getByText("This part of the game didn’t load").waitFor();
  await button(tv, "Close").click();
  expect(loads).toBe(1);

  await tv.unrouteAll();
  await Promise.all([tv.waitForEvent("load"), button(tv, "Options").click()]);
  await button(tv, "Options").click();
  await button(tv, "Rounds: next").waitFor();
  expect(loads).toBe(2);
});

test("what version 1 kept in the browser opens the same rooms, seats and settings", async () => {
  const room = await newRoom();
  const sample = filledIn(readSample("browser-party-v1.json"), { code: room.code, hostKey: room.hostKey });
  const tokenOf = (role: string) => JSON.parse(sample.sessionStorage[`tinsel.${role}.${room.code}`]).value;
  const earlier = [
    await room.player("Sam", { token: tokenOf("seat") }),
    await room.player("Little Star", { token: tokenOf("tv-seat"), onTv: true }),
    await room.tv({ token: tokenOf("tv") }),
  ];
  const { tvId } = earlier[2].last("joined");
  for (const client of earlier) await client.close();

  const page = await openTv("/about");
  await page.evaluate((areas) => {
    for (const [area, items] of Object.entries(areas)) Object.assign(window[area], items);
  }, sample);
  await page.goto(`/tv/${room.code}`);
  await button(page, "Start").waitFor();
  await button(page, "Leave the TV seat").waitFor();
  expect(await button(page, "Sound").getAttribute("aria-pressed")).toBe("false");
  const watcher = await room.tv();
  expect(watcher.room.tvs[0]).toMatchObject({ id: tvId, host: true });

  await button(await newTab(page, `/r/${room.code}`), "Continue as Sam").waitFor();
  await page.goto(`/r/${room.code}`);
  await heading(page, "You’re in!").waitFor();
  await expect.poll(() => playerIn(watcher, "Sam").online).toBe(true);
});

test("a damaged list of rooms is ignored", async () => {
  const { code } = await newRoom();
  const phone = await openPhone("/about");
  const damaged = JSON.stringify({ version: 1, value: [{ code, seats: [null] }] });
  await phone.evaluate((text) => localStorage.setItem("tinsel.rooms", text), damaged);
  await phone.goto(`/r/${code}`);
  await joinAs(phone, "Sam", "Easy");
  await heading(phone, "You’re in!").waitFor();
});

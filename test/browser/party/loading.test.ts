import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { snap } from "../../support/browser.ts";
import { filledIn, readSample } from "../../support/compat.ts";
import { knock, newTab, playerIn, useLivingRoom } from "./living-room.ts";
import { button, heading, joinAs } from "./players.ts";

const MOST_BYTES_BEFORE_NAME = 35_000;
const { newRoom, openPhone, openTv, seat } = useLivingRoom();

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
  await knock(phone, "Sam");
  await phone.getByText("Joining…").waitFor();
  expect(gzipSync(await response.body()).length).toBeLessThanOrEqual(MOST_BYTES_BEFORE_NAME);
  release();
  await heading(phone, "You’re in!").waitFor();
});

test("a tab from an older protocol is told to reload, and keeps its seat", async () => {
  const room = await newRoom();
  const phone = await seat(room, "Sam");
  let isOld = true;
  await phone.routeWebSocket(/\/ws$/, (socket) => {
    const upstream = socket.connectToServer();
    socket.onMessage((frame) => upstream.send(isOld ? frame.replace(/"v":\d+/, '"v":0') : frame));
  });
  await phone.reload();
  await heading(phone, "Tinsel has been updated").waitFor();
  await snap(phone, "phone-outdated");
  isOld = false;
  await button(phone, "Reload").click();
  await heading(phone, "You’re in!").waitFor();
});

test.each([
  ["first", /\/assets\/phone-[^/]*\.js$/],
  ["lazy", /\/assets\/app-[^/]*\.js$/],
])("when the phone’s %s script fails, it says so, and trying again keeps the name", async (_, script) => {
  const { code } = await newRoom();
  const phone = await openPhone();
  const { promise: typed, resolve: finishTyping } = Promise.withResolvers();
  await phone.route(script, (route) => typed.then(() => route.abort()));
  await phone.goto(`/r/${code}`, { waitUntil: "commit" });
  await phone.getByLabel("Your name").fill("Sam");
  finishTyping();
  await phone.getByText("The game didn’t load").waitFor();
  await snap(phone, "phone-not-loaded");
  await phone.unrouteAll();
  await button(phone, "Try again").click();
  await phone.getByRole("button", { name: "Easy" }).click();
  expect(await phone.locator(".phone-me .name").textContent()).toBe("Sam");
});

test("a host’s sheets that failed to load cost one reload, and only when one is asked for", async () => {
  const { code, hostKey } = await newRoom();
  const tv = await openTv();
  let loads = 0;
  tv.on("domcontentloaded", () => loads++);
  await tv.route(/\/assets\/sheets-[^/]*\.js$/, (route) => route.abort());
  await Promise.all([tv.waitForEvent("requestfailed"), tv.goto(`/tv/${code}#host=${hostKey}`)]);
  await tv.getByRole("button", { name: "Mixed" }).click();
  await tv.getByRole("button", { name: "Mixed", pressed: true }).waitFor();
  expect(loads).toBe(1);

  await tv.route(`**/api/rooms/${code}`, (route) => route.abort());
  await button(tv, "Options").click();
  await tv.getByText("We can’t reach Tinsel").waitFor();
  expect(loads).toBe(1);

  await tv.unrouteAll();
  await Promise.all([tv.waitForEvent("load"), button(tv, "Options").click()]);
  await button(tv, "Options").click();
  await heading(tv, "Options").waitFor();
  expect(loads).toBe(2);
});

test("what version 1 kept in the browser opens the same rooms, seats and settings", async () => {
  const room = await newRoom();
  const sample = filledIn(readSample("browser-party-v1.json"), { code: room.code, hostKey: room.hostKey });
  const tokenOf = (role: string) => JSON.parse(sample.sessionStorage[`tinsel.${role}.${room.code}`]).value;
  const earlier = [
    await room.player("Sam", { token: tokenOf("seat") }),
    await room.player("Little Elf", { token: tokenOf("tv-seat"), onTv: true }),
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
  expect(watcher.room.tvs[0]).toEqual({ id: tvId, host: true });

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

import type { BrowserContextOptions, Page } from "playwright-core";
import { expect } from "vitest";
import { useDevices } from "../../support/browser.ts";
import { useRooms } from "../../support/room-family.ts";
import { TimedRoom } from "../../support/timed-room.ts";
import { joinAs } from "./players.ts";

const UNHURRIED = { roundSeconds: 600, resultsSeconds: null, theme: "christmas" };
/** How long a page waits for a touch before it says that its player is idle. */
const IDLE_MS = 20_000;
export const LONGER_THAN_A_TEST_MS = 600_000;

/** Gives one of the pages' own waits, which is known by its length, another length. Call it before `goto`. */
export function retime(page: Page, fromMs: number, toMs: number) {
  return page.context().addInitScript(
    ([fromMs, toMs]) => {
      const { setTimeout } = window;
      window.setTimeout = (run, delayMs, ...rest) => setTimeout(run, delayMs === fromMs ? toMs : delayMs, ...rest);
    },
    [fromMs, toMs],
  );
}

interface PhoneOptions extends BrowserContextOptions {
  /** Without it a phone is never idle, however long the test takes over the others. */
  idleAfterMs?: number;
}

/** A server, a browser, and rooms whose clocks hurry no test, and whose theme is the same all year. */
export function useLivingRoom() {
  const rooms = useRooms();
  const devices = useDevices(() => rooms.server().url);
  const newRoom = (settings = {}) => rooms.newRoom({ ...UNHURRIED, ...settings });

  /** A game in its first round, with a host and one player, Ben, who have sockets but no screens. */
  async function roomInPlay(settings = {}, words = undefined) {
    const room = await newRoom(settings);
    if (words) await room.setPack(words);
    const host = await room.hostTv();
    const ben = await room.player("Ben");
    await room.start(host);
    return { room, host, ben };
  }

  async function openPhone(path?: string, { idleAfterMs = LONGER_THAN_A_TEST_MS, ...options }: PhoneOptions = {}) {
    const phone = await devices.phone(undefined, options);
    await retime(phone, IDLE_MS, idleAfterMs);
    if (path !== undefined) await phone.goto(path);
    return phone;
  }

  const openTv = (path?: string, options?: BrowserContextOptions) => devices.tv(path, options);

  return {
    server: rooms.server,
    newRoom,
    /** A room that a page has made. */
    roomAt: (url: string) => new TimedRoom(rooms.server(), { code: new URL(url).pathname.slice(-6), hostKey: "" }),
    roomInPlay,
    openPhone,
    openTv,
    openHostTv: ({ code, hostKey }) => openTv(`/tv/${code}#host=${hostKey}`),
    seat: async ({ code }, name: string, options?: BrowserContextOptions) =>
      joinAs(await openPhone(`/r/${code}`, options), name, "Medium"),
    seatHost: async ({ code, hostKey }, name: string) =>
      joinAs(await openPhone(`/r/${code}#host=${hostKey}`), name, "Medium"),
  };
}

/** Asks to join, whatever comes of it. */
export async function askToJoin(phone, name: string) {
  await phone.getByLabel("Your name").fill(name);
  await phone.getByRole("button", { name: "Medium" }).click();
  return phone;
}

/** Waits for a press to take effect, and moves the clock past the lead-in if there is one. */
export async function skipLeadIn(room: TimedRoom) {
  const phase = async () => (await room.site.api("GET", room.path)).body.phase;
  await expect.poll(phase).toMatch(/lead-in|round/);
  // Rules that wait for Ready outlast a browser's silence, so moving the clock past them could pause the game for good.
  for (let alarms = 0; (await phase()) === "lead-in"; alarms++) {
    expect(alarms, "alarms rung in one lead-in").toBeLessThan(20);
    await room.runAlarm();
  }
}

/** Gives the present stage a minute more, by turning time back. A stage has its own clock, whatever the room's setting. */
export const holdStage = (room: TimedRoom) => room.jump(-60_000);

/** Another tab of the same browser. */
export async function newTab(page, path: string) {
  const tab = await page.context().newPage();
  await tab.goto(path);
  return tab;
}

export const playerIn = (viewer, name: string) => viewer.room.players.find((player) => player.name === name);
export const namesIn = (viewer) => viewer.room.players.map(({ name }) => name);

/** The letters of the tile rack, as they stand. */
export async function rackOn(page): Promise<string> {
  return (await page.getByRole("group", { name: /^Tiles/ }).getAttribute("aria-label"))
    .replace("Tiles: ", "")
    .replaceAll(" ", "");
}

/** One word of a race. The clock moves on a little, or a quick run would count as a flood. */
export async function solveWord(room: TimedRoom, player) {
  await room.site.clock.shift(200);
  expect(await player.solve()).toMatchObject({ correct: true });
  await player.flush();
}

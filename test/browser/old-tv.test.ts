import { expect, test } from "vitest";
import { newInPage } from "../../scripts/old-browsers.ts";
import { useDevices } from "../support/browser.ts";
import { useRooms } from "../support/room-family.ts";

const { server, newRoom } = useRooms();
const devices = useDevices(() => server().url);
const onChromium = (version: number) => ({
  userAgent: `Mozilla/5.0 (Web0S; Linux/SmartTV) Chrome/${version}.0.3396.99`,
});

test("the TV page's built scripts and styles use nothing that Chromium 68 lacks", () => {
  const { files, found } = newInPage("tv.html");
  // A game's screens are loaded late, so they show that imports were followed.
  expect(files).toEqual(
    expect.arrayContaining([expect.stringMatching(/^screens.*js$/), expect.stringMatching(/css$/)]),
  );
  expect(found).toEqual([]);
});

test("nor do the home page's, and it lays out no fieldset as a grid or a flex box", async () => {
  expect(newInPage("index.html").found).toEqual([]);
  const tv = await devices.tv("/");
  await tv.getByRole("button", { name: "Create a room" }).click();
  await tv.getByRole("button", { name: "No TV" }).waitFor();
  const displays = await tv.locator("fieldset").evaluateAll((all) => all.map((one) => getComputedStyle(one).display));
  expect(new Set(displays)).toEqual(new Set(["block"]));
});

test("where sort does not keep ties in order, as in Chromium 68, the page supplies one that does", async () => {
  const tv = await devices.tv(undefined, onChromium(68));
  await tv.addInitScript(() => {
    const { sort } = Array.prototype;
    Array.prototype.sort = function (compare) {
      return sort.call(this.length > 10 ? this.reverse() : this, compare);
    };
  });
  await tv.goto("/tv");
  const sorted = await tv.evaluate(() => [...Array(12).keys()].sort((a, b) => (a % 2) - (b % 2)));
  expect(sorted).toEqual([0, 2, 4, 6, 8, 10, 1, 3, 5, 7, 9, 11]);
});

test("a TV plays without the two functions that its page supplies", async () => {
  const room = await newRoom({ roundSeconds: 600 });
  const tv = await devices.tv(undefined, onChromium(68));
  await tv.addInitScript(() => {
    delete window.queueMicrotask;
    delete Array.prototype.flatMap;
  });
  await tv.goto(`/tv/${room.code}`);
  await room.start(await room.player("Ann", { hostKey: room.hostKey }));
  await tv.getByText("Players answered: 0/1").waitFor();
});

test.for([
  ["/tv/BCDFGH", 67],
  ["/", 53],
])("%s on Chromium %i offers another way to play, and loads no script", async ([path, version]) => {
  const tv = await devices.tv(path, onChromium(version));
  expect(await tv.locator("body").innerText()).toMatch(/^This browser is too old.*laptop.*need a TV\.$/s);
  expect(await tv.locator("script[src], #app").count()).toBe(0);
});

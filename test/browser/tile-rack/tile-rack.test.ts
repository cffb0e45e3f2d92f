import { build } from "vite";
import { beforeAll, expect, test } from "vitest";
import { fromRoot } from "../../../scripts/paths.ts";
import { emitLanguages, inlineMessages } from "../../../scripts/vite/messages.ts";
import { useDevices } from "../../support/browser.ts";
import { centreOf, drag, drawnWord, finger, mouse, placedCount, rackWord, slots, tapIntoWord } from "./gestures.ts";

// The page is handed to the browser whole, and asks no server for anything.
const devices = useDevices(() => "http://127.0.0.1");
let script: string;
let styles: string;

beforeAll(async () => {
  const lib = { entry: fromRoot("test/browser/tile-rack/fixture.ts"), formats: ["iife"], name: "rack" };
  const [{ output }] = await build({
    configFile: false,
    plugins: [inlineMessages(), emitLanguages()],
    logLevel: "error",
    build: { write: false, lib },
  });
  script = output.find((file) => file.type === "chunk").code;
  styles = output.find((file) => file.fileName.endsWith(".css")).source;
});

const change = (page, props) => page.evaluate((props) => window.showRack(props), props);
const heldTile = (page) => page.locator("[class*=held]");

async function open(device, letters, props = {}) {
  const page = await device(undefined, { viewport: { width: 320, height: 568 } });
  await page.setContent(`<meta name="viewport" content="width=device-width"><style>${styles}</style>`);
  await page.addScriptTag({ content: script });
  await change(page, { letters: [...letters], ...props });
  return page;
}

test("a dragged tile lifts and follows the finger, and the others slide aside", async () => {
  const page = await open(devices.phone, "LISTEN");
  const touch = await finger(page);
  const target = await centreOf(page, 3);
  await touch.down(await centreOf(page, 0));
  await touch.moveTo(target);
  await expect.poll(() => drawnWord(page)).toBe("ISTLEN");
  const held = await heldTile(page).boundingBox();
  expect(Math.abs(held.x + held.width / 2 - target.x)).toBeLessThan(2);
  expect(await rackWord(page)).toBe("LISTEN");
  await touch.up();
  await expect.poll(() => rackWord(page)).toBe("ISTLEN");
  expect(await page.locator("[aria-live]").textContent()).toContain("I S T L E N");
});

test("a tile dragged 200 px down neither scrolls the page nor pulls it to refresh", async () => {
  const page = await open(devices.phone, "LISTEN");
  const touch = await finger(page);
  await page.evaluate(() => scrollTo(0, 250));
  const { x, y } = await centreOf(page, 2);
  await touch.down({ x, y });
  await touch.moveTo({ x, y: y + 200 });
  // A browser that had taken the gesture for itself would have cancelled the drag.
  await expect.poll(async () => (await heldTile(page).boundingBox()).y).toBeGreaterThan(y + 140);
  await touch.up();
  expect(await page.evaluate(() => scrollY)).toBe(250);

  // The same gesture beside the rack does scroll.
  await touch.down({ x, y: y + 100 });
  await touch.moveTo({ x, y: y + 300 });
  await touch.up();
  await expect.poll(() => page.evaluate(() => scrollY)).toBeLessThan(250);
});

test("a button tapped straight after a quick flick of a tile is pressed", async () => {
  const page = await open(devices.phone, "LISTEN");
  const touch = await finger(page);
  await page.evaluate(() => {
    const button = document.querySelector("main").appendChild(document.createElement("button"));
    button.id = "presses";
    button.textContent = "0";
    button.onclick = () => button.textContent++;
  });
  const { x, y } = await page.locator("#presses").boundingBox();
  const [from, to] = [await centreOf(page, 5), await centreOf(page, 0)];
  for (let flick = 0; flick < 3; flick++) {
    await touch.down(from);
    await touch.moveTo(to);
    await touch.up();
    await touch.down({ x: x + 5, y: y + 5 });
    await touch.up();
  }
  await expect.poll(() => page.locator("#presses").textContent()).toBe("3");
});

test("a tile lifts only past 3 px, and a wobbly tap still places it", async () => {
  const page = await open(devices.desktop, "STAR");
  const { x, y } = await centreOf(page, 3);
  await mouse(page).down({ x, y });
  await page.mouse.move(x + 2.5, y);
  expect(await heldTile(page).count()).toBe(0);
  await page.mouse.move(x + 4, y);
  await heldTile(page).waitFor();
  await page.mouse.up();
  expect([await rackWord(page), await placedCount(page)]).toEqual(["RSTA", 1]);
});

test("a drag is dropped when the letters change, the rack is disabled or the system takes the touch", async () => {
  const page = await open(devices.phone, "LISTEN");
  const touch = await finger(page);
  const interruptions = [
    () => change(page, { letters: [..."WINTER"] }).then(touch.up),
    () => touch.cancel(),
    () => change(page, { disabled: true }).then(touch.up),
  ];
  for (const interrupt of interruptions) {
    await touch.down(await centreOf(page, 0));
    await touch.moveTo(await centreOf(page, 4));
    await heldTile(page).waitFor();
    await interrupt();
    await expect.poll(() => drawnWord(page)).toBe("WINTER");
    expect(await rackWord(page)).toBe("WINTER");
  }
});

test("a tapped tile goes to the first open place, a placed one is taken back, and no other moves", async () => {
  const page = await open(devices.phone, "STAR");
  const placeOfS = () =>
    page
      .locator(".tile", { hasText: "S" })
      .locator("..")
      .evaluate((cell) => getComputedStyle(cell).transform);
  const before = await placeOfS();
  await tapIntoWord(page, "RAT");
  expect([await rackWord(page), await placedCount(page)]).toEqual(["RATS", 3]);
  await page.getByRole("button", { name: "R, 1 of 4, placed" }).tap();
  await page.getByRole("button", { name: "A, 2 of 4, placed" }).waitFor();
  expect(await page.locator("[aria-live] p").last().textContent()).toBe("Placed: A T. Left: S R");
  expect(await placeOfS()).toEqual(before);
});

test("a second tap on the same spot takes nothing back, and two thumbs may overlap", async () => {
  const page = await open(devices.phone, "STAR");
  const [s, t, r] = [await centreOf(page, 0), await centreOf(page, 1), await centreOf(page, 3)];
  for (const _ of [1, 2]) await page.touchscreen.tap(r.x, r.y);
  const cdp = await page.context().newCDPSession(page);
  const thumbs = [t, s].map((point, id) => ({ ...point, id }));
  await cdp.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: thumbs.slice(0, 1) });
  await cdp.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: thumbs });
  await cdp.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await expect.poll(() => placedCount(page)).toBe(3);
  expect(await rackWord(page)).toBe("RTSA");
});

test("two quick taps place two tiles, and do not zoom", async () => {
  const page = await open(devices.phone, "LEE");
  const touch = await finger(page);
  const [first, second] = [await centreOf(page, 1), await centreOf(page, 2)];
  await Promise.all([touch.down(first), touch.up(), touch.down(second), touch.up()]);
  await expect.poll(() => placedCount(page)).toBe(2);
  expect(await rackWord(page)).toBe("EEL");
  expect(await page.evaluate(() => visualViewport.scale)).toBe(1);
});

test("a tile is dragged to any open place and back, and never onto a locked one", async () => {
  const page = await open(devices.desktop, "SRATE", { fixedCount: 1 });
  const place = (index) => 4 + index;
  await drag(page, mouse(page), 0, place(3));
  await page.getByRole("button", { name: "R, 4 of 5, placed" }).waitFor();
  await drag(page, mouse(page), place(0), place(4));
  await drag(page, mouse(page), 3, place(0));
  expect(await rackWord(page)).toBe("SEART");
  await drag(page, mouse(page), place(3), 2);
  expect([await rackWord(page), await placedCount(page)]).toEqual(["SERAT", 1]);
});

test("typing places letters, over locked ones and without accents; Backspace takes back and Enter sends", async () => {
  const page = await open(devices.desktop, "SSÉUT", { fixedCount: 1, typing: true });
  await page.keyboard.type("sxtu");
  await page.keyboard.press("Backspace");
  expect([await rackWord(page), await placedCount(page)]).toEqual(["STSÉU", 1]);
  await page.keyboard.type("eus");
  await page.keyboard.press("Enter");
  expect(await page.evaluate(() => window.submitted)).toEqual(["STÉUS"]);
});

test("arrows and OK are enough, and the arrows that leave the rack are passed on", async () => {
  const page = await open(devices.tv, "TAC");
  await slots(page).first().focus();
  for (const key of ["ArrowLeft", "ArrowRight", "ArrowRight", "ArrowRight", "Enter", "Enter"]) {
    await page.keyboard.press(key);
  }
  await page.keyboard.press("ArrowDown");
  expect(await rackWord(page)).toBe("CAT");
  expect(await page.evaluate(() => window.passedOn)).toEqual([
    "ArrowLeft",
    "ArrowRight",
    "Enter",
    "Enter",
    "ArrowDown",
  ]);
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("Shift+ArrowRight");
  expect(await rackWord(page)).toBe("ACT");
});

test("Enter after the last tile sends the word", async () => {
  const page = await open(devices.desktop, "CAT");
  await slots(page).first().focus();
  for (const _ of [1, 2, 3, 4]) await page.keyboard.press("Enter");
  expect(await page.evaluate(() => window.submitted)).toEqual(["CAT"]);
});

test("sixteen tiles of any script stand on one line at 320 px, and can be dragged", async () => {
  const letters = [..."ЖΩשع雪한É", "कि", "ก้", ..."ABCDEFG"];
  const page = await open(devices.phone, letters);
  await expect.poll(() => drawnWord(page)).toBe(letters.join(""));
  await drag(page, await finger(page), 15, 0);
  await expect.poll(() => drawnWord(page)).toBe(["G", ...letters.slice(0, 15)].join(""));
  const boxes = () => page.locator(".tile").evaluateAll((all) => all.map((t) => t.getBoundingClientRect().toJSON()));
  await expect.poll(async () => new Set((await boxes()).map(({ top }) => Math.round(top))).size).toBe(1);
  expect((await boxes()).filter(({ left, right }) => left < 0 || right > 320)).toEqual([]);
});

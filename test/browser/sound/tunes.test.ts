import { build } from "vite";
import { expect, test } from "vitest";
import { fromRoot } from "../../../scripts/paths.ts";
import { THEMES } from "../../../src/protocol/themes.ts";
import { useDevices } from "../../support/browser.ts";

const devices = useDevices(() => "http://127.0.0.1");
const BAR = /^([A-G][#b]?m? ?)+:( ([A-G][#b]?[3-6]|[-.]))+$/;

test("each theme has four tunes of its own, at an even level, with no clipping, no gap and a clean loop", async () => {
  const lib = { entry: fromRoot("test/browser/sound/fixture.ts"), formats: ["iife"], name: "sound" };
  const [{ output }] = await build({ configFile: false, logLevel: "error", build: { write: false, lib } });
  const page = await devices.tv();
  await page.addScriptTag({ content: output[0].code });
  const themes = await page.evaluate(() => window.themes);
  expect(Object.keys(themes).map((path) => path.split("/").at(-2))).toEqual(THEMES.toSorted());

  const heard = new Set();
  for (const [path, { timbre, ...tunes }] of Object.entries(themes)) {
    expect(Object.keys(tunes)).toEqual(["lobby", "play", "hurry", "podium"]);
    for (const [moment, tune] of Object.entries(tunes)) {
      const name = `${moment} in ${path}`;
      heard.add(tune.bars.join());
      expect(tune.bars.filter((bar) => !BAR.test(bar))).toEqual([]);
      const lengths = new Set(tune.bars.map((bar) => bar.split(": ")[1].split(" ").length));
      expect(lengths.size, `lengths of bar, ${name}`).toBe(1);
      const sound = await page.evaluate(([tune, timbre]) => window.measure(tune, timbre), [tune, timbre]);
      expect(sound.seconds, name).toBeCloseTo((2 * 60 * tune.bars.length * [...lengths][0]) / tune.stepsAMinute, 3);
      expect(sound.peak, `peak of ${name}`).toBeLessThan(0.9);
      expect(sound.rms, `level of ${name}`).toSatisfy((rms) => rms > 0.1 && rms < 0.2);
      expect(sound.quietest, `quietest half second of ${name}`).toBeGreaterThan(0.02);
      expect(sound.seam, `seam of ${name}`).toBeLessThan(0.02);
    }
  }
  expect(heard.size).toBe(4 * THEMES.length);
});

import { expect, test } from "vitest";
import { LEVELS } from "../../../src/protocol/levels.ts";
import { snap } from "../../support/browser.ts";
import { settle } from "../../support/looks.ts";
import { skipLeadIn, solveWord, useLivingRoom } from "./living-room.ts";
import { button, heading, sitOnTv } from "./players.ts";

const { newRoom, openHostTv } = useLivingRoom();

const WORDS = [
  { word: "snow", tier: "young", hint: "Cold and white, it falls from the sky in winter" },
  { word: "garland", tier: "middle", hint: "A long rope of leaves and berries, hung along the stairs" },
  { word: "gingerbread", tier: "teen", hint: "A spicy biscuit, often baked in the shape of a little man or a house" },
];

/** Runs in the page. Lists all text that is off its stage, outside the safe margins, too small, or cut short. */
function faultsOnScreen(namesMayBeCut: boolean) {
  const faults = [];
  const walker = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
  const safe = {
    left: 0.05 * innerWidth,
    right: 0.95 * innerWidth,
    top: 0.05 * innerHeight,
    bottom: 0.95 * innerHeight,
  };
  while (walker.nextNode()) {
    const element = walker.currentNode.parentElement;
    const text = walker.currentNode.textContent.trim();
    const style = getComputedStyle(element);
    const box = element.getBoundingClientRect();
    if (!text || box.width === 0 || style.clip !== "auto") continue;
    const isInside = (outer, slack) =>
      box.left >= outer.left - slack &&
      box.right <= outer.right + slack &&
      box.top >= outer.top - slack &&
      box.bottom <= outer.bottom + slack;
    const stage = element.closest("[data-density]")?.getBoundingClientRect();
    const slack = element.matches("section > h2") ? 0.015 * innerHeight : 1;
    if (!isInside(safe, slack) || (stage && !isInside(stage, slack))) faults.push(`outside: ${text}`);
    if (Number.parseFloat(style.fontSize) < 0.022 * innerHeight) faults.push(`too small: ${text}`);
    if (element.scrollWidth > element.clientWidth + 1 && style.overflow === "hidden" && !namesMayBeCut)
      faults.push(`cut: ${text}`);
  }
  if (document.documentElement.scrollHeight > innerHeight) faults.push("the page scrolls");
  return faults;
}

test.each([
  { count: 12, namesMayBeCut: false },
  { count: 50, namesMayBeCut: true },
])("$count long names fit the TV in every phase", async ({ count, namesMayBeCut }) => {
  const room = await newRoom({ totalQuestions: 1 });
  await room.setPack(WORDS);
  const host = await room.hostTv();
  const players = [];
  for (let index = 0; index < count; index++) {
    players.push(await room.player(`Great-Aunt Maggie ${10 + index}`, { tier: LEVELS[index % 3] }));
  }
  const tv = await openHostTv(room);

  async function expectToFit(name: string) {
    if (process.env.SCREENSHOTS) await snap(tv, `tv-${count}-${name}`);
    await settle(tv);
    expect.soft(await tv.evaluate(faultsOnScreen, namesMayBeCut), name).toEqual([]);
  }

  await heading(tv, `${count} players`).waitFor();
  await expectToFit("lobby");
  for (const game of ["word-scramble", "nag-a-ram", "ghotidle"]) {
    await host.command("configure", { settings: { gameType: game } });
    await room.start(host);
    const solvers = players.slice(0, -2);
    // Redrawing a crowd for each answer is most of this test's time. The smaller room shows that the stage keeps up.
    if (namesMayBeCut) await tv.goto("about:blank");
    await Promise.all(solvers.map((player) => player.solve()));
    if (namesMayBeCut) await tv.goto(`/tv/${room.code}`);
    await tv.getByText(`Players answered: ${solvers.length}/${count}`).waitFor();
    await heading(tv, "Easy").waitFor();
    await expectToFit(game);
    const { roundId } = host.challenge;
    await host.command("skip", { roundId });
    await tv.getByRole("list", { name: "Standings" }).waitFor();
    await expectToFit(`${game}-results`);
    await host.command("next", { roundId });
  }
  await button(tv, "Play again").waitFor();
  await expectToFit("podium");
  await host.command("open-lobby");
  await heading(tv, `${count} players`).waitFor();
  await expectToFit("lobby-with-history");
  // Every length is in rem, so what fits one size fits the others.
  await tv.setViewportSize({ width: 3840, height: 2160 });
  await expectToFit("lobby-at-4k");
});

test("a small family's long name is neither cut nor broken in two", async () => {
  const room = await newRoom();
  const host = await room.hostTv();
  await room.player("Mia", { tier: "young" });
  const christopher = await room.player("Christopher");
  await room.start(host);
  await christopher.solve();
  const tv = await openHostTv(room);
  await tv.getByText("1st").waitFor();
  await settle(tv);
  const lineCount = await tv.locator("li bdi", { hasText: "Christopher" }).evaluate((name) => {
    const range = document.createRange();
    range.selectNodeContents(name);
    return range.getClientRects().length;
  });
  expect([lineCount, await tv.evaluate(faultsOnScreen, false)]).toEqual([1, []]);
});

test.each([12, 50])("a race of %i lanes fits the TV, and so does its finish", async (count) => {
  const room = await newRoom({ gameType: "sleigh-race", roundSeconds: 60 });
  const host = await room.hostTv();
  const players = await Promise.all(
    Array.from({ length: count }, (_, index) => room.player(`Great-Aunt Maggie ${10 + index}`)),
  );
  await room.start(host);
  for (const type of ["skip", "next"]) await host.command(type, { roundId: host.last("progress").roundId });
  await room.flush();
  for (const player of players.slice(0, 3)) {
    while (!player.challenge.finished) await solveWord(room, player);
  }
  const tv = await openHostTv(room);
  const faults = () => settle(tv).then(() => tv.evaluate(faultsOnScreen, true));
  await heading(tv, "Great-Aunt Maggie 10 is first across the line!").waitFor();
  expect(await tv.getByRole("list", { name: "Lanes" }).getByRole("listitem").count()).toBe(count);
  expect.soft(await faults(), "the race").toEqual([]);
  await host.command("skip", { roundId: host.challenge.roundId });
  await tv.getByRole("list", { name: "Standings" }).waitFor();
  await tv.getByRole("list", { name: "Lanes" }).waitFor();
  expect.soft(await faults(), "the finish").toEqual([]);
});

test.each(["word-scramble", "sleigh-race"])("nothing covers the tiles of the longest word in %s", async (gameType) => {
  const room = await newRoom({ gameType });
  const words = ["abcdefghijklmnopqrstuvwx", "bcdefghijklmnopqrstuvwxy", "cdefghijklmnopqrstuvwxyz"];
  await room.setPack(words.map((word, index) => ({ word, tier: LEVELS[index], hint: WORDS[2].hint })));
  const host = await room.hostTv();
  for (let index = 0; index < 9; index++) await room.player(`Maggie ${index}`, { tier: LEVELS[index % 3] });
  const tv = await openHostTv(room);
  await sitOnTv(tv);
  await room.start(host);
  await button(tv, "Submit").waitFor();
  await snap(tv, `tv-longest-${gameType}`);
  const covering = await tv.evaluate(() => {
    const boxes = [...document.querySelectorAll("[data-density] .tile")].map((tile) => tile.getBoundingClientRect());
    return [...document.querySelectorAll("[data-density] :is(h2, p, .button)")]
      .filter((element) => {
        const { left, right, top, bottom } = element.getBoundingClientRect();
        return boxes.some((box) => box.left < right && box.right > left && box.top < bottom && box.bottom > top);
      })
      .map((element) => element.textContent);
  });
  expect(await tv.locator("[data-seat] .tile").count()).toBeGreaterThanOrEqual(24);
  expect(covering).toEqual([]);
});

test("50 long names in five teams fit the TV through a night", async () => {
  const room = await newRoom({ gameType: "game-night", nightGames: ["ghotidle"], teams: 5 });
  const host = await room.hostTv();
  const players = await Promise.all(
    Array.from({ length: 50 }, (_, index) => room.player(`Great-Aunt Maggie ${10 + index}`)),
  );
  const tv = await openHostTv(room);

  async function expectToFit(name: string, shown) {
    await shown.waitFor();
    if (process.env.SCREENSHOTS) await tv.screenshot({ path: `screenshots/tv-teams-${name}.png` });
    await settle(tv);
    expect.soft(await tv.evaluate(faultsOnScreen, name === "lobby"), name).toEqual([]);
  }

  await expectToFit("lobby", heading(tv, "Snowflakes"));
  // Redrawing a crowd for each answer would be most of this test's time.
  await tv.goto("about:blank");
  await room.start(host);
  await Promise.all(players.slice(0, 8).map((player) => player.solve()));
  await host.command("skip", { roundId: host.challenge.roundId });
  await tv.goto(`/tv/${room.code}`);
  await expectToFit("results", tv.getByText("The starting grid"));
  await host.command("end");
  await expectToFit("podium", button(tv, "Play again"));
});

test("a spelling test of 30 fits a teacher's TV, which says each word and shows it only when asked", async () => {
  const room = await newRoom({ gameType: "spelling-test" });
  await room.setPack([{ word: "gingerbread", hint: `${WORDS[2].hint}, is gingerbread` }]);
  for (let index = 0; index < 30; index++) await room.player(`Maggie ${10 + index}`);
  const tv = await openHostTv(room);
  await tv.evaluate(() => {
    window.spoken = [];
    speechSynthesis.speak = ({ text, onstart }) => text && [window.spoken.push(text), onstart()];
  });
  async function expectToFit(name: string) {
    await snap(tv, `tv-test-${name}`);
    expect.soft(await tv.evaluate(faultsOnScreen, false), name).toEqual([]);
  }
  await heading(tv, "30 players").waitFor();
  await expectToFit("lobby");
  await button(tv, "Start").click();
  await skipLeadIn(room);
  await button(tv, /Say the word/).click();
  await expect
    .poll(() => tv.evaluate(() => window.spoken))
    .toEqual(Array(2).fill(expect.stringMatching(/^gingerbread\./)));
  expect(await tv.content()).not.toMatch(/gingerbread/i);
  await expectToFit("word");
  await button(tv, "Show the word on this screen").click();
  await button(tv, "gingerbread").waitFor();
  await button(tv, "Skip").click();
  await button(tv, "Finish").click();
  await tv.getByRole("link", { name: "Open the report" }).waitFor();
  await expectToFit("end");
});

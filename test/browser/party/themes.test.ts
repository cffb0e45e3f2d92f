import { expect, test } from "vitest";
import { art as christmasArt } from "../../../client/themes/christmas/art.ts";
import { picturePath } from "../../../src/protocol/pictures.ts";
import { THEMES } from "../../../src/protocol/themes.ts";
import { expectAccessible } from "../../support/browser.ts";
import { Device } from "../monkey/device.ts";
import { playerIn, solveWord, useLivingRoom } from "./living-room.ts";
import { button, drawn, heading, joinAs } from "./players.ts";

const { newRoom, openPhone, openTv, openHostTv, seat, seatHost } = useLivingRoom();

const CHRISTMAS_WORDS =
  /\b(christmas|sleigh|snow\w*|tree|ornament|stocking|santa|elf|holly|reindeer)s?\b|🎄|🛷|❄|🎁/giu;
const CHRISTMAS_DRAWINGS = [christmasArt.keepsake.shapes, christmasArt.ride, ...christmasArt.garland]
  .flat()
  .map(([, path]) => path);
const CHRISTMAS_PICTURES = ["🎄", "🛷"];

/** Runs in the page. Keeps all that it ever shows, labels, draws or says. */
function keepAll() {
  window.met = new Set();
  speechSynthesis.speak = ({ text }) => window.met.add(text);
  new MutationObserver(() => {
    // biome-ignore lint/performance/useDomNodeTextContent: textContent would run neighbouring words together
    window.met.add(document.body?.innerText);
    for (const name of ["aria-label", "alt", "src", "d"])
      for (const element of document.querySelectorAll(`[${name}]`)) window.met.add(element.getAttribute(name));
  }).observe(document, { subtree: true, childList: true, characterData: true });
}

async function openInDecember(open, path: string) {
  const page = await open();
  await page.clock.setSystemTime("2026-12-20");
  await page.addInitScript(keepAll);
  await page.goto(path);
  return page;
}

/** All of Christmas that a page has had, but for what is in `dealt`, since any game may deal "tree" or "sled". */
async function christmasOn(page, dealt = "") {
  const met: string[] = await page.evaluate(() => [...window.met]);
  const words = (met.join(" ").match(CHRISTMAS_WORDS) ?? []).map((word) => word.toLowerCase());
  return [
    ...new Set(words.filter((word) => !dealt.includes(word))),
    ...CHRISTMAS_DRAWINGS.filter((drawing) => met.includes(drawing)),
    ...CHRISTMAS_PICTURES.filter((emoji) => met.includes(picturePath(emoji)) && !dealt.includes(emoji)),
  ];
}

test("a seaside night in December shows and says nothing of Christmas, until a host picks it", async () => {
  const room = await newRoom({ gameType: "game-night", theme: "seaside", pack: "theme", teams: 2 });
  const [host, ann, ben] = [await room.hostTv(), await room.player("Ann"), await room.player("Ben")];
  const tv = await openInDecember(openTv, `/tv/${room.code}#host=${room.hostKey}`);
  const mia = new Device("Mia", await openPhone());
  const phone = await joinAs(await openInDecember(() => mia.page, `/r/${room.code}`), "Mia", "Easy");
  await heading(tv, "Lobsters").waitFor();
  await host.command("start");
  while (host.room.phase !== "podium") {
    await Promise.all([drawn(tv), drawn(phone)]);
    const { phase } = host.room;
    if (phase === "round" && host.challenge.gameType === "word-scramble") await Promise.all([ann.solve(), ben.solve()]);
    if (phase === "round" && host.challenge.finale) {
      await heading(tv, "Boat Race · The finale").waitFor();
      while (!ann.challenge.finished) await solveWord(room, ann);
    }
    if (phase === "lead-in") await room.runAlarm();
    else await host.command(phase === "round" ? "skip" : "next", { roundId: host.last("progress").roundId });
    await room.flush();
  }
  await button(tv, "Keep a picture").click();
  await tv.getByRole("img", { name: /We have [1-9]\d* star/ }).waitFor();
  await button(tv, "Close").click();
  await host.command("open-lobby");
  await phone.getByRole("img", { name: /^[1-9]\d* team star/ }).waitFor();

  const puzzles = [host, ann, ben, mia].flatMap(({ messages }) =>
    messages.filter(({ type }) => /challenge|results/.test(type)),
  );
  const dealt = JSON.stringify(puzzles).toLowerCase().replaceAll("sleigh-race", "");
  for (const page of [tv, phone]) expect(await christmasOn(page, dealt)).toEqual([]);

  await button(tv, "Options").click();
  for (const name of ["Spooky", "Party", "Christmas"]) {
    await button(tv, "Theme: previous").click();
    await tv.getByRole("status", { name: "Theme" }).getByText(name).waitFor();
  }
  await expect.poll(() => christmasOn(phone)).toEqual(expect.arrayContaining(["snowflakes", CHRISTMAS_DRAWINGS[0]]));
});

test.each(THEMES)(
  "axe finds nothing in the %s theme, and nothing moves for someone who asks for that",
  async (theme) => {
    const room = await newRoom({ gameType: "sleigh-race", totalQuestions: 1, theme });
    const [host, ben] = [await room.hostTv(), await room.player("Ben")];
    const [tv, phone] = [await openHostTv(room), await seatHost(room, "Mum")];
    await button(phone, /^Say It/).waitFor();
    for (const page of [tv, phone]) await expectAccessible(page);
    await room.start(host);
    await ben.solve();
    await tv.getByRole("img", { name: /^[1-9]\d*% of the way/ }).waitFor();
    await expectAccessible(tv);
    const moving = () =>
      tv.evaluate(() => document.getAnimations().filter((each) => each.effect.getTiming().iterations > 1).length);
    expect(await moving()).toBe(0);
    await tv.emulateMedia({ reducedMotion: "no-preference" });
    await expect.poll(moving).toBeGreaterThan(0);
  },
);

test("pages with no room follow the date, but a lesson has no season", async () => {
  const hueOf = (page) => page.evaluate(() => getComputedStyle(document.documentElement).getPropertyValue("--hue"));
  const home = await openInDecember(openTv, "/");
  await heading(home, "Sleigh Race").waitFor();
  const decembers = await hueOf(home);
  await home.clock.setSystemTime("2027-03-03");
  await home.reload();
  await heading(home, "Rocket Race").waitFor();
  await expectAccessible(home);
  expect(await christmasOn(home)).toEqual([]);
  expect(await hueOf(home)).not.toBe(decembers);

  const room = await newRoom({ gameType: "spelling-test", theme: "christmas", pack: "animals" });
  const lesson = await openInDecember(openTv, `/tv/${room.code}`);
  await heading(lesson, "Who’s playing?").waitFor();
  expect(await christmasOn(lesson)).toEqual([]);
  const reports = await openInDecember(openTv, `/class/${room.code}#host=${room.hostKey}`);
  await reports.getByRole("heading", { level: 1 }).waitFor();
  expect(await hueOf(reports)).toBe(await hueOf(lesson));
  expect(await hueOf(lesson)).not.toBe(decembers);
});

test("two players can be the same animal, in different colours, drawn by our own site", async () => {
  const room = await newRoom();
  const host = await room.hostTv();
  for (const name of ["Ann", "Ben"]) {
    const phone = await seat(room, name);
    await button(phone, "Pick your animal").tap();
    await button(phone, "unicorn").tap();
    const face = phone.locator(`header img[src="${picturePath("🦄")}"]`);
    await expect.poll(() => face.evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
  }
  await host.flush();
  expect(playerIn(host, "Ann").look).not.toBe(playerIn(host, "Ben").look);
});

test("a picture that the site can't send is drawn by the device", async () => {
  const room = await newRoom();
  const phone = await openPhone();
  await phone.route("**/pictures/*", (route) => route.abort());
  await phone.goto(`/r/${room.code}`);
  await joinAs(phone, "Ann", "Easy");
  await phone.locator("header").getByText("🦊").waitFor();
});

test("a game's card says why it does not suit the room, until it does", async () => {
  const room = await newRoom();
  const tv = await openHostTv(room);
  await room.player("Ann");
  await button(tv, "Stands For Needs 3 players").waitFor();
  for (const name of ["Ben", "Cat"]) await room.player(name);
  await button(tv, /^Stands For \d+ min · 3\+$/).waitFor();
});

test("the podium gives each award on its own, then third, second and the winner, and ends calm", async () => {
  const room = await newRoom({ totalQuestions: 1 });
  const host = await room.hostTv();
  const players = [await room.player("Ann"), await room.player("Ben"), await room.player("Cat")];
  await room.start(host);
  for (const player of players) await room.jump(2000).then(() => player.solve());
  const tv = await openTv();
  await tv.clock.install();
  await tv.goto(`/tv/${room.code}`);
  await tv.getByRole("list", { name: "Standings" }).waitFor();
  await tv.emulateMedia({ reducedMotion: "no-preference" });
  await tv.clock.pauseAt(Date.now() + 5000);
  await host.command("next", { roundId: host.last("progress").roundId });
  await button(tv, "Skip to the results").waitFor();

  const beats = [];
  while ((await button(tv, "Keep a picture").count()) === 0) {
    const beat = await tv.locator("[data-density] :is(h1, bdi):visible").allTextContents();
    if (`${beat}` !== `${beats.at(-1)}`) beats.push(beat);
    await tv.clock.fastForward(2000);
  }
  const awards = host.last("game-over").standings.flatMap(({ award, name }) => (award ? [[award.title, name]] : []));
  expect(awards.length).toBeGreaterThan(0);
  expect(beats).toEqual([
    ...awards.reverse(),
    ["In third place…", "Cat"],
    ["In second place…", "Ben", "Cat"],
    ["Ann wins!", "Ann", "Ben", "Cat"],
  ]);
  await tv.reload();
  await button(tv, "Keep a picture").waitFor();
});

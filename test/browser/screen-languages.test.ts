// The screens in a made-up language, in which every letter has an accent and the text is about 40% longer.

import { expect, test } from "vitest";
import { say } from "../../src/messages/say.ts";
import { GAME_TYPES } from "../../src/protocol/settings.ts";
import { text } from "../../src/protocol/text.ts";
import { asTeacher, HomeworkPupil, setHomework } from "../support/classroom.ts";
import { settle } from "../support/looks.ts";
import type { Message } from "../support/room-client.ts";
import { MADE_UP } from "../support/worker/made-up-language.ts";
import { useLivingRoom } from "./party/living-room.ts";

const { newRoom, openPhone, openTv } = useLivingRoom();
const SPEAKER = { locale: MADE_UP };
/** Names and words that have no plain letter, so that they are not taken for English. */
const LIST = { name: "Неделя", language: "ru", words: "зима - Снег и лёд\nкнига - Её читают\nшкола - Там учатся" };

/** The fields of a room's messages that hold words to play with, which are English in any language. */
const PUZZLE_FIELD = /^(word|answers?|hint|definition|scrambled|source|accepted|others|gloss|prompt)$/;
/** Those words, the pages' own examples, and the weekdays, for which a browser has no made-up names. */
const englishAsMeant = new Set("lemon melon gh ti Mon Tue Wed Thu Fri Sat Sun".split(" "));

/** Notes the puzzles that a page is sent. Gives a function that tells which game and phase it last heard of. */
function listenTo(page) {
  let heard: Message;
  page.on("websocket", (socket) =>
    socket.on("framereceived", ({ payload }) => {
      if (!payload.startsWith("{")) return;
      const message = JSON.parse(payload, (key, value) => {
        if (PUZZLE_FIELD.test(key)) for (const word of String(value).match(/[a-z]+/gi) ?? []) englishAsMeant.add(word);
        return value;
      });
      if (message.type === "room") heard = message;
    }),
  );
  return () => [heard?.settings.gameType, heard?.phase];
}

const said = (id, params?) => say(text(id, params), MADE_UP);
const press = (page, id) =>
  page
    .getByRole("button", { name: said(id) })
    .first()
    .click();

/** Runs in the page. Words to play with, names and codes are marked as not to be translated, or as of any direction. */
function findFaults(allowed: string[]) {
  const faults = [];
  const withoutLinks = (words) => words?.replace(/\S+[:.]\S*[/\d]\S*/g, "") ?? "";
  const isEnglish = (words) =>
    withoutLinks(words)
      .split(/\P{L}+/u)
      .some((word) => /^[A-Z]?[a-z]{2,}$/.test(word) && !allowed.includes(word));
  if (isEnglish(document.title)) faults.push(`English title: ${document.title}`);
  if (document.documentElement.scrollWidth > screen.width) faults.push("The page scrolls sideways");
  for (const element of document.body.querySelectorAll("*")) {
    if (!element.checkVisibility() || element.closest('[translate="no"], [lang]:not(html)')) continue;
    const own = [...element.childNodes].flatMap((node) => (node instanceof Text ? node.data : [])).join("");
    const labels = ["aria-label", "title", "alt", "placeholder"].map((name) => element.getAttribute(name));
    const shown = element.closest('bdi, [dir="auto"]') ? labels : [own, ...labels];
    faults.push(
      ...shown.filter(isEnglish).map((words) => `English in ${element.localName}.${element.className}: ${words}`),
    );
    if (!own.trim() || element.closest(".visually-hidden, .tile")) continue;
    const isCut = element.clientWidth > 1 && element.scrollWidth > element.clientWidth + 1;
    if (isCut) faults.push(`Too wide for ${element.localName}.${element.className}: ${own}`);
  }
  return [...new Set(faults)];
}

async function check(page, name: string) {
  await page.locator("h1, h2").filter({ visible: true }).first().waitFor();
  await page.waitForFunction((loading) => !document.body.textContent.includes(loading), said("ui.loading"));
  await settle(page);
  if (process.env.SCREENSHOTS) await page.screenshot({ path: `screenshots/made-up-${name}.png` });
  expect.soft(await page.evaluate(findFaults, [...englishAsMeant]), name).toEqual([]);
}

async function seat(phone, room) {
  await phone.goto(`/r/${room.code}#host=${room.hostKey}`);
  await phone.getByLabel(said("joinForm.yourName")).fill("Зоя");
  await press(phone, "level.middle.name");
  await phone.locator("#join").waitFor({ state: "hidden" });
  return phone;
}

test("a page follows the stored choice, then the browser, then English, and fetches one language's scripts", async () => {
  const page = await openPhone(undefined, SPEAKER);
  const folders = new Set();
  page.on("request", (request) => request.url().endsWith(".js") && folders.add(request.url().includes(`/${MADE_UP}-`)));
  await page.goto("/about");
  expect([await page.getAttribute("html", "lang"), await page.title()]).toEqual([MADE_UP, said("page.about.title")]);
  expect([...folders]).toEqual([true]);

  folders.clear();
  await Promise.all([page.waitForEvent("load"), page.getByRole("button", { name: "English" }).click()]);
  await page.goto("/r/AAAAAA");
  await page.getByRole("heading").first().waitFor();
  expect([await page.getAttribute("html", "lang"), ...folders]).toEqual(["en", false]);
  expect(await (await openPhone("/about", { locale: "is-IS" })).getAttribute("html", "lang")).toBe("en");
});

test("the join form works in its language before any other file has come", async () => {
  const { code } = await newRoom();
  const phone = await openPhone(undefined, SPEAKER);
  await phone.route("**/assets/**", () => {});
  await phone.goto(`/r/${code}`, { waitUntil: "commit" });
  await phone.getByRole("heading", { name: said("joinForm.title", { code }) }).waitFor();
  await press(phone, "level.young.name");
  await phone.getByText(said("joinForm.nameFirst")).waitFor();
  await phone.getByLabel(said("joinForm.yourName")).fill("Зоя");
  const [socket] = await Promise.all([phone.waitForEvent("websocket"), press(phone, "level.young.name")]);
  expect(new URL(socket.url()).searchParams.get("screenLanguage")).toBe(MADE_UP);
  expect(await phone.evaluate(findFaults, [])).toEqual([]);
});

test("the pages outside a room", async () => {
  const page = await openPhone(undefined, SPEAKER);
  for (const name of ["", "about", "ghotidle", "nag-a-ram", "words", "leagues", "leaderboards", "me", "puzzle", "x"]) {
    await page.goto(`/${name}`);
    await check(page, name || "home");
  }
});

test("the editor, homework and reports", async () => {
  const room = await newRoom();
  const { link, reportId } = await setHomework(room, LIST);
  await new HomeworkPupil(room, link, "Иван").finish();
  const page = await seat(await openPhone(undefined, SPEAKER), room);
  await page.getByRole("button", { name: said("host.ownWords") }).click();
  await page.getByLabel(said("editor.typeOrPaste")).fill("зима, 7\nзима, 9\nкнига, 12");
  await press(page, "editor.readList");
  await page.getByText(said("editor.notKept")).waitFor();
  await check(page, "editor");
  await page.goto(`/class/${room.code}`);
  await check(page, "classroom");
  await page.goto(`/class/${room.code}/${reportId}`);
  await check(page, "report");
  await page.goto(`/homework/${room.code}#${link}`);
  await check(page, "homework");
  await page.getByLabel(said("homework.yourName")).fill("Зоя");
  await press(page, "homework.begin");
  await page.getByText(said("homework.unjumble")).waitFor();
  await check(page, "homework-task");
  const [{ id, card }] = (await asTeacher(room, "POST", "/pupils", { names: ["Иван"] })).body.pupils;
  for (const part of ["pupils", `pupils/${id}`, "term"]) {
    await page.goto(`/class/${room.code}/${part}`);
    await page.getByRole("link", { name: said("class.back") }).waitFor();
    await check(page, `class-${part.replace(id, "one")}`);
  }
  await page.goto(`/card/${room.code}#${card}`);
  await page.getByText(said("card.joinClass")).waitFor();
  await check(page, "card");
  await page.goto("/teach");
  await check(page, "teach");
});

test("each game's lobby, round, results and ending, on a phone and a TV", async () => {
  const room = await newRoom({ totalQuestions: 1, hostPlays: true });
  const [phone, tv] = [await openPhone(undefined, SPEAKER), await openTv(undefined, SPEAKER)];
  const heard = [phone, tv].map(listenTo);
  await seat(phone, room);
  await tv.goto(`/tv/${room.code}`);
  const host = await room.hostTv();
  for (const name of ["Иван", "Олег"]) await room.player(name);

  async function checkBoth(name: string) {
    await room.flush();
    for (const latest of heard) await expect.poll(latest).toEqual([host.room.settings.gameType, host.room.phase]);
    await Promise.all([check(phone, `${name}-phone`), check(tv, `${name}-tv`)]);
  }

  for (const gameType of GAME_TYPES) {
    if (gameType === "spelling-test") await setHomework(room, { ...LIST, words: "зима" });
    expect(await host.command("configure", { settings: { gameType } })).toBeUndefined();
    await checkBoth(`${gameType}-lobby`);
    await room.start(host);
    for (let step = 1; host.room.phase !== "podium"; step++) {
      expect(step).toBeLessThan(8);
      await checkBoth(`${gameType}-${step}`);
      const { phase } = host.room;
      if (phase === "results") await host.command("next", { roundId: host.last("challenge-results").roundId });
      else if (phase === "round") await host.command("skip", { roundId: host.challenge.roundId });
      else await room.runAlarm();
    }
    await checkBoth(`${gameType}-end`);
    expect(await host.command("open-lobby")).toBeUndefined();
  }
});

// A class's pages on a device that is used again: by the next child, after Back, or in a second tab.
import { expect, test } from "vitest";
import { expectAccessible } from "../../support/browser.ts";
import { asTeacher, setHomework } from "../../support/classroom.ts";
import { newTab, useLivingRoom } from "../party/living-room.ts";
import { button, heading, ownName } from "../party/players.ts";
import { link } from "./teacher.ts";

const { newRoom, openPhone, openTv } = useLivingRoom();
const classPage = ({ code, hostKey }) => `/class/${code}#host=${hostKey}`;

/** The driven browser keeps no page for Back, so a test sends the events of one that is kept and shown again. */
const comeBackTo = (page) =>
  page.evaluate(() => {
    for (const type of ["pagehide", "pageshow"]) dispatchEvent(new PageTransitionEvent(type, { persisted: true }));
  });

/** A tab in which Ada has scanned her card, opened her homework and joined the room. */
async function usedByAda() {
  const room = await newRoom();
  const [{ card }] = (await asTeacher(room, "POST", "/pupils", { names: ["Ada"] })).body.pupils;
  const { link: secret } = await setHomework(room, { words: ["island"] });
  const pages = { card: `/card/${room.code}`, homework: `/homework/${room.code}#${secret}`, room: `/r/${room.code}` };
  const tablet = await openPhone(`${pages.card}#${card}`);
  await link(tablet, /^Homework/).click();
  await button(tablet, /^Not .?Ada/).waitFor();
  await tablet.goto(pages.card);
  await link(tablet, "Join the test or game").click();
  expect(await ownName(tablet)).toBe("Ada");
  return { tablet, pages };
}

test.each(["card", "room"])("a card that is forgotten on the %s page opens nothing more in that tab", async (where) => {
  const { tablet, pages } = await usedByAda();
  await tablet.goto(pages[where]);
  await button(tablet, "Use another card").click();
  await button(tablet, "Forget the cards on this device").click();
  for (const path of [pages.homework, pages.card, pages.room]) {
    await tablet.goto(path);
    await tablet.getByLabel("The code on your card").waitFor();
    expect(await tablet.getByText("Ada").count(), path).toBe(0);
  }
});

test("a card's page and a homework that Back shows again ask afresh whose they are", async () => {
  const { tablet, pages } = await usedByAda();
  for (const path of [pages.card, pages.homework]) {
    await tablet.goto(path);
    await tablet.getByText("Ada").waitFor();
    await Promise.all([tablet.waitForEvent("load"), comeBackTo(tablet)]);
  }
});

test("a second class that is made after Back gets a room of its own", async () => {
  const teacher = await openTv("/teach");
  // With no content to go to, the page stays as it is, as it would in the browser's cache.
  await teacher.route("**/sheet", (route) => route.fulfill({ status: 204 }));
  const sheets = new Set();
  for (const name of ["Owls", "Foxes"]) {
    await teacher.getByLabel("Class name").fill(name);
    const [sheet] = await Promise.all([
      teacher.waitForResponse("**/sheet"),
      button(teacher, "Make the class").click({ noWaitAfter: true }),
    ]);
    sheets.add(sheet.url());
    await comeBackTo(teacher);
  }
  expect(sheets.size).toBe(2);
});

test("a teacher's phone gives the test while another of its tabs is in the room", async () => {
  const room = await newRoom();
  await asTeacher(room, "POST", "/lists", { name: "Week 1", words: ["island"] });
  const first = await openPhone(classPage(room));
  await button(first, "Give the test").click();
  await button(first, "Start").waitFor();
  const second = await newTab(first, classPage(room));
  await button(second, "Give the test").click();
  await button(second, "Start").waitFor();
  expect((await room.tv()).room.players).toMatchObject([{ name: "Teacher", teacher: true }]);
});

test("the class page shows a word that needs a sentence only when asked", async () => {
  const room = await newRoom();
  await asTeacher(room, "POST", "/lists", { name: "Week 1", words: ["weigh", "island"] });
  const board = await openTv(classPage(room));
  await heading(board, "This week: Week 1").waitFor();
  const advice = board.getByText("1 word sounds like another");
  await advice.waitFor();
  expect(await board.locator("body").innerText()).not.toMatch(/weigh/i);
  await expectAccessible(board, "the class page, with advice");
  await advice.click();
  await board.getByText("“weigh” sounds like way.").waitFor();
});

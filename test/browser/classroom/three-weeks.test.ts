import { randomUUID } from "node:crypto";
import { strFromU8, unzipSync } from "fflate";
import { afterAll, beforeAll, expect, test } from "vitest";
import { snap, useDevices } from "../../support/browser.ts";
import { TestRoom } from "../../support/room-client.ts";
import { startProcess, type TestProcess } from "../../support/server.ts";
import { button, heading, ownName, typeAnswer, waitingTile } from "../party/players.ts";
import { AT_NOON, csvRows, link, rowsOn, saved, scan, TODAY } from "./teacher.ts";

const WEEKS = [
  { knight: "The knight rode out", friend: "She is my friend" },
  { island: "We rowed to the island", answer: "I know the answer" },
  { rhythm: "Clap to the rhythm", guard: "The guard stood still" },
];
const SENTENCES = Object.entries(Object.assign({}, ...WEEKS));
const pasted = (week: number) =>
  Object.entries(WEEKS[week - 1])
    .map((entry) => entry.join(" - "))
    .join("\n");

let server: TestProcess;
beforeAll(async () => {
  server = await startProcess();
});
afterAll(() => server.close());
const devices = useDevices(() => server.url);

async function wordOn(page): Promise<string> {
  const hint = await page.getByText("___").first().textContent();
  return SENTENCES.find(([word, sentence]) => sentence.replace(word, "___") === hint.trim())[0];
}

async function joinByCard(page, cardLink: string) {
  await page.goto(cardLink);
  await link(page, "Join the test or game").click();
  await button(page, "Menu").waitFor();
}

/** Runs a test from the board. Each pupil is a page or a socket, with the words that they misspell. */
async function giveTest(board, seat: () => Promise<unknown>, pupils: () => [unknown, string[]][]) {
  await button(board, "Give the test").click();
  await button(board, "Start").waitFor();
  await seat();
  await button(board, "Start").click();
  for (const number of [1, 2]) {
    await heading(board, `Word ${number} of 2`).waitFor();
    const word = await wordOn(board);
    for (const [pupil, slips] of pupils()) {
      const answer = slips.includes(word) ? `${word}e` : word;
      await (pupil.flush ? pupil.flush().then(() => pupil.submit(answer)) : typeAnswer(pupil, answer));
    }
    await button(board, number === 2 ? "Finish" : "Next word").click();
  }
  await heading(board, "The test is over").waitFor();
  await board.goto(new URL(board.url()).pathname.replace("/tv/", "/class/"));
}

async function addList(desk, week: number) {
  await button(desk, "Add a list").click();
  await desk.getByLabel("Type or paste a list").fill(pasted(week));
  await button(desk, "Read my list").click();
  await desk.getByLabel("List name").fill(`Week ${week}`);
  await button(desk, "Keep words").click();
  await button(desk, "Done").click();
  await heading(desk, `This week: Week ${week}`).waitFor();
}

async function setHomework(desk, week: number) {
  await button(desk, `Set as homework: Week ${week}`).click();
  await button(desk, "Close").click();
}

/** Does the tasks from `from` up to `to`, of a homework whose words are each unjumbled and then spelt. */
async function practise(page, words: string[], from = 0, to = 2 * words.length) {
  for (let done = from; done < to; done++) {
    await page.getByText(`${done} of ${2 * words.length}`).waitFor();
    const word = words[done % words.length];
    if (done >= words.length) await typeAnswer(page, word);
    else {
      await page.keyboard.type(word);
      await button(page, "Check").click();
    }
  }
}

async function race(page, words: string[], dawdleMs = 0) {
  await button(page, /^Now race/).click();
  const tiles = page.getByRole("group", { name: /^Tiles/ });
  await tiles.waitFor();
  await page.evaluate((dawdleMs) => {
    const now = performance.now.bind(performance);
    performance.now = () => now() + dawdleMs;
  }, dawdleMs);
  for (let left = [...words]; left.length > 0; ) {
    const letters = [...(await tiles.getAttribute("aria-label")).replace(/^Tiles: |\s/g, "").toLowerCase()]
      .sort()
      .join("");
    const word = left.find((one) => [...one].sort().join("") === letters);
    await waitingTile(page, word[0]).waitFor();
    await page.keyboard.type(word);
    left = left.filter((other) => other !== word);
  }
  await page.getByText(/^You raced in/).waitFor();
}

test("three weeks of a class, and every cell of its term", { timeout: 180_000 }, async () => {
  let desk = await devices.desktop("/teach");
  await desk.getByLabel("Class name").fill("Oak class");
  await desk.getByLabel("Pupils’ first names").fill("1. Sam\n2. Sam\n3. Mia\n4. Leo");
  await desk.getByLabel("This week’s words").fill(pasted(1));
  await button(desk, "Make the class").click();
  const sheet = new URL(String(await saved(desk, "Save the sheet")).match(/http\S+/)[0]);
  const room = new TestRoom(server, { code: sheet.pathname.split("/")[2], hostKey: sheet.hash.slice(6) });
  await link(desk, "Print the cards").click();
  await desk.getByRole("article").last().waitFor();
  await snap(desk, "class-cards");
  const [leo, mia, sam, otherSam] = await Promise.all(
    (await desk.getByRole("img", { name: /^QR code/ }).all()).map(scan),
  );
  const socketFor = (card: string) => room.knock({ role: "player", token: randomUUID(), card: card.split("#")[1] });
  await link(desk, "← Class page").click();

  // Week 1. The first Sam types his card at school, and the rest are on sockets.
  const school = await devices.phone(`/r/${room.code}`);
  await school.getByLabel("The code on your card").fill("BCDFG-HJKLM");
  await button(school, "Go").click();
  await school.getByRole("alert").filter({ hasText: /card/ }).waitFor();
  expect(await school.getByLabel("Your name").isVisible()).toBe(false);
  await snap(school, "card-join");
  await school.getByLabel("The code on your card").fill(sam.split("#")[1].toLowerCase());
  await button(school, "Go").click();
  await heading(school, /You.re in/).waitFor();
  expect(await school.locator("main").last().innerText()).not.toMatch(/league/i);
  let sockets = [];
  const seat =
    (...cards: string[]) =>
    async () =>
      (sockets = await Promise.all(cards.map(socketFor)));
  await giveTest(desk, seat(otherSam, mia, leo), () => [
    [school, ["knight"]],
    [sockets[0], ["knight", "friend"]],
    [sockets[1], []],
    [sockets[2], ["friend"]],
  ]);
  await setHomework(desk, 1);

  // Mia and Leo share a tablet, and switch with one tap.
  const tablet = await devices.phone(leo);
  await heading(tablet, "Hello, Leo!").waitFor();
  await tablet.goto(mia);
  await heading(tablet, "Hello, Mia!").waitFor();
  expect(tablet.url()).not.toContain("#");
  await snap(tablet, "card-page");
  await link(tablet, "Homework: Week 1").click();
  await practise(tablet, ["knight", "friend"], 0, 1);
  await tablet.getByText("1 of 4").waitFor();
  await button(tablet, "I’m Leo").click();
  await practise(tablet, ["knight", "friend"], 0, 1);
  await tablet.getByText("1 of 4").waitFor();
  await button(tablet, "I’m Mia").click();
  await button(tablet, "Not Mia?").waitFor();
  await practise(tablet, ["knight", "friend"], 1);
  await race(tablet, ["knight", "friend"], 120_000);
  await button(desk, "Refresh").click();
  await desk.getByText("2 pupils have not started").waitFor();
  expect(await rowsOn(desk)).toEqual([
    ["Pupil", "Test", "Homework"],
    ["Leo", "1 of 2", "25% through"],
    ["Mia", "2 of 2", "Done: 2 of 2"],
    ["Sam", "1 of 2", "Not started"],
    ["Sam", "0 of 2", "Not started"],
  ]);
  await snap(desk, "class-page");

  // Week 2. Leo has lost his card, the second Sam is renamed, and Mia is away.
  await link(desk, "Pupils and cards").click();
  await button(desk, "Card and name: Leo").click();
  await button(desk, "Replace the card").click();
  await button(desk, "Yes, replace it").click();
  const leosCode = desk.getByRole("img", { name: "QR code of Leo’s card" });
  await expect.poll(() => scan(leosCode)).not.toBe(leo);
  const newLeo = await scan(leosCode);
  await snap(desk, "class-pupil-card");
  await button(desk, "Close").click();
  await button(desk, "Card and name: Sam").last().click();
  await desk.getByLabel("Name", { exact: true }).fill("=Sam B");
  await button(desk, "Rename").click();
  await heading(desk, "=Sam B").waitFor();
  await button(desk, "Close").click();
  await snap(desk, "class-pupils");
  await link(desk, "← Class page").click();
  await button(tablet, "I’m Leo").click();
  await tablet.getByRole("alert").filter({ hasText: /card/ }).waitFor();
  expect(await tablet.getByRole("button", { name: /^I’m/ }).allInnerTexts()).toEqual(["I’m Mia"]);

  await addList(desk, 2);
  await room.close();
  await joinByCard(tablet, mia);
  await joinByCard(tablet, newLeo);
  await button(tablet, "Menu").waitFor();
  expect(await ownName(tablet)).toBe("Leo");
  await giveTest(desk, seat(otherSam), () => [
    [school, []],
    [sockets[0], ["island"]],
    [tablet, []],
  ]);
  await setHomework(desk, 2);

  // Sam begins at school and ends at home, across a restart. The word that he missed comes back.
  const samsWords = ["island", "answer", "knight"];
  await school.goto(sam);
  await link(school, "Homework: Week 2").click();
  await practise(school, samsWords, 0, 2);
  await school.getByText("A word from an earlier week.").waitFor();
  await server.restart();
  const home = await devices.phone(sam);
  await link(home, "Homework: Week 2").click();
  await practise(home, samsWords, 2);
  await heading(home, "You spelt every word!").waitFor();
  await tablet.goto(mia);
  await link(tablet, "Homework: Week 2").click();
  await practise(tablet, ["island", "answer"]);
  await race(tablet, ["island", "answer"]);
  await tablet.getByText("Your class has 3 stars. 1 is gold.").waitFor();
  await snap(tablet, "homework-raced");

  // Week 3. The teacher opens her sheet on a new browser, and replaces the key that the old one still has.
  const oldDesk = desk;
  desk = await devices.desktop(sheet.pathname + sheet.hash, AT_NOON);
  await link(desk, "Teacher’s sheet").click();
  await button(desk, "Replace the key").click();
  await Promise.all([desk.waitForEvent("load"), button(desk, "Yes, replace it").click()]);
  await link(desk, "← Class page").click();
  await button(oldDesk, "Refresh").click();
  await oldDesk.getByText("open it from its newest sheet").waitFor();
  await addList(desk, 3);
  await joinByCard(tablet, newLeo);
  await joinByCard(home, sam);
  const switchToMia = async () => {
    await button(tablet, "I’m Mia").click();
    await expect.poll(() => ownName(tablet)).toBe("Mia");
    await seat(otherSam, newLeo)();
  };
  await giveTest(desk, switchToMia, () => [
    [home, ["rhythm"]],
    [tablet, []],
    [sockets[0], []],
    [sockets[1], ["rhythm", "guard"]],
  ]);

  await link(desk, "The term").click();
  const columns = ["Week 1, Test", "Week 1, Homework", "Week 2, Test", "Week 2, Homework", "Week 3, Test"];
  const headings = columns.flatMap((name) => ["right first time", "asked"].map((part) => `${name}, ${TODAY}: ${part}`));
  const term = [
    ["Pupil", "Right first time", "Asked", ...headings],
    ["'=Sam B", "3", "6", "0", "2", "", "", "1", "2", "", "", "2", "2"],
    ["Leo", "3", "6", "1", "2", "", "", "2", "2", "", "", "0", "2"],
    ["Mia", "8", "8", "2", "2", "2", "2", "", "", "2", "2", "2", "2"],
    ["Sam", "6", "8", "1", "2", "", "", "2", "2", "2", "2", "1", "2"],
  ];
  expect(csvRows(String(await saved(desk, "Save as CSV")))).toEqual(term);
  await snap(desk, "class-term");
  await link(desk, "Sam").click();
  await desk.getByText("Words from earlier weeks").waitFor();
  expect(await desk.locator("h3 + ul li").allInnerTexts()).toEqual(expect.arrayContaining(["rhythm"]));
  expect(await desk.locator("main").innerText()).not.toMatch(/Mia|Leo/);
  await snap(desk, "class-pupil");

  // The year ends.
  await desk.goto(`/class/${room.code}/pupils`);
  const files = unzipSync(await saved(desk, "Export everything"));
  expect(Object.keys(files)).toEqual([
    "The term.csv",
    "Every answer.csv",
    ...[1, 2, 3].map((week) => `Lists/${week} Week ${week}.csv`),
  ]);
  expect(csvRows(strFromU8(files["The term.csv"]))).toEqual(term);
  expect(csvRows(strFromU8(files["Every answer.csv"]))).toEqual(
    expect.arrayContaining([
      ["Sam", "Week 1", "Spelling test", TODAY, "knight", "wrong", "knighte"],
      ["Sam", "Week 2", "Words from earlier weeks", TODAY, "knight", expect.stringMatching(/^right first time/), ""],
    ]),
  );
  await button(desk, "Erase all pupils and results").click();
  await button(desk, "Yes, erase them all").click();
  await desk.getByText("Without one, children type their names").waitFor();
  await link(desk, "← Class page").click();
  await heading(desk, "This week: Week 3").waitFor();
  expect(await desk.locator("main").innerText()).not.toMatch(/Sam|Mia|Leo/);
  await room.close();
});

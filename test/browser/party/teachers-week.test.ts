import { readFile } from "node:fs/promises";
import Papa from "papaparse";
import { afterAll, beforeAll, expect, test } from "vitest";
import { snap, useDevices } from "../../support/browser.ts";
import { HomeworkPupil, setHomework } from "../../support/classroom.ts";
import { createRoom } from "../../support/room-client.ts";
import { startProcess, type TestProcess } from "../../support/server.ts";
import { AT_NOON, TODAY } from "../classroom/teacher.ts";
import { button, heading, joinAs, typeAnswer, waitingTile } from "./players.ts";

const WEEK_1 = "February - It snows in February\nfreind - She is my friend\nknight - The knight rode out";
const WORDS = ["February", "friend", "knight"];
const [FORMULA, MARKUP] = ['=HYPERLINK("x","y")', "<img src=x onerror=alert(1)>"];

let server: TestProcess;
beforeAll(async () => {
  server = await startProcess();
});
afterAll(() => server.close());
const devices = useDevices(() => server.url);

/** A device whose voice is written down. */
async function listenTo(page, path: string) {
  await page.context().addInitScript(() => {
    window.spoken = [];
    speechSynthesis.speak = (utterance) => {
      if (utterance.text.trim()) window.spoken.push(utterance.text);
      utterance.dispatchEvent(new Event("start"));
    };
  });
  await page.goto(path);
  return page;
}

const lastSpoken = (page) => page.evaluate(() => window.spoken.at(-1));

async function paste(teacher, name: string, text: string, correct = async () => {}) {
  await button(teacher, "Our own words").click();
  await teacher.getByLabel("Type or paste a list").fill(text);
  await button(teacher, "Read my list").click();
  await teacher.getByText(/^Found \d+ words/).waitFor();
  await teacher.getByLabel("List name").fill(name);
  await correct();
  await button(teacher, "Keep words").click();
  await button(teacher, "Done").click();
}

async function saveCsv(page, kind: RegExp) {
  await page.getByRole("link", { name: kind }).click();
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Save as CSV").click()]);
  return Papa.parse(await readFile(await download.path(), "utf8"), { skipEmptyLines: true }).data;
}

test("a teacher's week: paste, correct, test, set homework, paste the next, restart, and save both reports", async () => {
  const room = await createRoom(server, { resultsSeconds: null, tries: 2 });
  const teacher = await listenTo(await devices.phone(undefined, AT_NOON), `/r/${room.code}#host=${room.hostKey}`);
  await joinAs(teacher, "Miss Oak", "Hard");
  await paste(teacher, "Week 1", WEEK_1, () => teacher.getByLabel("Word 2").fill("friend"));
  await button(teacher, /^Spelling test/).click();
  await heading(teacher, /^Spelling test, 3 words from .Week 1/).waitFor();

  const tv = await devices.tv(`/tv/${room.code}`);
  const ann = await joinAs(await devices.phone(`/r/${room.code}`), "Ann", "Easy");
  const ben = await room.player("Ben");
  await (await room.player("Cy")).close();
  await snap(teacher, "test-lobby");
  await button(teacher, "Start").click();

  // The words come in any order. Ann leaves after the first, and is back under her name for the third.
  const asked = [];
  for (const number of [1, 2, 3]) {
    await heading(tv, `Word ${number} of 3`).waitFor();
    await expect.poll(() => teacher.evaluate(() => window.spoken.length)).toBe(number);
    const [word] = (await lastSpoken(teacher)).split(".");
    asked.push(word);
    await tv.getByText("___").waitFor();
    for (const page of [tv, ann]) expect((await page.content()).toLowerCase()).not.toContain(word.toLowerCase());
    if (number === 1) {
      expect(await lastSpoken(teacher)).toMatch(new RegExp(`^${word}\\. .*${word}.*\\. ${word}\\.$`));
      const field = ann.getByLabel("Your answer");
      for (const name of ["autocomplete", "autocorrect"]) expect(await field.getAttribute(name)).toBe("off");
      await typeAnswer(ann, "שלום");
      await ann.getByText("1 try left").waitFor();
      await snap(ann, "test-pupil");
      await typeAnswer(ann, word);
      await heading(ann, "Handed in").waitFor();
      await snap(teacher, "test-teacher");
      await snap(tv, "test-tv");
    }
    if (number === 3) await typeAnswer(ann, word);
    await ben.flush();
    for (const answer of number === 2 ? [FORMULA, MARKUP] : [word]) await ben.submit(answer);
    await button(teacher, number === 3 ? "Finish" : "Next word").waitFor();
    if (number === 1) {
      await heading(ann, "You spelt it!").waitFor();
      await snap(ann, "test-pupil-reveal");
      await snap(tv, "test-tv-reveal");
      await button(ann, "Menu").click();
      await button(ann, "Leave the room").click();
      await button(ann, "Yes, give up my seat").click();
      await button(ann, "Join again").click();
    }
    if (number === 2) await joinAs(ann, "Ann", "Easy");
    await button(teacher, number === 3 ? "Finish" : "Next word").click();
  }
  await heading(ann, "You spelt 2 of 2 words").waitFor();
  await heading(tv, "The test is over").waitFor();
  expect(await tv.locator("main").innerText()).not.toMatch(/Ann|Ben|report/);
  await snap(ann, "test-pupil-end");

  await button(teacher, "Back to the lobby").click();
  const [desk] = await Promise.all([
    teacher.context().waitForEvent("page"),
    teacher.getByRole("link", { name: "Homework and reports" }).click(),
  ]);
  await button(desk, "Set as homework: Week 1").click();
  await button(desk, "Copy the link").click();
  const link = new URL(await desk.getByLabel("Select this, and copy it").inputValue());
  await snap(desk, "homework-link");
  await paste(teacher, "Week 2", "island\nanswer");
  await heading(teacher, /^Spelling test, 2 words from .Week 2/).waitFor();

  const home = await listenTo(await devices.phone(), link.pathname + link.hash);
  await heading(home, "Week 1").waitFor();
  await snap(home, "homework-welcome");
  await home.getByLabel("Your name").fill("Ann");
  await button(home, "Begin").click();
  for (const [done, word] of WORDS.entries()) {
    await home.getByText(`${done} of 6`).waitFor();
    if (done === 1) await snap(home, "homework-scramble");
    if (done === 2) await home.reload();
    for (const letter of word) await waitingTile(home, letter).tap();
    await button(home, "Check").tap();
  }
  await expect.poll(() => lastSpoken(home)).toBe("February. It snows in February. February.");
  await snap(home, "homework-dictation");
  await typeAnswer(home, "Febuary");
  await home.getByText("You put Febuary").waitFor();
  await snap(home, "homework-miss");
  await button(home, "Next").tap();

  // Her answer is given while the server is down, and goes when it is back.
  await server.kill();
  await typeAnswer(home, "friend");
  await home.getByText("Nothing is lost").waitFor();
  await server.restart();
  await home.reload();
  await home.getByText("4 of 6").waitFor();
  await button(home, /Look at the word/).tap();
  await button(home, /Cover it/).tap();
  await typeAnswer(home, "knight");
  await home.getByText("Here’s this one again.").waitFor();
  await typeAnswer(home, "february");
  await heading(home, "You spelt every word!").waitFor();
  await snap(home, "homework-done");

  await desk.reload();
  await button(desk, "Set as homework: Week 2").waitFor();
  await snap(desk, "classroom");
  const headings = ["Pupil", "List", "Kind", "Date", "Right first time", "Asked"];
  const top = [...headings, ...WORDS.flatMap((word) => [word, `${word} (typed)`])];
  const about = (kind: string) => ["Week 1", kind, TODAY];
  expect(await saveCsv(desk, /Homework \(practice\)/)).toEqual([
    top,
    ["Ann", ...about("Homework (practice)"), "1", "3", "right later", "Febuary", "right first time", "", "helped", ""],
  ]);
  await desk.goBack();
  const inListOrder = (...cells) => WORDS.flatMap((word) => cells[asked.indexOf(word)]);
  const [right, absent] = ["right first time", "absent"].map((outcome) => [outcome, ""]);
  expect(await saveCsv(desk, /Spelling test/)).toEqual([
    top,
    ["Ann", ...about("Spelling test"), "1", "2", ...inListOrder(["right later", "שלום"], absent, right)],
    ["Ben", ...about("Spelling test"), "2", "3", ...inListOrder(right, ["wrong", `'${FORMULA} | ${MARKUP}`], right)],
    ["Cy", ...about("Spelling test"), "0", "0", ...inListOrder(absent, absent, absent)],
  ]);
  await desk.getByRole("cell", { name: MARKUP }).waitFor();
  expect(await desk.locator("main img").count()).toBe(0);
  await snap(desk, "report");

  await desk.emulateMedia({ media: "print" });
  expect(await desk.locator("body").innerText()).toMatch(/^Week 1\n.*Hardest words.*Ben.*HYPERLINK[^←]*$/s);
  await desk.emulateMedia({ media: "screen" });
  await button(desk, "Ben").click();
  await button(desk, "Erase from every report").click();
  await button(desk, "Yes, erase them all").click();
  await desk.getByText("2 pupils").waitFor();
  await button(desk, "Erase the report").click();
  await button(desk, "Yes, erase it").click();
  await expect
    .poll(() => desk.getByRole("list", { name: "Reports" }).getByRole("link").allInnerTexts())
    .toEqual([expect.stringContaining("Homework")]);
});

test("a report of long words prints within the paper's width, with every word once", async () => {
  const words = [
    ..."accommodate conscience definitely embarrass internationalisations".split(" "),
    ..."mischievous necessary occurrence parliament pronunciation rhythm".split(" "),
  ];
  const room = await createRoom(server);
  const { link, reportId } = await setHomework(room, { name: "Long words", words });
  const slips = Object.fromEntries(words.map((word) => [`dictation ${word}`, `${word}e`]));
  await new HomeworkPupil(room, link, "Maximiliana-Joanna").finish(slips);
  // A4 on its side, less the margins.
  const desk = await devices.desktop(undefined, { viewport: { width: 1030, height: 700 } });
  await desk.goto(`/class/${room.code}/${reportId}#host=${room.hostKey}`);
  await heading(desk, "Long words").waitFor();
  await desk.emulateMedia({ media: "print" });
  const headings = await desk.getByRole("columnheader").allInnerTexts();
  expect(headings.filter((text) => words.includes(text))).toEqual(words);
  expect(await desk.evaluate(() => document.documentElement.scrollWidth)).toBe(1030);
});

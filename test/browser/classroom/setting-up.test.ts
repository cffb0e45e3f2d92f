import { randomUUID } from "node:crypto";
import { afterAll, beforeAll, expect, test } from "vitest";
import { loseReply, snap, useDevices } from "../../support/browser.ts";
import { asTeacher, HomeworkPupil, setHomework } from "../../support/classroom.ts";
import { createRoom, TestRoom } from "../../support/room-client.ts";
import { startServer, type TestServer } from "../../support/server.ts";
import { button, heading, joinAs, ownName } from "../party/players.ts";
import { link, rowsOn, scan } from "./teacher.ts";

let server: TestServer;
beforeAll(async () => {
  server = await startServer();
});
afterAll(() => server.close());
const devices = useDevices(() => server.url);

async function roomOnSheet(page) {
  const [, code, hostKey] = (await scan(page.locator('svg[aria-label^="QR"]').last())).match(/class\/(\w+)#host=(.+)/);
  return new TestRoom(server, { code, hostKey });
}

const classPage = (room, part = "") => `/class/${room.code}${part}#host=${room.hostKey}`;

test.each(["desktop", "phone"])(
  "on a %s, the first test is running within six presses of the home page",
  async (kind) => {
    const teacher = await devices[kind]();
    let presses = 0;
    await teacher.exposeFunction("countPress", () => presses++);
    await teacher.addInitScript(() => addEventListener("pointerdown", () => window.countPress(), true));
    await teacher.goto("/");
    await teacher
      .getByRole("link", { name: /For teachers/ })
      .first()
      .click();
    await teacher.getByLabel("Pupils’ first names").click();
    await teacher.keyboard.insertText("Okafor, Ada\nJones, Ben");
    await teacher.getByLabel("This week’s words").click();
    await teacher.keyboard.insertText("1. island\n2. weigh");
    await snap(teacher, "teach");
    await button(teacher, "Make the class").click();
    await teacher.getByText("Ada, Ben").waitFor();
    await teacher.getByText("1 word sounds like another").waitFor();
    await snap(teacher, "class-sheet");
    const room = await roomOnSheet(teacher);
    await button(teacher, "Give the test").click();
    const [{ card }] = (await asTeacher(room, "GET", "/pupils")).body.pupils;
    const ada = await room.knock({ role: "player", token: randomUUID(), card });
    await button(teacher, "Start").click();
    await ada.reach("round");
    expect(ada.challenge).toMatchObject({ gameType: "spelling-test", totalQuestions: 2 });
    expect(presses).toBe(6);
    await room.close();
  },
);

test("a parent needs no class list, and can pick a ready list in either spelling", async () => {
  const parent = await devices.desktop("/teach");
  await button(parent, "Pick a ready list").click();
  await button(parent, "Ages 9 to 11").click();
  await button(parent, "American spelling").click();
  await button(parent, /humor, flavor/).waitFor();
  await snap(parent, "ready-lists");
  await button(parent, "British spelling").click();
  await button(parent, /humour, flavour/).click();
  await button(parent, "Make the class").click();
  const room = await roomOnSheet(parent);
  await link(parent, "← Class page").click();
  await button(parent, "Play a game on the board").click();
  await joinAs(await devices.phone(`/r/${room.code}`), "Kit", "Easy");
  const tv = await room.tv();
  expect(tv.room).toMatchObject({ mode: "practice", list: { language: "en-GB" }, customPackSize: 10 });
  await room.close();
});

test("words that are pasted on a German screen make a German list", async () => {
  const teacher = await devices.desktop("/teach", { locale: "de-DE" });
  await teacher.locator("textarea").last().fill("Straße\nFahrrad");
  await button(teacher, "Klasse erstellen").click();
  await teacher.waitForURL(/sheet/);
  const room = await roomOnSheet(teacher);
  expect((await asTeacher(room, "GET", "/lists")).body.lists).toMatchObject([{ language: "de", wordCount: 2 }]);
});

test("a refused name or a doubtful list loses nothing", async () => {
  const teacher = await devices.desktop("/teach");
  await teacher.getByLabel("Pupils’ first names").fill("Ada\tOkafor\nBen\tJones");
  await teacher.getByLabel("This week’s words").fill("## Week 1\nknight\nisland\n## Week 2\nguard\nrhythm");
  await button(teacher, "Make the class").click();
  await teacher.getByRole("alert").filter({ hasText: "Ada | Okafor" }).waitFor();
  await teacher.getByLabel("Pupils’ first names").fill("Ada\nBen");
  await button(teacher, "Make the class").click();
  await teacher.getByText("are not kept yet").waitFor();
  await button(teacher, "Add a list").click();
  await button(teacher, "Read my list").click();
  await button(teacher, /^Keep 2 lists/).click();
  await button(teacher, "Done").click();
  await button(teacher, "Give the test").waitFor();
});

test("a shared link copies one list and nothing else, and its sound-alikes are offered sentences", async () => {
  const [mine, theirs] = [await createRoom(server), await createRoom(server)];
  await asTeacher(mine, "POST", "/lists", { name: "Unseen", words: ["secret"] });
  await asTeacher(mine, "POST", "/lists", { name: "Café week", words: "weigh\ncolour OR color - Red is a colour" });
  const teacher = await devices.desktop(classPage(mine));
  await button(teacher, "Edit the list").first().click();
  await teacher.getByRole("dialog").getByRole("button", { name: "Add our sentence" }).click();
  await button(teacher, "Keep words").click();
  await button(teacher, "Done").click();
  await button(teacher, "Share the list").first().click();
  await button(teacher, "Copy the link").click();
  const { pathname, hash } = new URL(await teacher.getByLabel("Select this, and copy it").inputValue());
  const held = pathname + Buffer.from(hash.slice("#list=".length), "base64url");
  for (const secret of [mine.code, mine.hostKey, "secret"]) expect(held).not.toContain(secret);

  const colleague = await devices.desktop(classPage(theirs));
  await heading(colleague, "No list yet").waitFor();
  await colleague.goto(pathname + hash.slice(0, -9));
  await colleague.getByText("This link’s list is not whole").waitFor();
  await colleague.goto(pathname + hash);
  await button(colleague, /^Copy it into/).click();
  await heading(colleague, "This week: Café week").waitFor();
  const inPlay = async (room) => {
    const { id } = (await asTeacher(room, "GET", "/lists")).body.lists.find((list) => list.inPlay);
    return (await asTeacher(room, "GET", `/lists/${id}`)).body.words;
  };
  expect(await inPlay(theirs)).toEqual(await inPlay(mine));
  expect(JSON.stringify(await inPlay(theirs))).toContain("the flour");
});

test("earlier results join a new class list only when the teacher says, and an erased pupil leaves no row", async () => {
  const room = await createRoom(server);
  const homework = await setHomework(room, { words: ["island", "guard"] });
  await new HomeworkPupil(room, homework.link, "Ada").finish({ "dictation guard": "gard" });
  const teacher = await devices.phone(classPage(room, "/pupils"));
  await teacher.getByLabel("Pupils’ first names").fill("Ada\nBen");
  await teacher.getByText("To add: Ada, Ben").waitFor();
  // The room adds them, but its reply is lost, so the teacher presses again.
  await teacher.route("**/pupils", loseReply, { times: 1 });
  await button(teacher, "Add pupils").click();
  await teacher.getByRole("alert").filter({ hasText: /\w/ }).waitFor();
  await button(teacher, "Add pupils").click();
  await heading(teacher, "2 pupils").waitFor();
  await button(teacher, "Give these results to Ada").click();
  await button(teacher, "Yes, they are theirs").click();
  await heading(teacher, "Results from before").waitFor({ state: "detached" });
  await button(teacher, "Card and name: Ben").click();
  await button(teacher, "Erase this pupil").click();
  await button(teacher, "Yes, erase").click();
  await heading(teacher, "1 pupil").waitFor();
  await link(teacher, "← Class page").click();
  await expect.poll(async () => (await rowsOn(teacher)).slice(1)).toEqual([["Ada", "–", "Done: 1 of 2"]]);
});

test("the week's results fit their card on a small phone, with a long name and in German", async () => {
  const room = await createRoom(server);
  await asTeacher(room, "POST", "/pupils", { names: ["Wolfgang Maximiliane"] });
  await setHomework(room, { words: ["island"] });
  const teacher = await devices.phone(classPage(room), { locale: "de-DE", viewport: { width: 320, height: 568 } });
  const table = teacher.getByRole("table");
  const [inner, card] = [await table.boundingBox(), await table.locator("..").boundingBox()];
  expect(inner.x + inner.width).toBeLessThan(card.x + card.width);
});

test("a pupil who is seated on the teacher's own browser is not given the key", async () => {
  const room = await createRoom(server);
  const [{ card }] = (await asTeacher(room, "POST", "/pupils", { names: ["Ada"] })).body.pupils;
  const shared = await devices.phone(classPage(room));
  await expect.poll(() => shared.url()).not.toContain("#");
  await shared.goto(`/r/${room.code}#card=${card}`);
  expect(await ownName(shared)).toBe("Ada");
  await shared.reload();
  expect(await ownName(shared)).toBe("Ada");
  expect((await room.tv()).room.players).toEqual([expect.objectContaining({ name: "Ada", host: false, online: true })]);
  await room.close();
});

test("each worksheet of 20 long words prints on one page of A4 and of Letter", async () => {
  const words =
    `accommodate conscience definitely embarrass internationalisations mischievous necessary occurrence parliament
    pronunciation rhythm questionnaire conscientious approximately circumnavigate chronological unfortunately mathematician
    understandably automatically`.split(/\s+/);
  const room = await createRoom(server);
  const list = {
    name: "Long words",
    words: words.map((word) => ({ word, hint: `Here is a sentence that has ${word} in the middle of it.` })),
  };
  const { id } = (await asTeacher(room, "POST", "/lists", list)).body;
  const teacher = await devices.desktop(classPage(room, `/worksheets/${id}`));
  await heading(teacher, "Word search: answers").waitFor();
  await snap(teacher, "worksheets");
  for (const format of ["A4", "Letter"])
    expect(String(await teacher.pdf({ format })).match(/\/Type \/Page\b/g)).toHaveLength(5);
});

test("a key that is replaced shuts the board at once, and is kept even if the reply is lost", async () => {
  const room = await createRoom(server);
  const board = await devices.tv(`/tv/${room.code}#host=${room.hostKey}`);
  await button(board, "Start").waitFor();
  const teacher = await devices.desktop(classPage(room, "/sheet"));
  await teacher.route("**/key", loseReply);
  await button(teacher, "Replace the key").click();
  await Promise.all([teacher.waitForEvent("load"), button(teacher, "Yes, replace it").click()]);
  await heading(board, "The key was replaced").waitFor();
  const statusFor = async (holder) => (await asTeacher(holder, "GET", "/pupils")).status;
  expect([await statusFor(room), await statusFor(await roomOnSheet(teacher))]).toEqual([403, 200]);
});

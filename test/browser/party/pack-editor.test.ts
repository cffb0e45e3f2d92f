import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { snap } from "../../support/browser.ts";
import { readSample } from "../../support/compat.ts";
import { wordDocument, workbook } from "../../support/office-files.ts";
import { FAMILY_CSV, FAMILY_TYPED, FAMILY_WORDS, windows1252 } from "../../support/word-lists.ts";
import { skipLeadIn, useLivingRoom } from "./living-room.ts";
import { button, heading, typeAnswer } from "./players.ts";

const { server, newRoom, openHostTv, seat, seatHost } = useLivingRoom();

async function openEditor(list?: string) {
  const room = await newRoom();
  const { code, hostKey } = room;
  const call = async (method, route, body?) =>
    (await server().api(method, `${room.path}/lists${route}`, { token: hostKey, body })).body;
  if (list) await call("POST", "?name=Our+own+words", list);
  const page = await seatHost(room, "Jo");
  const editor = page.getByRole("dialog", { name: "Our own words" });
  const open = () => page.getByRole("button", { name: /^Our own words/ }).click();
  await open();
  return {
    page,
    code,
    open,
    box: editor.getByLabel("Type or paste a list"),
    field: (name) => editor.getByLabel(name, { exact: true }),
    press: (name) => editor.getByRole("button", { name, exact: true }).click(),
    sees: (text) => editor.getByText(text).waitFor(),
    lists: async () => (await call("GET", "")).lists,
    async kept() {
      const playing = (await call("GET", "")).lists.find(({ inPlay }) => inPlay);
      return playing ? (await call("GET", `/${playing.id}`)).words : [];
    },
    async pick(name, bytes) {
      const [chooser] = await Promise.all([page.waitForEvent("filechooser"), this.press("Pick a file")]);
      await chooser.setFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(bytes) });
    },
  };
}

test("a host sees what was understood, mends what was not, and keeps it", async () => {
  const { page, box, field, press, sees, kept } = await openEditor();
  await box.waitFor();
  await box.fill(`${FAMILY_TYPED}5. h0rse - <b>Neigh</b>`);
  await press("Read my list");
  await sees("Found 4 words");
  await sees(/Line 7: .* has “0”/);
  await snap(page, "pack-read", { fullPage: false });
  expect(await kept()).toEqual([]);

  await press("Fix 5. h0rse - <b>Neigh</b>");
  expect(await box.inputValue()).toBe("5. h0rse - <b>Neigh</b>");
  await box.fill("horse - <b>Neigh</b>");
  await press("Read my list");
  await sees("Found 1 word.");
  await field("Level 5").selectOption("Hard");
  await press("Add one word");
  await page.keyboard.type("ox3");
  await press("Keep words");
  await sees("this has “3”");
  await snap(page, "pack-problem", { fullPage: false });
  expect(await kept()).toEqual([]);

  await page.keyboard.press("Backspace");
  await page.keyboard.type("en");
  await press("Keep words");
  await sees("Kept 6 words");
  expect([await field("List name").inputValue(), await field("Word 4").inputValue()]).toEqual([
    "Spellings for Friday",
    "GRANDPA",
  ]);
  expect(await kept()).toMatchObject([
    ...FAMILY_WORDS,
    { word: "horse", hint: "<b>Neigh</b>", tier: "teen" },
    { word: "oxen", hint: "", tier: "young" },
  ]);
  await press("Done");
  await box.waitFor({ state: "detached" });
});

test("a file that is not UTF-8 is asked about, and its download goes into another room", async () => {
  const first = await openEditor();
  await first.pick("words.txt", windows1252(FAMILY_TYPED));
  await first.sees("This file is not UTF-8");
  await first.field("Saved as").selectOption("windows-1251");
  await expect.poll(() => first.field("Word 2").inputValue()).toBe("Soufflй");
  await first.field("Saved as").selectOption({ label: "Soufflé (Western European)" });
  await expect.poll(() => first.field("Word 2").inputValue()).toBe("Soufflé");
  await snap(first.page, "pack-saved-as", { fullPage: false });
  const [download] = await Promise.all([first.page.waitForEvent("download"), first.press("Download")]);

  const second = await openEditor();
  await second.pick(download.suggestedFilename(), readFileSync(await download.path()));
  await second.press("Keep words");
  await second.sees("Kept 4 words");
  expect(await second.kept()).toMatchObject(FAMILY_WORDS);
});

test("a workbook and a document are read, and a damaged one is explained", async () => {
  const editor = await openEditor();
  const { page, press, sees, kept, lists } = editor;
  await editor.pick("words.xlsx", "PK\x03\x04\x14\0");
  await sees("“words.xlsx” can’t be opened here");
  const rows = [["Word", "Hint"], ...FAMILY_WORDS.map(({ word, hint }) => [word, hint])];
  await editor.pick(
    "words.xlsx",
    workbook({ "Week 1": rows, Empty: [], "Week 2": [rows[0], ["hen", 'Says\n"cluck"']] }),
  );
  await press("Keep 2 lists");
  await sees("Kept 2 lists");
  expect([await kept(), await lists()]).toMatchObject([FAMILY_WORDS, [{ name: "Week 1" }, { wordCount: 1 }]]);

  await editor.pick("words.docx", wordDocument("Summer", rows));
  await sees("Found 4 words");
  await snap(page, "pack-document", { fullPage: false });
  await press("Keep words");
  await sees("Kept 4 words as “Summer”");
  expect(await kept()).toEqual(FAMILY_WORDS);
});

test("nothing typed is lost to a failed request, a stray close, a reload or Clear all", async () => {
  const { page, open, box, field, press, sees, kept } = await openEditor(FAMILY_CSV);
  await field("Hint 1").fill("Needs wind");
  await box.fill("horse");
  await page.route(/\/api\/.*\/lists\b/, (route) => route.abort());
  await press("Read my list");
  await sees("We can’t reach Tinsel");
  await page.keyboard.press("Escape");
  await box.waitFor({ state: "detached" });
  await page.reload();
  await open();
  await sees("We can’t reach Tinsel");
  await page.unrouteAll();
  await press("Try again");

  expect(await box.inputValue()).toBe("horse");
  await press("Read my list");
  await sees("Found 1 word.");
  await press("Clear all");
  await press("Undo");
  await field("Word 5").waitFor();
  await press("Remove grandpa");
  await press("Keep words");
  await sees("Kept 4 words");
  expect(await kept()).toMatchObject([
    { hint: "Needs wind" },
    { word: "soufflé" },
    { word: "ice cream" },
    { word: "horse" },
  ]);
});

test("changes that the room does not have are marked as not kept, in the editor and in the lobby", async () => {
  const { page, open, field, press, sees, kept } = await openEditor(FAMILY_CSV);
  const mark = button(page, "Our own words changes not kept");
  await field("Word 1").fill("kites");
  await sees("Not kept yet. The room still has the 4 words from before.");
  await press("Close");
  await mark.waitFor();
  await open();
  await press("Clear all");
  await sees("Not kept yet. The room still has the 4 words from before.");
  await snap(page, "pack-not-kept", { fullPage: false });
  await press("Discard");
  await sees("Your changes were discarded.");
  expect([await field("Word 1").inputValue(), await kept()]).toEqual([FAMILY_WORDS[0].word, FAMILY_WORDS]);
  await press("Done");
  expect(await mark.count()).toBe(0);
});

test("the host picks a table's columns, its headings and its language, and next week's is a new list", async () => {
  const { page, box, field, press, sees, kept, lists } = await openEditor(FAMILY_CSV);
  await box.fill("ours, theirs\nblack, negro\ndog, perro");
  await press("Read my list");
  await sees("could be two words, or a word and its hint");
  await snap(page, "pack-columns", { fullPage: false });
  await field("Column 2").selectOption("Word");
  await sees(/Line 2: This word is not one for a family game/);
  await page.getByRole("switch", { name: "The first row is headings" }).click();
  await sees("Found 1 word.");
  await field("Language").selectOption("Spanish");
  await sees("Found 2 words.");
  await field("List name").fill("Colores");
  expect(await kept()).toEqual(FAMILY_WORDS);
  await press("Keep words");
  await sees("Kept 2 words as “Colores”.");
  expect(await kept()).toMatchObject([
    { word: "negro", hint: "black" },
    { word: "perro", hint: "dog" },
  ]);

  await box.fill("## Week 1\n- kite\n- ball\n## Week 2\n- colour OR color\n## Week 3\n- hen");
  await press("Read my list");
  await page.getByRole("checkbox", { name: /^Week 3/ }).uncheck();
  await snap(page, "pack-weeks", { fullPage: false });
  await press("Keep 2 lists");
  await sees("Kept 2 lists, starting with “Week 1”.");
  await press("Play Week 2");
  await sees("“Week 2” is now in play.");
  await snap(page, "pack-lists", { fullPage: false });
  expect(await field("Word 1").inputValue()).toBe("colour OR color");
  await box.fill("grey");
  await page.getByRole("button", { name: /^Add to the open list/ }).click();
  await sees("Found 1 word.");
  await press("Edit Colores");
  await sees("Keep or discard your changes to “Week 2” first.");
  await press("Keep words");
  await sees("Kept 2 words as “Week 2”.");
  await press("Edit Week 1");
  await expect.poll(() => field("List name").inputValue()).toBe("Week 1");
  await press("Delete this list");
  await button(page, "Yes, delete it").click();
  await sees("Deleted “Week 1”.");
  expect(await lists()).toMatchObject([
    { name: "Week 2", wordCount: 2, inPlay: true },
    { name: "Colores", language: "es" },
    { name: "Our own words", wordCount: 4 },
  ]);
});

test("a draft stored in format 1 still opens", async () => {
  const { page, code, open, box, field, sees } = await openEditor();
  const draft = JSON.stringify(readSample("pack-draft-v1.json"));
  await page.evaluate(([key, value]) => localStorage.setItem(key, value), [`tinsel.pack-draft.${code}`, draft]);
  await page.reload();
  await open();
  await sees("Line 2: A word needs at least 3 letters.");
  expect([await box.inputValue(), await field("Hint 1").inputValue(), await field("Word 2").inputValue()]).toEqual([
    "grandpa",
    "It flies",
    "ball",
  ]);
});

test("a spelling list pasted on the TV is played, with its accents", async () => {
  const room = await newRoom({ spellingList: true });
  const [tv, mia] = [await openHostTv(room), await seat(room, "Mia")];
  await button(tv, "Our own words").click();
  await tv.getByLabel("Type or paste a list").fill("Week 4 spellings:\n\n1. Soufflé - A soufflé must rise");
  await button(tv, "Read my list").click();
  await tv.getByText("The hint gave its word away").waitFor();
  await button(tv, "Keep words").click();
  await button(tv, "Done").click();
  await tv.getByText("1 round: there are too few words for 5").waitFor();
  await button(tv, "Start").click();
  await skipLeadIn(room);
  await tv.getByText("A ___ must rise", { exact: true }).waitFor();
  await typeAnswer(mia, "SOUFFLÉ");
  await heading(mia, "1st place! +30").waitFor();
});

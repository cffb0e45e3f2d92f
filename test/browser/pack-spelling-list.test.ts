import { afterAll, beforeAll, expect, test } from "vitest";
import { snap, useDevices } from "../support/browser.ts";
import { startServer, type TestServer } from "../support/server.ts";

let server: TestServer;
beforeAll(async () => {
  server = await startServer();
});
afterAll(() => server.close());
const devices = useDevices(() => server.url);

const LIST =
  "Week 4 spellings:\n\n1. Soufflé - A soufflé must rise\n2. ice cream - Cold and sweet\n3. собака: A dog, in Russian";
const WORDS_BY_HINT = { "A ___ must rise": "soufflé", "Cold and sweet": "ice cream", "A dog, in Russian": "собака" };

const press = (page, name) => page.getByRole("button", { name }).click();

async function answer(phone, text) {
  await phone.getByLabel("Your answer").fill(text);
  await press(phone, "Submit");
}

test("a pasted spelling list is played to the end, with one word for all and every accent", async () => {
  const settings = { spellingList: true, roundSeconds: null, resultsSeconds: null };
  const { code, hostKey } = (await server.api("POST", "/api/rooms", { body: { settings } })).body;
  const tv = await devices.tv(`/tv/${code}#host=${hostKey}`);
  const phones = [];
  for (const [name, level] of [
    ["Mia", "Easy"],
    ["Sam", "Hard"],
  ]) {
    const phone = await devices.phone(`/r/${code}`);
    await phone.getByLabel("Your name").fill(name);
    await press(phone, level);
    await phone.getByText("You’re in!", { exact: true }).waitFor();
    phones.push(phone);
  }
  const [mia, sam] = phones;

  await press(tv, "Our own words");
  await tv.getByLabel("Type or paste a list").focus();
  await tv.keyboard.insertText(LIST);
  await press(tv, "Read my list");
  await tv.getByText("The hint gave its word away").waitFor();
  await snap(tv, "pack-on-tv", { fullPage: false });
  await press(tv, "Keep words");
  await press(tv, "Done");
  await tv.getByText("3 rounds: there are too few words for 5").waitFor();
  await press(tv, "Start");

  const played = [];
  for (const round of [1, 2, 3]) {
    await mia.getByText(`Round ${round}/3`).waitFor();
    const hint = await mia.locator(".hint p").innerText();
    const word = WORDS_BY_HINT[hint];
    played.push(word);
    await sam.getByText(hint, { exact: true }).waitFor();
    await tv.getByText(hint, { exact: true }).waitFor();
    if (word === "soufflé") {
      await answer(mia, "souffle");
      await mia.locator(".verdict-line.wrong, .verdict-line.near").waitFor();
    }
    await answer(mia, word);
    await mia.getByLabel("Your answer").waitFor({ state: "detached" });
    await answer(sam, word.toUpperCase());
    await mia.getByText("1st place! +30", { exact: true }).waitFor();
    await sam.getByText("2nd place! +20", { exact: true }).waitFor();
    await press(tv, round < 3 ? "Next round" : "See the podium");
  }
  expect(played.sort()).toEqual(Object.values(WORDS_BY_HINT).sort());

  await press(tv, "Spelling report");
  await tv.getByRole("dialog").waitFor();
  const report = await tv.getByRole("dialog").getByRole("listitem").allInnerTexts();
  expect(report).toEqual([expect.stringMatching(/Mia.*3 of 3/s), expect.stringMatching(/Sam.*3 of 3/s)]);
});

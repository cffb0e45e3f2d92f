import { expect, test } from "vitest";
import { snap } from "../../support/browser.ts";
import { holdStage, LONGER_THAN_A_TEST_MS, playerIn, rackOn, retime, useLivingRoom } from "./living-room.ts";
import { button, heading, pictureOn, sitOnTv, solve, tapAnswer, tilesOn, typeAnswer, waitingTile } from "./players.ts";

const { newRoom, roomInPlay, openTv, openHostTv, seat, seatHost } = useLivingRoom();
const ONE_WORD = [{ word: "reindeer", hint: "Pulls a sleigh" }];
/** How long the TV shows a gift or a reaction. */
const KINDNESS_MS = 3000;

const lockedOn = (page) => tilesOn(page).and(page.locator('[data-state="locked"]'));
const giveAids = (host, name, aids) => host.command("set-aids", { playerId: playerIn(host, name).id, aids });

function listenTo(page) {
  return page.evaluate(() => {
    window.spoken = [];
    speechSynthesis.speak = ({ text, onstart }) => text && [window.spoken.push(text), onstart()];
  });
}

test("a finished player gives a letter, decorates the tree and reacts, and a stuck one is helped or passes", async () => {
  const { room, host, ben } = await roomInPlay({}, ONE_WORD);
  const tv = await openTv();
  await retime(tv, KINDNESS_MS, LONGER_THAN_A_TEST_MS);
  await tv.goto(`/tv/${room.code}`);
  const [ann, sam] = [await seat(room, "Ann"), await seat(room, "Sam")];
  await typeAnswer(ann, "reindeer");
  await heading(ann, "Your answer is in!").waitFor();
  for (const letter of "RED") await waitingTile(ann, letter).tap();
  await button(ann, "Add my word").tap();
  await ann.getByText("1 bonus word!").waitFor();
  await snap(ann, "phone-bonus-words");

  // The room gives the letter itself 5 s after the call.
  const called = host.next(({ helpWanted }) => helpWanted?.length > 0).then(() => holdStage(room));
  await Promise.all([called, button(sam, "Help me").tap()]);
  await button(ann, "Give Sam a letter").tap();
  await tv.getByText("Ann gave Sam a letter").waitFor();
  await sam.getByText("Ann gave you a letter").waitFor();
  expect(await lockedOn(sam).count()).toBe(1);
  expect(await tv.locator(".tile.locked").count()).toBe(0);
  await button(ann, "Clap").tap();
  await pictureOn(tv, "👏").waitFor();

  await tapAnswer(sam, "eindeer");
  await sam.getByText("+10").waitFor();
  const kit = await seat(room, "Kit");
  await button(kit, "Pass").tap();
  await button(kit, /Yes, pass/).tap();
  await heading(kit, "You passed").waitFor();
  await tv.getByText("resting").waitFor();
  expect(await tv.getByRole("list", { name: "Bonus words" }).count()).toBe(0);
  await ben.submit("reindeer");
  await tv.getByText("Ann found red").waitFor();
});

test("the room gives a letter in Nag a Ram and in Ghotidle", async () => {
  for (const gameType of ["nag-a-ram", "ghotidle"]) {
    const { room, host } = await roomInPlay({ gameType });
    const phone = await seat(room, "Sam");
    await button(phone, "Help me").tap();
    await expect.poll(() => host.last("progress").helpWanted).toHaveLength(1);
    await room.pass(5000);
    await (gameType === "ghotidle" ? phone.getByText(/starting with \w/) : lockedOn(phone)).waitFor();
    await solve(phone);
    await heading(phone, "Your answer is in!").waitFor();
  }
});

test("children who are not reading yet hear a clue and match a picture's word, on a phone and on the TV", async () => {
  const room = await newRoom({ gameType: "nag-a-ram" });
  const [host, ben, tv] = [await room.hostTv(), await room.player("Ben"), await openTv(`/tv/${room.code}`)];
  const phone = await seat(room, "Mia");
  await sitOnTv(tv);
  await host.flush();
  for (const name of ["Mia", "Little Star"]) await giveAids(host, name, ["notReading"]);
  for (const page of [phone, tv]) await listenTo(page);
  await room.start(host);
  const [{ hint }] = host.challenge.pictureWords;
  await snap(phone, "phone-picture-word");

  for (const page of [phone, tv]) {
    await expect.poll(() => page.evaluate(() => window.spoken.at(-1))).toBe(hint);
    const guide = await page.locator("[data-guide]").evaluateAll((all) => all.map((each) => each.dataset.guide));
    for (const letter of guide) await waitingTile(page, letter).click();
    await tilesOn(page).first().waitFor({ state: "detached" });
  }
  await ben.command("pass", { roundId: ben.challenge.roundId });
  await heading(tv, "Picture word").waitFor();
  await heading(phone, /place! \+/).waitFor();
});

test("large print puts a long word on two lines of larger tiles, and read to me speaks the clue", async () => {
  const { room, host } = await roomInPlay({}, ONE_WORD);
  const phone = await seat(room, "Gran");
  await listenTo(phone);
  const width = async () => (await waitingTile(phone, "N").boundingBox()).width;
  const [before, dealt] = [await width(), await rackOn(phone)];
  await giveAids(host, "Gran", ["largePrint", "readToMe"]);
  await expect.poll(width).toBeGreaterThan(before * 1.3);
  await expect.poll(() => phone.evaluate(() => window.spoken)).toEqual(["Pulls a sleigh"]);
  expect(await rackOn(phone)).toBe(dealt);
  await tapAnswer(phone, "reindeer");
  await heading(phone, "Your answer is in!").waitFor();
});

test("a pause takes away the question about passing, on a phone and on the TV's seat, and leaves both able to resume", async () => {
  const room = await newRoom();
  const [host, tv, phone] = [await room.hostTv(), await openHostTv(room), await seatHost(room, "Ann")];
  await sitOnTv(tv);
  await room.start(host);

  for (const page of [phone, tv]) {
    await button(page, "Pass").click();
    await button(page, /Yes, pass/).waitFor();
    await host.command("pause");
    await button(page, /Resume/).click();
    await tilesOn(page).first().waitFor();
    expect(await page.locator("dialog").count()).toBe(0);
  }
});

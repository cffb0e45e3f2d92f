import { expect, test } from "vitest";
import { pressByKeyboard } from "./keys.ts";
import { newTab, rackOn, skipLeadIn, useLivingRoom } from "./living-room.ts";
import { answerOn, button, chipsOn, heading, solve, tapAnswer, tilesOn, waitingTile } from "./players.ts";

const { newRoom, roomInPlay, openTv, seat } = useLivingRoom();
const ONE_WORD = [{ word: "reindeer", hint: "Pulls a sleigh" }];

test("all three games are hosted and played by keyboard alone", async () => {
  const room = await newRoom({ totalQuestions: 1 });
  const { code, hostKey } = room;
  const laptop = await openTv(`/r/${code}#host=${hostKey}`);
  await heading(laptop, `Join room ${code}`).waitFor();
  await laptop.keyboard.press("Tab");
  await laptop.keyboard.type("Sam\n\n");
  await heading(laptop, "You’re in!").waitFor();
  for (const game of [/^Word Scramble/, /^Nag a Ram/, /^Ghotidle/]) {
    await pressByKeyboard(button(laptop, game));
    await pressByKeyboard(button(laptop, "Start"));
    await skipLeadIn(room);
    await laptop.keyboard.type(`${await answerOn(laptop)}\n`);
    await heading(laptop, "1st place! +30").waitFor();
    await pressByKeyboard(button(laptop, "See the podium"));
    await heading(laptop, "Sam wins!").waitFor();
    await pressByKeyboard(button(laptop, "Back to the lobby"));
  }
});

test("the shuffle button shows only orders that the server has checked", async () => {
  const { room, ben } = await roomInPlay({}, ONE_WORD);
  const phone = await seat(room, "Sam");
  const checked = [...ben.challenge.shuffles, ben.challenge.tiles].map((tiles) => tiles.join(""));
  expect(checked.length).toBeGreaterThan(1);
  for (const order of [...checked, checked[0]]) {
    await waitingTile(phone, "D").tap();
    await button(phone, "Shuffle").tap();
    expect(await rackOn(phone)).toBe(order);
  }
});

test("growing hints fix letters in place, and lose nothing that was typed", async () => {
  const { room, host } = await roomInPlay({ growingHints: true }, ONE_WORD);
  const phone = await seat(room, "Sam");
  const locked = tilesOn(phone).and(phone.locator('[data-state="locked"]'));
  await phone.getByLabel("Your answer").fill("rain");
  await tilesOn(phone).first().waitFor();
  expect(await locked.count()).toBe(0);
  await room.jump(500_000);
  await host.command("sync");
  await expect.poll(() => locked.count()).toBe(4);
  expect(await rackOn(phone)).toMatch(/^REIN/);
  expect(await phone.getByLabel("Your answer").inputValue()).toBe("rain");
  await tapAnswer(phone, "deer");
  await phone.getByText("1st place, +30").waitFor();
});

test("a hint moves only the letter that it gives, so a finished word stays finished", async () => {
  const { room, host } = await roomInPlay({ growingHints: true }, ONE_WORD);
  const phone = await seat(room, "Sam");
  for (const letter of "REINDEER") await waitingTile(phone, letter).tap();
  await room.jump(500_000);
  await host.command("sync");
  await tilesOn(phone).and(phone.locator('[data-state="locked"]')).nth(3).waitFor();
  expect(await rackOn(phone)).toBe("REINDEER");
  await button(phone, "Submit").tap();
  await phone.getByText("1st place, +30").waitFor();
});

test("a word saved from the results is in My words", async () => {
  const { room, ben } = await roomInPlay();
  const phone = await seat(room, "Sam");
  const word = await solve(phone);
  await ben.solve();
  await button(phone, `Save “${word}”`).click();
  await button(phone, `Saved “${word}”`).waitFor();
  await (await newTab(phone, "/words")).getByRole("heading", { name: word, exact: true }).waitFor();
});

test("the TV chimes as a player joins, and not while it is muted", async () => {
  const room = await newRoom();
  const tv = await openTv();
  await tv.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    window.notes = 0;
    OscillatorNode.prototype.start = function (...args) {
      // The music is rendered in a context of its own.
      if (this.context instanceof AudioContext) window.notes++;
      start.apply(this, args);
    };
  });
  await tv.goto(`/tv/${room.code}`);
  await heading(tv, "Who’s playing?").click();
  await button(tv, "Sound").click();
  await room.player("Ann");
  await chipsOn(tv).filter({ hasText: "Ann" }).waitFor();

  await button(tv, "Sound").click();
  expect(await tv.evaluate(() => window.notes)).toBe(0);
  await room.player("Ben");
  await expect.poll(() => tv.evaluate(() => window.notes)).toBe(2);
});

test("a phone reads its hint aloud", async () => {
  const { room } = await roomInPlay({}, [{ word: "reindeer", hint: "Pulls a sleigh" }]);
  const phone = await seat(room, "Sam");
  await phone.evaluate(() => {
    window.spoken = [];
    speechSynthesis.speak = ({ text, onstart }) => text && [window.spoken.push(text), onstart()];
  });
  await button(phone, "Read the hint aloud").click();
  expect(await phone.evaluate(() => window.spoken)).toEqual(["Pulls a sleigh"]);
});

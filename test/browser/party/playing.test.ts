import { expect, test } from "vitest";
import { pressByKeyboard } from "./keys.ts";
import { newTab, rackOn, useLivingRoom } from "./living-room.ts";
import { answerOn, button, heading, solve, tapAnswer } from "./players.ts";

const { newRoom, roomInPlay, openTv, seat } = useLivingRoom();
const ONE_WORD = [{ word: "reindeer", hint: "Pulls a sleigh" }];

test("all three games are hosted and played by keyboard alone", async () => {
  const { code, hostKey } = await newRoom({ totalQuestions: 3 });
  const laptop = await openTv(`/r/${code}#host=${hostKey}`);
  await heading(laptop, `Join room ${code}`).waitFor();
  await laptop.keyboard.press("Tab");
  await laptop.keyboard.type("Sam\n\n");
  await heading(laptop, "You’re in!").waitFor();
  await pressByKeyboard(button(laptop, /^Mixed/));
  await pressByKeyboard(button(laptop, "Start"));
  for (const next of ["Next round", "Next round", "See the podium"]) {
    await laptop.keyboard.type(`${await answerOn(laptop)}\n`);
    await heading(laptop, "1st place! +30").waitFor();
    await pressByKeyboard(button(laptop, next));
  }
  await heading(laptop, "Sam wins!").waitFor();
});

test("the shuffle button shows only orders that the server has checked", async () => {
  const { room, ben } = await roomInPlay({}, ONE_WORD);
  const phone = await seat(room, "Sam");
  const checked = [...ben.challenge.shuffles, ben.challenge.tiles].map((tiles) => tiles.join(""));
  expect(checked.length).toBeGreaterThan(1);
  for (const order of [...checked, ...checked]) {
    await phone.locator(".rack-slot").last().tap();
    await button(phone, "Shuffle").tap();
    expect(await rackOn(phone)).toBe(order);
  }
});

test("growing hints fix letters in place, and lose nothing that was typed", async () => {
  const { room, host } = await roomInPlay({ growingHints: true }, ONE_WORD);
  const phone = await seat(room, "Sam");
  const locked = phone.locator(".rack-slot.locked");
  await phone.getByLabel("Your answer").fill("rain");
  expect(await locked.count()).toBe(0);
  await room.jump(500_000);
  await host.command("sync");
  await expect.poll(() => locked.count()).toBe(4);
  expect(await rackOn(phone)).toMatch(/^REIN/);
  expect(await phone.getByLabel("Your answer").inputValue()).toBe("rain");
  await tapAnswer(phone, "deer");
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

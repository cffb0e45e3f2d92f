import { expect, test } from "vitest";
import { useLivingRoom } from "./living-room.ts";
import { button } from "./players.ts";

const { newRoom, roomInPlay, openTv, seat } = useLivingRoom();

test("the TV chimes as a player joins, and not while it is muted", async () => {
  const room = await newRoom();
  const tv = await openTv();
  await tv.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    const { resume } = AudioContext.prototype;
    window.notes = 0;
    OscillatorNode.prototype.start = function (...args) {
      window.notes++;
      start.apply(this, args);
    };
    AudioContext.prototype.resume = function () {
      window.audio = this;
      return resume.call(this);
    };
  });
  await tv.goto(`/tv/${room.code}`);
  await button(tv, "Sound").click();
  await expect.poll(() => tv.evaluate(() => window.audio?.state)).toBe("running");
  await room.player("Ann");
  await tv.locator(".chip", { hasText: "Ann" }).waitFor();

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
    speechSynthesis.speak = ({ text }) => window.spoken.push(text);
  });
  await button(phone, "Read the hint aloud").click();
  expect(await phone.evaluate(() => window.spoken)).toEqual(["Pulls a sleigh"]);
});

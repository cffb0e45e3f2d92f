import { expect, test } from "vitest";
import { LIMITS } from "../../../src/protocol/limits.ts";
import { snap } from "../../support/browser.ts";
import { askToJoin, namesIn, newTab, playerIn, useLivingRoom } from "./living-room.ts";
import { button, heading, joinAs, ownName, solve } from "./players.ts";

const { newRoom, roomInPlay, openPhone, openTv, openHostTv, seat, seatHost } = useLivingRoom();

async function askForSeat({ code }, name: string) {
  const phone = await askToJoin(await openPhone(`/r/${code}`), name);
  await button(phone, "That’s me: take my seat back").click();
  return phone;
}

test("two tabs of one browser are two players, also after a reload", async () => {
  const room = await newRoom();
  const first = await seat(room, "Sam");
  const second = await joinAs(await newTab(first, `/r/${room.code}`), "Jo", "Easy");
  for (const tab of [first, second]) await tab.reload();
  expect([await ownName(first), await ownName(second)]).toEqual(["Sam", "Jo"]);
  const { players } = (await room.tv()).room;
  expect(players.map(({ online }) => online)).toEqual([true, true]);
});

test("a new tab can continue as a player, and the older one is told and waits to be asked", async () => {
  const room = await newRoom();
  const older = await seat(room, "Sam");
  let reconnections = 0;
  older.on("websocket", () => reconnections++);
  const newer = await newTab(older, `/r/${room.code}`);
  await button(newer, "Continue as Sam").waitFor();
  await snap(newer, "phone-continue-as");
  await button(newer, "Continue as Sam").click();
  await heading(newer, "You’re in!").waitFor();
  await heading(older, "You’ve moved").waitFor();
  await older.evaluate(() => dispatchEvent(new Event("online")));
  expect(reconnections).toBe(0);

  await button(older, "Play here instead").click();
  await heading(older, "You’re in!").waitFor();
  await button(newer, "Join as someone else").click();
  await joinAs(newer, "Jo", "Easy");
  expect(namesIn(await room.tv())).toEqual(["Sam", "Jo"]);
});

test("a seat taken by name in the lobby is won back by its first phone, and hosts are told", async () => {
  const room = await newRoom();
  const host = await room.hostTv();
  const tv = await openHostTv(room);
  const lost = await seat(room, "Sam");
  await lost.goto("/about");
  await expect.poll(() => playerIn(host, "Sam").online).toBe(false);
  const { id } = playerIn(host, "Sam");

  const phone = await askToJoin(await openPhone(`/r/${room.code}`), "sam");
  await phone.getByText("Someone with that name was here").waitFor();
  await button(phone, "That’s me: take my seat back").click();
  expect(await ownName(phone)).toBe("Sam");
  await host.flush();
  expect(host.room.players).toMatchObject([{ id, online: true }]);

  await tv.getByText("Sam’s seat has moved to another device").waitFor();

  await lost.goto(`/r/${room.code}`);
  await heading(lost, "You’re in!").waitFor();
  await tv.getByText("Sam’s seat is back on its first device").waitFor();
  await button(phone, "Play here instead").click();
  await phone.getByText("We couldn’t find your seat").waitFor();
  expect(await button(phone, "Continue as Sam").count()).toBe(0);
});

test("during a game a host must agree before a seat is taken back, and may refuse", async () => {
  const { room, host, ben } = await roomInPlay();
  await ben.solve();
  await host.reach("results");
  const mum = await seatHost(room, "Mum");
  await ben.close();

  const phone = await askForSeat(room, "Ben");
  await phone.getByText("to give you your seat back").waitFor();
  await button(mum, "No").waitFor();
  await snap(mum, "phone-claim");
  await button(mum, "No").click();
  await phone.getByText("That seat was not handed over").waitFor();

  await button(phone, "Use another name").click();
  await askToJoin(phone, "Ben");
  await button(phone, "That’s me: take my seat back").click();
  await button(mum, "Give them the seat").click();
  await phone.getByText("30 points").waitFor();
  await button(mum, "Next round").click();
  await solve(phone);
  await phone.getByText("1st place, +30").waitFor();
});

test("a player can leave, and join again", async () => {
  const room = await newRoom();
  const host = await room.hostTv();
  const phone = await seat(room, "Sam");
  await button(phone, "Menu").click();
  await button(phone, "Leave the room").click();
  await button(phone, "Yes, give up my seat").click();
  await heading(phone, "Thanks for playing").waitFor();
  await expect.poll(() => namesIn(host)).toEqual([]);
  await button(phone, "Join again").click();
  await phone.getByLabel("Your name").waitFor();
  expect(await button(phone, "Continue as Sam").count()).toBe(0);
  await joinAs(phone, "Sam", "Hard");
  await expect.poll(() => host.room.players).toMatchObject([{ name: "Sam", tier: "teen" }]);
});

test("a locked or full room says so in the form, which works once there is a way in", async () => {
  const room = await newRoom();
  const host = await room.hostTv();
  await host.command("lock", { locked: true });
  const phone = await askToJoin(await openPhone(`/r/${room.code}`), "Sam");
  await phone.getByText("This room is locked").waitFor();

  await host.command("lock", { locked: false });
  await Promise.all(Array.from({ length: LIMITS.playersPerRoom }, (_, count) => room.player(`Player ${count}`)));
  await phone.getByRole("button", { name: "Medium" }).click();
  await phone.getByText("This room is full").waitFor();

  await room.clients.at(-1).command("leave");
  await phone.getByRole("button", { name: "Medium" }).click();
  await heading(phone, "You’re in!").waitFor();
});

test("an unknown code is said to be so before a name is typed, with a way on", async () => {
  const [phone, tv] = [await openPhone("/r/BBBBBB"), await openTv("/tv/BBBBBB")];
  for (const page of [phone, tv]) await heading(page, "We can’t find that room").waitFor();
  await snap(phone, "phone-not-found");
  const { code } = await newRoom();
  await phone.getByLabel("Room code").fill(code);
  await button(phone, "Join").click();
  await heading(phone, `Join room ${code}`).waitFor();
  await tv.keyboard.press("Enter");
  await heading(tv, "Already have a room?").waitFor();
});

import { expect, test } from "vitest";
import { snap } from "../../support/browser.ts";
import { askToJoin, newTab, playerIn, useLivingRoom } from "./living-room.ts";
import { button, heading, joinAs, openTools, ownName, sitOnTv } from "./players.ts";

const { server, newRoom, roomAt, roomInPlay, openPhone, openTv, seat, seatHost } = useLivingRoom();

test("a stand-in can give a host’s seat to their new phone, which is told of the host link, and may reload", async () => {
  const room = await newRoom();
  const mum = await room.player("Mum", { hostKey: room.hostKey });
  await room.start(mum);
  await mum.close();
  await room.pass(60_000);
  const standIn = await seat(room, "Sam");
  const phone = await askToJoin(await openPhone(`/r/${room.code}`), "Mum");
  await button(phone, "That’s me: take my seat back").click();
  await phone.getByText("Opening the host link on this device").waitFor();
  await phone.reload();
  await phone.getByText("to give you your seat back").waitFor();
  await button(standIn, "Give them the seat").click();
  expect(await ownName(phone)).toBe("Mum");
});

test("a seat request keeps clear of a host’s hint and clock, and follows them into a dialog", async () => {
  const { room, ben } = await roomInPlay();
  const mum = await seatHost(room, "Mum");
  await mum.setViewportSize({ width: 320, height: 568 });
  await ben.close();
  const newPhone = await room.knock({ ...ben.greeting, token: "a-new-phone-with-a-new-token", reclaim: true });
  const [request, submit] = [await mum.getByRole("alert").boundingBox(), await button(mum, "Submit").boundingBox()];
  expect(request.y).toBeGreaterThan(submit.y + submit.height);
  await button(mum, "Menu").click();
  await button(mum.getByRole("dialog"), "Give them the seat").click();
  await newPhone.waitFor("player-challenge");
});

test("a phone that is waiting for a seat is told that the room was erased", async () => {
  const { room, ben } = await roomInPlay();
  await ben.close();
  const phone = await askToJoin(await openPhone(`/r/${room.code}`), "Ben");
  await button(phone, "That’s me: take my seat back").click();
  await phone.getByText("to give you your seat back").waitFor();
  await server().api("DELETE", room.path, { token: room.hostKey });
  await heading(phone, "This room has been erased").waitFor();
});

test("the TV’s seat returns in mid-game, to a new tab, and through a host to another TV", async () => {
  const room = await newRoom();
  const host = await room.hostTv();
  await room.player("Ben");
  const first = await openTv(`/tv/${room.code}`);
  await sitOnTv(first);
  await room.start(host);
  const second = await newTab(first, "/about");
  await first.close();
  await second.goto(`/tv/${room.code}`);
  await second.getByRole("region", { name: "Little Star’s tiles" }).waitFor();
  await second.close();

  const other = await openTv(`/tv/${room.code}`);
  for (const name of ["Play on this TV", /^Easy/, "That’s me: take my seat back"]) await button(other, name).click();
  await expect.poll(() => playerIn(host, "Little Star").claimed).toBe(true);
  await host.command("answer-claim", { playerId: playerIn(host, "Little Star").id, allow: true });
  await other.getByRole("region", { name: "Little Star’s tiles" }).waitFor();
  expect(playerIn(host, "Little Star").onTv).toBe(true);
});

test("a removed player stays out through a reload or a new tab, until a host lets them back in", async () => {
  const room = await newRoom();
  const [phone, mum] = [await seat(room, "Sam"), await seatHost(room, "Mum")];
  await openTools(mum);
  await button(mum, "Remove Sam").click();
  await snap(mum, "phone-confirm");
  await button(mum, "Yes, remove").click();
  await heading(phone, "You’ve been removed").waitFor();
  await phone.reload();
  await phone.getByText("a host can let you back in").waitFor();
  const tab = await askToJoin(await newTab(phone, `/r/${room.code}`), "Sam");
  await heading(tab, "You’ve been removed").waitFor();
  await tab.close();
  await snap(phone, "phone-removed");
  await button(mum, "Let back in: Sam").click();
  expect(await ownName(phone)).toBe("Sam");
  await phone.getByRole("button", { name: /^Medium/, pressed: true }).waitFor();
  await button(await newTab(phone, `/r/${room.code}`), "Continue as Sam").waitFor();
});

test("a new phone can ask for a seat whose old phone has only just died, and is told if it has not", async () => {
  const room = await newRoom();
  const [, sam] = [await room.hostTv(), await room.player("Sam")];
  const phone = await openPhone();
  await phone.clock.install();
  await phone.goto(`/r/${room.code}`);
  await askToJoin(phone, "Sam");
  await button(phone, "That’s me: take my seat back").click();
  await phone.getByText("Checking that your other device has gone").waitFor();
  await snap(phone, "phone-asking-for-seat");
  await phone.clock.fastForward(26_000);
  await phone.getByText("Another device is still using that name").waitFor();

  await button(phone, "That’s me: take my seat back").click();
  await phone.getByText("Checking that your other device has gone").waitFor();
  // The old socket stays open, but is not heard from.
  sam.goSilent();
  await sam.flush();
  await server().clock.shift(21_000);
  await heading(phone, "You’re in!").waitFor();
  await phone.reload();
  expect(await ownName(phone)).toBe("Sam");
  expect((await room.tv()).room.players).toMatchObject([{ id: sam.playerId, online: true }]);
});

test("with No TV chosen the new room has no TV, and its page is told of an erase", async () => {
  const page = await openTv("/");
  const [created] = await Promise.all([page.waitForResponse("**/api/rooms"), button(page, "Create a room").click()]);
  const { code, hostKey } = await created.json();
  const room = roomAt(`http://game.test/r/${code}`);
  const ben = await room.player("Ben");
  await expect.poll(() => ben.room.tvs.length).toBe(1);
  await button(page, "No TV").click();
  await expect.poll(() => ben.room.tvs).toEqual([]);
  await snap(page, "home-no-tv");
  await server().api("DELETE", room.path, { token: hostKey });
  await page.getByText(`Room ${code} has been erased.`).waitFor();
  await room.close();
});

test("a reloaded preview goes on with its game", async () => {
  const page = await openTv("/preview");
  const phone = page.frameLocator("[title='Your phone']");
  await button(phone, "Start").click();
  await button(phone, "Start").waitFor({ state: "detached" });
  const address = await page.getByTitle("Your phone").getAttribute("src");
  await page.reload();
  await phone.getByText("0 points", { exact: true }).waitFor();
  expect(await page.getByTitle("Your phone").getAttribute("src")).toBe(address);
});

test("the key’s holder can undo Make host, remove a TV and let it back, clear who is away, and can’t be removed", async () => {
  const room = await newRoom();
  await (await room.player("Gone")).close();
  const [tv, sam, mum] = [await openTv(`/tv/${room.code}`), await seat(room, "Sam"), await seatHost(room, "Mum")];
  await openTools(mum);
  await button(mum, "Make host: Sam").click();
  await openTools(sam);
  expect(await button(sam, /^(Remove Mum|Undo host)/).count()).toBe(0);
  await button(mum, "Undo host: Sam").click();
  await sam.getByRole("dialog").waitFor({ state: "detached" });

  await button(mum, "Clear all who are away").click();
  await button(mum, "Yes, clear their seats").click();
  await heading(tv, "2 players").waitFor();
  await button(mum, "Remove TV 1").click();
  await button(mum, "Yes, remove").click();
  await heading(tv, "You’ve been removed").waitFor();
  await button(mum, /^Let back in/).click();
  await heading(tv, "2 players").waitFor();
});

test("any of a room’s links can be pasted in place of its code", async () => {
  const { code, hostKey } = await newRoom();
  const phone = await openPhone("/");
  await phone.getByLabel("Room code").fill(`Join us! https://tinsel.example/r/${code}#host=${hostKey}`);
  await button(phone, "Join").click();
  await joinAs(phone, "Mum", "Hard");
  await button(phone, "Start").waitFor();
});

import { expect, test } from "vitest";
import { snap } from "../../support/browser.ts";
import { playerIn, skipLeadIn, useLivingRoom } from "./living-room.ts";
import { button, heading, joinAs, openTools, solve } from "./players.ts";

const { server, newRoom, roomInPlay, openPhone, openTv, seat, seatHost } = useLivingRoom();

test("a phone host with no TV runs a whole game, and then erases the room", async () => {
  const room = await newRoom();
  const [ben, pest] = [await room.player("Ben"), await room.player("Pest")];
  const mum = await seatHost(room, "Mum");
  await snap(mum, "phone-host-lobby");
  await button(mum, "Our own words").click();
  await mum.getByLabel("Type or paste a list").fill("grandma");
  expect(await mum.evaluate(() => Object.keys(localStorage).join())).toContain("pack-draft");
  await button(mum, "Close").click();
  await button(mum, "Start").click();
  await skipLeadIn(room);
  await mum.getByText("Round 1/5").waitFor();

  await button(mum, "Menu").click();
  await snap(mum, "phone-host-menu");
  await button(mum, "Pause").click();
  await expect.poll(() => ben.room.paused).toBe(true);
  await button(mum, "Close").click();
  await button(mum, "Resume").click();
  await solve(mum);
  await button(mum, "Skip").click();
  await button(mum, "Next round").click();
  await mum.getByText("Round 2/5").waitFor();

  const tv = await room.tv();
  await openTools(mum);
  await snap(mum, "phone-room-tools");
  await button(mum, "Remove Pest").click();
  await button(mum, "Yes, remove").click();
  await pest.closed;
  expect(pest.last("error").code).toBe("removed");
  await mum.getByRole("switch", { name: "Lock the room" }).click();
  await button(mum, "Make host: Ben").click();
  await button(mum, "Make host: TV 1").click();
  await expect.poll(() => tv.room).toMatchObject({ locked: true, tvs: [{ host: true }] });
  expect(playerIn(tv, "Ben").host).toBe(true);
  await button(mum, "End the game").click();
  await button(mum, "Yes, end it now").click();
  await heading(mum, "Mum wins!").waitFor();

  await openTools(mum);
  await button(mum, "Erase the room").click();
  await button(mum, "Yes, erase it and its history").click();
  await heading(mum, "This room has been erased").waitFor();
  expect((await server().api("GET", room.path)).status).toBe(404);
  await mum.getByRole("link", { name: "Go to the home page" }).click();
  await button(mum, "Create a room").waitFor();
  expect(await heading(mum, "Your rooms").count()).toBe(0);
  await expect.poll(() => mum.evaluate(() => Object.keys(localStorage).join())).not.toContain("pack-draft");
});

test("a stand-in can choose a game and start it, and steps down when a host returns", async () => {
  const room = await newRoom();
  await room.jump(30_000);
  const phone = await seat(room, "Sam");
  await phone.getByText("so you’re in charge for now").waitFor();
  expect(await button(phone, "Options").count()).toBe(0);
  await phone.getByRole("button", { name: "Nag a Ram" }).click();
  await button(phone, "Start").click();
  await skipLeadIn(room);
  await solve(phone);
  await button(phone, "Next round").waitFor();
  await room.hostTv();
  await button(phone, "Next round").waitFor({ state: "detached" });
});

test("a wrong host link says so and makes no host; the right one, opened over it, does", async () => {
  const { code, hostKey } = await newRoom({ standIn: false });
  const phone = await joinAs(await openPhone(`/r/${code}#host=${"x".repeat(32)}`), "Sam", "Easy");
  await phone.getByText("That host link is not this room’s").waitFor();
  await phone.getByText("Waiting for the host").waitFor();
  expect(await phone.evaluate(() => localStorage.getItem("tinsel.rooms"))).not.toContain("hostKey");
  await phone.goto(`/r/${code}#host=${hostKey}`);
  await button(phone, "Start").waitFor();
});

test("the key’s holder is led to a spelling list’s report", async () => {
  const { room, host, ben } = await roomInPlay({ spellingList: true, totalQuestions: 1 }, [{ word: "necessary" }]);
  await (await room.player("=Cat")).submit("nesessary");
  await ben.solve();
  await host.command("skip", { roundId: host.challenge.roundId });
  await host.command("next", { roundId: host.challenge.roundId });
  const tv = await openTv(`/tv/${room.code}#host=${room.hostKey}`);
  const link = tv.getByRole("link", { name: "Spelling reports" });
  const [reports] = await Promise.all([tv.context().waitForEvent("page"), link.click()]);
  await reports.getByRole("link", { name: /^Our own words/ }).click();
  await reports.getByRole("region", { name: "Results" }).getByText("nesessary").waitFor();
});

test("the home page joins by a code however it is typed, and then lists the room", async () => {
  const { code } = await newRoom();
  const phone = await openPhone("/");
  const enter = async (typed: string) => {
    await phone.getByLabel("Room code").fill(typed);
    await button(phone, "Join").click();
  };
  await enter("bbb");
  await phone.getByText("A room code is 6 letters").waitFor();
  await enter("bbbbbb");
  await phone.getByText("There is no room with this code").waitFor();
  await enter(` ${code.slice(0, 3)}-${code.slice(3)} `.toLowerCase());
  await joinAs(phone, "Sam", "Easy");

  await phone.goto("/");
  await button(phone, "Create a room").click();
  const listed = phone.getByRole("listitem").filter({ has: phone.getByRole("link", { name: /^Play in room/ }) });
  await expect.poll(() => listed.count()).toBe(2);
  expect(await listed.allTextContents()).toEqual([
    expect.stringContaining("You host"),
    expect.stringContaining(`${code}Visited`),
  ]);
  await phone.getByRole("link", { name: `Play in room ${code}` }).click();
  await heading(phone, "You’re in!").waitFor();
});

import { expect, test } from "vitest";
import { snap } from "../../support/browser.ts";
import { knock, newTab, playerIn, useLivingRoom } from "./living-room.ts";
import { answerOn, button, heading, joinAs, typeAnswer } from "./players.ts";
import { startRelay } from "./relay.ts";

const { server, newRoom, roomInPlay, openPhone, openTv, seat } = useLivingRoom();

test("an answer typed during a silent outage is scored once when the link is back, with no tap", async () => {
  const { room, host, ben } = await roomInPlay();
  const relay = await startRelay(server().url);
  const phone = await seat(room, "Sam", { baseURL: relay.baseURL });
  const answer = await answerOn(phone);

  relay.cut();
  await typeAnswer(phone, answer);
  await phone.getByText("Reconnecting…").waitFor();
  await phone.getByText("Your answer will go as soon as you’re back.").waitFor();
  await snap(phone, "phone-reconnecting");
  expect(host.last("progress").answered).toBe(0);

  relay.mend();
  await phone.getByText("1st place, +30").waitFor();
  expect(await phone.getByText("Reconnecting…").count()).toBe(0);
  await ben.solve();
  await host.reach("results");
  expect(host.room.players.map(({ score }) => score)).toEqual([20, 30]);
});

test("a guess whose reply was lost is sent again, and costs one of the six", async () => {
  const { room, host } = await roomInPlay({ gameType: "ghotidle" });
  const relay = await startRelay(server().url);
  const phone = await seat(room, "Sam", { baseURL: relay.baseURL });
  await phone.locator(".odd-word").waitFor();

  relay.cut({ onlyReplies: true });
  await phone.keyboard.type("zigzags\n");
  await expect.poll(() => host.last("progress").players.length).toBe(1);
  await phone.getByText("Reconnecting…").waitFor();
  relay.mend();
  await phone.getByText("Reconnecting…").waitFor({ state: "detached" });
  await phone.locator(".verdict-line", { hasNotText: "Checking…" }).waitFor();
  await host.flush();
  expect(host.last("progress").players[0].rows).toHaveLength(1);
});

test("an answer that is held up past its round says so", async () => {
  const { room, host } = await roomInPlay();
  const relay = await startRelay(server().url);
  const phone = await seat(room, "Sam", { baseURL: relay.baseURL });
  const answer = await answerOn(phone);
  relay.cut();
  await typeAnswer(phone, answer);
  await host.command("skip", { roundId: host.challenge.roundId });
  relay.mend();
  await phone.getByText("Your answer arrived just after the round ended.").waitFor();
  await heading(phone, "Here’s the answer").waitFor();
});

test("a host’s press that falls into a dead link is not sent again, and the host is told", async () => {
  const { room, ben } = await roomInPlay();
  const relay = await startRelay(server().url);
  const tv = await openTv(`/tv/${room.code}#host=${room.hostKey}`, { baseURL: relay.baseURL });
  await button(tv, "Pause").waitFor();
  relay.cut();
  await button(tv, "Pause").click();
  await tv.getByText("Reconnecting…").waitFor();
  relay.mend();
  await tv.getByText("your last press may not have counted").waitFor();
  await ben.flush();
  expect(ben.room.paused).toBe(false);
  await button(tv, "Pause").click();
  await button(tv, "Resume").waitFor();
});

test("the TV shows a silent phone as away, and then as back", async () => {
  const room = await newRoom({ standIn: false });
  const relay = await startRelay(server().url);
  await seat(room, "Sam", { baseURL: relay.baseURL });
  const tv = await openTv(`/tv/${room.code}`);
  const chip = tv.locator(".chip", { hasText: "Sam" });
  await chip.waitFor();
  relay.cut();
  await chip.getByText("away").waitFor();
  relay.mend();
  await chip.getByText("away").waitFor({ state: "detached" });
  expect(await tv.locator(".chip").count()).toBe(1);
});

test("a tab whose link was down when its seat moved to a new tab does not take it back", async () => {
  const room = await newRoom();
  const host = await room.hostTv();
  const relay = await startRelay(server().url);
  const older = await seat(room, "Sam", { baseURL: relay.baseURL });
  const newer = await newTab(older, `/r/${room.code}`);
  await button(newer, "Continue as Sam").waitFor();
  relay.cut();
  relay.mend();
  await button(newer, "Continue as Sam").click();
  await heading(older, "You’ve moved").waitFor();
  await heading(newer, "You’re in!").waitFor();
  await newer.getByRole("button", { name: "Hard" }).click();
  await expect.poll(() => playerIn(host, "Sam").tier).toBe("teen");
});

test("a room that can’t be reached says that it is still trying, on every screen", async () => {
  const { code } = await newRoom();
  const returning = await joinAs(await openPhone(`/r/${code}`), "Sam", "Easy");
  const [newcomer, tv] = [await openPhone(), await openTv()];
  let isReachable = false;
  for (const page of [returning, newcomer, tv]) {
    await page.routeWebSocket(/\/ws$/, (socket) => (isReachable ? socket.connectToServer() : socket.close()));
  }
  await returning.reload();
  await tv.goto(`/tv/${code}`);
  await newcomer.goto(`/r/${code}`);
  await knock(newcomer, "Jo");
  for (const [name, page] of Object.entries({ phone: returning, door: newcomer, tv })) {
    await page.getByText("Still trying to reach the room").waitFor();
    await snap(page, `${name}-connecting`);
  }
  isReachable = true;
  await heading(tv, "2 players").waitFor();
  for (const phone of [returning, newcomer]) await heading(phone, "You’re in!").waitFor();
});

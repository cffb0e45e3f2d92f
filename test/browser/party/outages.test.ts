import { expect, test } from "vitest";
import { snap } from "../../support/browser.ts";
import { askToJoin, newTab, playerIn, useLivingRoom } from "./living-room.ts";
import { answerOn, button, chipsOn, heading, joinAs, ownName, typeAnswer } from "./players.ts";
import { startRelay } from "./relay.ts";

const { server, newRoom, roomInPlay, openPhone, openTv, seat } = useLivingRoom();

test("an answer typed during a silent outage is scored once when the link is back, with no tap", async () => {
  const { room, host, ben } = await roomInPlay();
  const relay = await startRelay(server().url);
  const phone = await seat(room, "Sam", { baseURL: relay.baseURL });
  const answer = await answerOn(phone);

  relay.cut();
  await typeAnswer(phone, answer);
  // As on unlocking, which finds a dead link sooner.
  await phone.evaluate(() => dispatchEvent(new Event("online")));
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

test("an answer that never reached the room is sent again after a reload", async () => {
  const { room } = await roomInPlay();
  const phone = await openPhone();
  let losesAnswers = true;
  await phone.routeWebSocket(/\/ws\b/, (socket) => {
    const upstream = socket.connectToServer();
    socket.onMessage((frame) => (losesAnswers && frame.includes("submit-answer")) || upstream.send(frame));
  });
  await phone.goto(`/r/${room.code}`);
  await joinAs(phone, "Sam", "Medium");
  await typeAnswer(phone, await answerOn(phone));
  await phone.getByText("Checking…").waitFor();
  losesAnswers = false;
  await phone.reload();
  await phone.getByText("1st place, +30").waitFor();
});

test("the TV shows a silent phone as away, and then as back", async () => {
  const room = await newRoom({ standIn: false });
  const relay = await startRelay(server().url);
  const phone = await seat(room, "Sam", { baseURL: relay.baseURL });
  const tv = await openTv(`/tv/${room.code}`);
  await chipsOn(tv).waitFor();
  relay.cut();
  await room.pass(20_000);
  await chipsOn(tv).getByText("away").waitFor();
  relay.dropDeadLinks();
  relay.mend();
  await chipsOn(tv).getByText("away").waitFor({ state: "detached" });
  expect([await chipsOn(tv).count(), await ownName(phone)]).toEqual([1, "Sam"]);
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
    await page.routeWebSocket(/\/ws\b/, (socket) => (isReachable ? socket.connectToServer() : socket.close()));
  }
  await returning.reload();
  await tv.goto(`/tv/${code}`);
  await newcomer.goto(`/r/${code}`);
  await askToJoin(newcomer, "Jo");
  for (const page of [returning, newcomer, tv]) {
    await page.getByText("Still trying to reach the room").waitFor();
  }
  isReachable = true;
  for (const page of [returning, newcomer, tv]) await page.evaluate(() => dispatchEvent(new Event("online")));
  await heading(tv, "2 players").waitFor();
  for (const phone of [returning, newcomer]) await heading(phone, "You’re in!").waitFor();
});

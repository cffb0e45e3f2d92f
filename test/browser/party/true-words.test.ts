import { expect, test } from "vitest";
import { snap } from "../../support/browser.ts";
import { useLivingRoom } from "./living-room.ts";
import { answerOn, button, heading, hintOn, joinAs, sitOnTv, typeAnswer } from "./players.ts";

const { newRoom, roomInPlay, openPhone, openTv, openHostTv, seat, seatHost } = useLivingRoom();

const press = (host, type: string) => host.command(type, { roundId: host.last("progress").roundId });

test("a skipped round says so, and a game in which nobody scored has no places", async () => {
  const { room, host } = await roomInPlay({ totalQuestions: 1 });
  const tv = await openTv(`/tv/${room.code}`);
  await press(host, "skip");
  await tv.getByRole("main").getByText("Skipped. No star this time.").waitFor();
  await press(host, "next");
  await heading(tv, "Well played, everyone!").waitFor();
  expect(await tv.getByRole("list", { name: "Final scores" }).textContent()).toMatch(/Ben Best \w+ \D+$/);
  expect(await tv.getByText("1st").count()).toBe(0);
  await snap(tv, "tv-no-winner");
});

test("a gold star claims nothing of a player who was away, and a winner who leaves still wins", async () => {
  const { room, host, ben } = await roomInPlay({ totalQuestions: 1 });
  const [away, you] = [await room.player("Cat"), await room.player("You")];
  const tv = await openTv(`/tv/${room.code}`);
  await away.close();
  await you.solve();
  await ben.solve();
  await room.runUntil("results", host);
  await tv.getByRole("main").getByText("Everyone who played got it").waitFor();
  await press(host, "next");
  await heading(tv, "You win!").waitFor();
  await you.command("leave");
  await tv.reload();
  await heading(tv, "You win!").waitFor();
});

test("the TV names all who tie for wins", async () => {
  const room = await newRoom({ totalQuestions: 1 });
  const host = await room.hostTv();
  for (const player of [await room.player("Ann"), await room.player("Ben"), await room.player("Cat")]) {
    await room.start(host);
    await player.solve();
    for (const type of ["skip", "next"]) await press(host, type);
  }
  await host.command("open-lobby");
  const tv = await openHostTv(room);
  const wins = await tv.getByRole("list", { name: "Wins" }).textContent();
  expect(wins.match(/[A-Z]\w+|\d win/g).sort()).toEqual(["1 win", "Ann", "Ben", "Cat"]);
  await snap(tv, "tv-tied-wins");
});

test("options are shown with the games that they apply to", async () => {
  const room = await newRoom({ gameType: "game-night" });
  const host = await room.hostTv();
  const mum = await seatHost(room, "Mum");

  await button(mum, "Options").click();
  await mum.getByText("More options").click();
  const speedBonus = mum.getByRole("switch", { name: "Speed bonus" });
  await speedBonus.waitFor();
  expect(await heading(mum, "In Word Scramble").count()).toBe(2);
  await snap(mum, "phone-options");
  await host.command("configure", { settings: { roundSeconds: null } });
  await speedBonus.waitFor({ state: "detached" });
  await host.command("configure", { settings: { gameType: "ghotidle" } });
  await expect
    .poll(() => mum.getByRole("switch").allTextContents())
    .toEqual(["Help", "Reactions", "Stand-in"].map((name) => expect.stringContaining(name)));
});

test("the reveal shows a player’s own word, and explains a palindrome’s double points", async () => {
  const { room, host } = await roomInPlay({ gameType: "nag-a-ram" });
  const phone = await openPhone();
  // No seed deals these words to order, so they are put into the room's own message.
  await phone.routeWebSocket(/\/ws\b/, (socket) => {
    socket.connectToServer().onMessage((frame) => {
      const isResults = frame.includes('"challenge-results"');
      socket.send(isResults ? JSON.stringify({ ...JSON.parse(frame), ownAnswer: "redder" }) : frame);
    });
  });
  await phone.goto(`/r/${room.code}`);
  await joinAs(phone, "Sam", "Hard");
  await press(host, "skip");
  await phone.getByText("Your word: redder").waitFor();
  await phone.getByText("“redder” reads the same backwards, so it scores double").waitFor();
  await button(phone, "Save “redder”").waitFor();
});

test.each([
  ["127.0.0.1", "Works only on this computer", "Only this computer can open this link."],
  ["192.168.1.20", "Works only on this wifi", "This link works only on the same wifi."],
])("an invitation to %s says who can open it", async (address, onTv, onPhone) => {
  const { code } = await newRoom();
  const page = await openTv();
  const joinUrl = `http://${address}:8787/r/${code}`;
  await page.route(`**/api/rooms/${code}`, (route) => route.fulfill({ json: { code, joinUrl } }));
  await page.goto(`/tv/${code}`);
  await page.getByText(onTv).waitFor();
  await page.goto(`/r/${code}`);
  await joinAs(page, "Sam", "Easy");
  await page.getByText("Invite someone").click();
  await page.getByText(onPhone).waitFor();
});

test("everyone is told of a lock, a stand-in and a new host, in mid-game too", async () => {
  const { room, host, ben } = await roomInPlay();
  const phone = await joinAs(await openPhone(`/r/${room.code}`), "Sam", "Hard");
  const toast = (text: string) => phone.getByRole("alert").getByText(text).waitFor();
  await host.command("lock", { locked: true });
  await toast("The room is locked.");
  await host.command("make-host", { playerId: ben.playerId });
  await toast("Ben is a host now.");
  const [hint, clock] = [await hintOn(phone).boundingBox(), await phone.getByRole("timer").boundingBox()];
  const box = await phone.getByRole("alert").boundingBox();
  expect([box.y + box.height <= hint.y, box.x + box.width <= clock.x]).toEqual([true, true]);
  await host.command("unmake-host", { playerId: ben.playerId });
  await toast("Ben is no longer a host.");
  await host.close();
  // In steps, with a press in each, so that the phone is never taken for silent.
  for (let step = 0; step < 5; step++) {
    await room.pass(10_000);
    await phone.evaluate(() => dispatchEvent(new Event("online")));
  }
  await toast("The host is away. You’re in charge for now.");
  await button(phone, "Menu").click();
  await phone.getByText("The room is locked, so nobody new can join").waitFor();
  expect(await phone.getByText("Invite someone").count()).toBe(0);
});

test("the TV says why its child sits out a round of Ghotidle", async () => {
  const room = await newRoom({ gameType: "ghotidle" });
  const host = await room.hostTv();
  await room.player("Ben");
  const tv = await openTv(`/tv/${room.code}`);
  await sitOnTv(tv);
  await room.start(host);
  await tv.getByText("Ghotidle needs a phone, so this round is a rest for Little Star.").waitFor();
});

test("when the day’s quota is spent, a phone says so and when it ends, and stops reconnecting", async () => {
  const room = await newRoom();
  const phone = await seat(room, "Sam");
  const message = "This site has used up its free allowance for today. It comes back at midnight UTC.";
  let sockets = 0;
  await phone.routeWebSocket(/\/ws\b/, (socket) => {
    sockets++;
    socket.send(JSON.stringify({ type: "error", code: "over-quota", message, retryAfterMs: 300_000 }));
  });
  await phone.clock.install();
  await phone.reload();
  await phone.getByText(message).waitFor();
  sockets = 0;
  await phone.clock.runFor(60_000);
  expect([sockets, await phone.getByText(/wifi|online/).count()]).toEqual([0, 0]);
});

test("a helped solve claims no place, and a phone shows its team in a round", async () => {
  const { room, host } = await roomInPlay({ teams: 2 });
  const phone = await seat(room, "Sam");
  await phone
    .locator("header")
    .getByText(/Stockings|Snowflakes/)
    .waitFor();
  const answer = await answerOn(phone);
  await button(phone, "Help me").click();
  await button(phone, "Asking…").waitFor();
  await snap(phone, "phone-team-round");
  await room.pass(5500);
  await button(phone, "Help me").or(phone.getByText("A letter for you")).first().waitFor();
  await typeAnswer(phone, answer);
  await heading(phone, "Your answer is in!").waitFor();
  await press(host, "skip");
  await heading(phone, "Solved, with a little help! +10").waitFor();
});

test("the results still name a player who solved first and then left, until a host removes them", async () => {
  const { room, host, ben } = await roomInPlay();
  await room.player("Cat");
  const tv = await openHostTv(room);
  await ben.solve();
  await ben.command("leave");
  await press(host, "skip");
  await tv
    .getByRole("list", { name: "Standings" })
    .getByRole("listitem")
    .filter({ hasText: /Ben.*1st \+30/ })
    .waitFor();
  for (const name of ["Players", "Remove Ben", "Yes, remove"]) await button(tv, name).click();
  await expect.poll(() => tv.locator("[aria-label=Standings] bdi").allTextContents()).toEqual(["Cat"]);
});

test("a long name gives way on the TV’s standings, and the other rows keep their size", async () => {
  const sizes = [];
  for (const name of ["Jo", "Grandma Josephine"]) {
    const { room, host, ben } = await roomInPlay();
    const other = await room.player(name);
    const tv = await openTv(`/tv/${room.code}`);
    for (const player of [other, ben]) await player.solve();
    await host.reach("results");
    const names = tv.getByRole("list", { name: "Standings" }).locator("bdi");
    await tv.getByRole("list", { name: "Standings" }).getByText("30", { exact: true }).waitFor();
    await snap(tv, "tv-long-name");
    sizes.push(await names.getByText("Ben").evaluate((one) => getComputedStyle(one).fontSize));
    expect(await names.evaluateAll((all) => all.filter((one) => one.scrollWidth > one.clientWidth).length)).toBe(0);
  }
  expect(sizes[1]).toBe(sizes[0]);
});

import { expect, test } from "vitest";
import { expectAccessible } from "../../support/browser.ts";
import { answerTo } from "../../support/room-answers.ts";
import { TimedRoom } from "../../support/timed-room.ts";
import { namesIn, newTab, playerIn, rackOn, useLivingRoom } from "./living-room.ts";
import { button, heading, hintOn, joinAs, tilesOn, typeAnswer, waitingTile } from "./players.ts";
import { startRelay } from "./relay.ts";
import { giveWordTo, sendEntry, votesOn } from "./talk.ts";

const { server, newRoom, openPhone } = useLivingRoom();
/** Names are wrapped in marks that isolate their direction. */
const named = (before: string, name: string) => new RegExp(`^${before}\\W+${name}\\W*$`);
const wordOn = async (screen) =>
  answerTo({ scrambled: await rackOn(screen), hint: await hintOn(screen).textContent() });

async function addPlayer(page, name: string, level: string) {
  await page.getByLabel("Their name").fill(name);
  await page.getByRole("dialog").getByRole("button", { name: level }).tap();
}

async function centreOf(control) {
  const { x, y, width, height } = await control.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Real touches. Each finger is down before any lifts, so the browser makes no click of them. */
async function handsOn(page) {
  const cdp = await page.context().newCDPSession(page);
  const send = (type: string, points) =>
    cdp.send("Input.dispatchTouchEvent", { type, touchPoints: points.map((point, id) => ({ ...point, id })) });
  async function tapTogether(controls) {
    await send("touchStart", await Promise.all(controls.map(centreOf)));
    await send("touchEnd", []);
  }
  return { send, tapTogether };
}

test("two children play at once on one tablet, side by side and then facing", { timeout: 90_000 }, async () => {
  const room = await newRoom({ totalQuestions: 2 });
  const tv = await room.hostTv();
  const tablet = await openPhone(`/r/${room.code}`, { viewport: { width: 1024, height: 768 } });
  await joinAs(tablet, "Mia", "Medium");
  await button(tablet, "Add a player here").tap();
  await addPlayer(tablet, "mia", "Medium");
  await tablet.getByText("Another player has that name.").waitFor();
  await expectAccessible(tablet, "adding a player");
  await addPlayer(tablet, "Ben", "Medium");
  await heading(tablet, "On this device").waitFor();
  await room.start(tv);

  const panes = ["Mia", "Ben"].map((name) => tablet.getByRole("region", { name, exact: true }));
  const [mia, ben] = panes;
  const { send, tapTogether } = await handsOn(tablet);
  const placedOn = (pane) => pane.locator('[data-state="placed"]');
  async function finishTogether(words: string[], from: number) {
    for (let at = from; words.some((word) => word[at]); at++) {
      await tapTogether(panes.flatMap((pane, side) => (words[side][at] ? waitingTile(pane, words[side][at]) : [])));
      for (const [side, pane] of panes.entries())
        await expect.poll(() => placedOn(pane).count()).toBe(Math.min(at + 1, words[side].length));
    }
    await tapTogether(panes.map((pane) => button(pane, "Submit")));
    for (const pane of panes) await heading(pane, /place! \+/).waitFor();
  }

  const words = await Promise.all(panes.map(wordOn));
  expect(words[0]).not.toBe(words[1]);
  // One's question about passing covers only their own half, and a real keyboard types in only one.
  await button(ben, "Pass").tap();
  await ben.getByRole("dialog").waitFor();
  await expectAccessible(tablet, "two panes");
  await tablet.keyboard.press(words[0][0]);
  await button(ben, "💪 Keep trying").tap();
  await waitingTile(ben, words[1][0]).tap();
  await tablet.keyboard.press("Backspace");
  await expect.poll(() => Promise.all(panes.map((pane) => placedOn(pane).count()))).toEqual([0, 1]);
  await waitingTile(mia, words[0][0]).tap();
  await finishTogether(words, 1);
  await expectAccessible(tablet, "two results");

  await button(tablet, "Facing each other").tap();
  await tv.command("next", { roundId: tv.last("challenge-results").roundId });
  await tablet.reload();
  const next = await Promise.all(panes.map(wordOn));
  const from = await Promise.all(panes.map((pane, side) => centreOf(waitingTile(pane, next[side][0]))));
  const to = await Promise.all(panes.map((pane) => centreOf(tilesOn(pane).and(pane.locator("[data-next]")))));
  expect([to[0].x > from[0].x, to[1].x < from[1].x]).toEqual([true, true]);
  await send("touchStart", from);
  await send("touchMove", to);
  for (const [side, pane] of panes.entries()) {
    const held = pane.locator('[style*="--dx"]:not([style*="--dx: 0px"])');
    const gap = async () => centreOf(held).then(({ x, y }) => Math.hypot(x - to[side].x, y - to[side].y));
    await expect.poll(gap, { message: "the tile is under its finger" }).toBeLessThan(20);
  }
  await send("touchEnd", []);
  await finishTogether(next, 1);
  await tv.flush();
  expect(playerIn(tv, "Mia").score + playerIn(tv, "Ben").score).toBe(100);

  await tv.command("kick", { playerId: playerIn(tv, "Mia").id });
  await tablet.getByText(/A host has removed .?Mia.? from this room/).waitFor();
  await tablet.reload();
  await expect.poll(() => tablet.locator("header bdi").allTextContents()).toEqual(["Ben"]);
  expect(namesIn(tv)).toEqual(["Ben"]);
});

test("players on one phone come back together, leave one by one, and are told why another can't be added", async () => {
  const room = await newRoom();
  const tv = await room.hostTv();
  const relay = await startRelay(server().url);
  const first = await joinAs(
    await openPhone(`/r/${room.code}`, { viewport: { width: 320, height: 568 }, baseURL: relay.baseURL }),
    "Mum",
    "Hard",
  );
  const here = async () => {
    await tv.command("sync");
    return tv.room.players
      .filter(({ online }) => online)
      .map(({ name, aids, language }) => [name, aids, language].join(" ").trim());
  };
  await button(first, "Add a player here").tap();
  await addPlayer(first, "Tot", "Not reading yet");
  await heading(first, "On this device").waitFor();
  await tv.command("lock", { locked: true });
  await button(first, "Add a player here").tap();
  await button(first, "Español").tap();
  await addPlayer(first, "Gran", "Medium");
  await first
    .getByRole("dialog")
    .getByText(/room is locked/)
    .first()
    .waitFor();
  await tv.command("lock", { locked: false });
  await addPlayer(first, "Gran", "Medium");
  await first.getByRole("dialog").waitFor({ state: "detached" });

  const back = new Set();
  first.on("websocket", (socket) =>
    socket.on(
      "framereceived",
      ({ payload }) => payload.includes('"type":"joined"') && back.add(JSON.parse(payload).playerId),
    ),
  );
  relay.cut();
  relay.dropDeadLinks();
  await first.getByText("Reconnecting…").waitFor();
  relay.mend();
  await expect.poll(() => back.size, { timeout: 20_000 }).toBe(3);

  const phone = await newTab(first, `/r/${room.code}`);
  await first.close();
  await button(phone, named("Continue as", "Mum")).tap();
  await expect.poll(here).toEqual(["Mum", "Tot notReading", "Gran  es"]);
  await phone.locator("summary", { hasText: "Mum" }).tap();
  await expectAccessible(phone, "a player's own choices");
  await button(phone, /^Give up .?Mum/).tap();
  await button(phone, "Yes, give up my seat").tap();
  await phone.getByText(/Mum.? has left the room/).waitFor();
  await expect.poll(here).toEqual(["Tot notReading", "Gran  es"]);
  await expect.poll(() => phone.locator("summary bdi").allTextContents()).toEqual(["Tot", "Gran"]);
});

/** Runs in the page. Notes each time that it draws a secret of anyone but the player who has just pressed for it. */
function watchForSecrets() {
  if (location.pathname === "/") return;
  const SECRETS = [
    '[aria-label^="Tiles"]',
    '[aria-label="Your secret word"]',
    '[aria-label^="Words for"]',
    '[aria-label="Pick your favourite"]',
    "[data-key]",
    "main input",
  ];
  const bare = (text = "") => text.replace(/[\u2068\u2069]/g, "");
  const calledOn = () =>
    [...document.querySelectorAll("h1, h2")]
      .map((title) => /^Pass to (.*)/.exec(bare(title.textContent))?.[1])
      .find(Boolean);
  addEventListener(
    "click",
    ({ target }) => /^(I’m|Go!)/.test(target.textContent) && sessionStorage.setItem("pressed", calledOn()),
    true,
  );
  new MutationObserver(() => {
    if (calledOn() && calledOn() !== sessionStorage.getItem("pressed")) sessionStorage.removeItem("pressed");
    if (!document.querySelector(SECRETS.map((secret) => `#app ${secret}`).join())) return;
    const owner = document.querySelector("header bdi")?.textContent;
    window.noteSecret(owner, owner === sessionStorage.getItem("pressed"));
  }).observe(document, { subtree: true, childList: true, characterData: true });
}

test("four pass one phone through a night, and no secret shows before its owner has pressed", {
  timeout: 180_000,
}, async () => {
  const names = ["Mum", "Mia", "Ben", "Gran"];
  const phone = await openPhone();
  const seen = new Set<string>();
  await phone.exposeFunction("noteSecret", (owner, hasPressed) =>
    seen.add(`${owner} ${hasPressed ? "pressed" : "LEAKED"}`),
  );
  await phone.addInitScript(watchForSecrets);
  await phone.goto("/");
  await button(phone, "Play on one device").tap();
  for (const [index, name] of ["Mum", "Mia", "Ben", "Mia"].entries()) {
    if (index > 1) await button(phone, "+ Another player").tap();
    await phone.getByLabel(`Player ${index + 1}`, { exact: true }).fill(name);
  }
  await phone.getByLabel("Level of player 2").selectOption("young");
  await phone.context().setOffline(true);
  await button(phone, "Start the night").tap();
  await phone.getByText("We can’t reach Tinsel.").waitFor();
  await phone.context().setOffline(false);
  await button(phone, "Start the night").tap();
  await phone.getByText("Another player has that name.").waitFor();
  await expectAccessible(phone, "the names");
  await phone.getByLabel("Player 4", { exact: true }).fill("Gran");
  await button(phone, "Start the night").tap();
  await button(phone, "✓ Ready").waitFor();

  // A socket with the key hurries the stages that only a clock ends.
  const [kept] = await phone.evaluate(() => JSON.parse(localStorage.getItem("tinsel.rooms")).value);
  const room = new TimedRoom(server(), kept);
  const host = await room.hostTv();
  expect(host.room.players.map(({ name, tier }) => `${name} ${tier}`)).toEqual([
    "Mum middle",
    "Mia young",
    "Ben middle",
    "Gran middle",
  ]);
  const moveOn = () => host.command("skip", { roundId: host.challenge.roundId, stageOnly: true });
  let hasReloaded = false;
  async function inTurn(play: (name: string) => Promise<unknown>, players = names) {
    for (const name of players) {
      await heading(phone, named("Pass to", name)).waitFor();
      if (name === "Ben" && !hasReloaded) {
        await phone.reload();
        await heading(phone, named("Pass to", name)).waitFor();
        await expectAccessible(phone, "passing the phone");
        hasReloaded = true;
      }
      await button(phone, named("I’m", name)).tap();
      await play(name);
    }
  }
  const stageIs = (stage: string) => expect.poll(() => host.challenge.stage).toBe(stage);
  const laneOf = (name: string) =>
    host.last("progress").players.find(({ playerId }) => playerId === playerIn(host, name).id);

  const rounds = {
    "word-scramble": () => inTurn(async () => typeAnswer(phone, await wordOn(phone))),
    async "say-it"() {
      while (host.room.phase === "round") {
        const speaker = host.room.players.find(({ id }) => id === host.challenge.speakerId).name;
        await heading(phone, named("Pass to", speaker)).waitFor();
        await button(phone, "Go!").tap();
        await giveWordTo(phone, speaker === "Mum" ? "Ben" : "Mum");
        await moveOn();
      }
    },
    async "stands-for"() {
      await inTurn(() => sendEntry(phone));
      await stageIs("show");
      while (host.challenge.stage === "show") await moveOn();
      await inTurn(() => votesOn(phone).first().tap());
    },
    async "spell-it-wrong"() {
      await inTurn(async () => {
        for (const name of ["🎲 Surprise me", "✓ Send it"]) await button(phone, name).tap();
      });
      await stageIs("read");
      while (host.room.phase === "round") await moveOn();
    },
    "sleigh-race": () =>
      inTurn(async (name) => {
        if (name !== "Gran") {
          await button(phone, "Pass").tap();
          return button(phone, "💤 Yes, pass").tap();
        }
        while (host.room.phase === "round") {
          const { solvedCount: before } = laneOf(name);
          await phone.getByText(new RegExp(`^${before} of`)).waitFor();
          await typeAnswer(phone, await wordOn(phone));
          await expect.poll(() => laneOf(name).solvedCount, { interval: 20 }).toBeGreaterThan(before);
          await host.flush();
        }
      }),
  };

  for (const game of host.room.plan) {
    if (host.room.phase === "lead-in") await button(phone, "✓ Ready").tap();
    await expect.poll(() => host.room.phase).toBe("round");
    await host.flush();
    await (rounds[game] ?? moveOn)();
    await expect.poll(() => host.room.phase).toBe("results");
    await host.flush();
    if (game === "word-scramble") await expectAccessible(phone, "shared results");
    await host.command("next", { roundId: host.last("challenge-results").roundId });
  }
  const { standings } = host.last("game-over");
  await phone.getByRole("region", { name: "Mia" }).waitFor();
  expect(standings[0].name).toBe("Gran");
  expect(standings.every(({ score }) => score > 0)).toBe(true);
  expect([...seen].sort()).toEqual(names.map((name) => `${name} pressed`).sort());
});

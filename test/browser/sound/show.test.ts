// What a room hears, with stand-ins for the browser's rule on sound and for its voices.
import { expect, test } from "vitest";
import { snap } from "../../support/browser.ts";
import { holdStage, LONGER_THAN_A_TEST_MS, retime, skipLeadIn, useLivingRoom } from "../party/living-room.ts";
import { button, drawn, hasFocus, heading, joinAs } from "../party/players.ts";
import { expectToFit, fakeVoice, spokenOn } from "../party/talk.ts";

const { newRoom, openPhone, openTv, seat } = useLivingRoom();
/** How long the compère's welcome stays. */
const WELCOME_MS = 4000;

/** Runs in the page. Sound stays blocked until a real press, and the page notes its loops and the music's volumes. */
function watchSound() {
  let isPressed = false;
  for (const press of ["click", "keydown"]) addEventListener(press, () => (isPressed = true), true);
  const { get: stateOf } = Object.getOwnPropertyDescriptor(BaseAudioContext.prototype, "state");
  const { resume } = AudioContext.prototype;
  Object.defineProperty(AudioContext.prototype, "state", {
    get() {
      return this.isAllowed ? stateOf.call(this) : "suspended";
    },
  });
  AudioContext.prototype.resume = async function () {
    this.isAllowed = isPressed;
    await resume.call(this);
    this.dispatchEvent(new Event("statechange"));
  };

  window.loops = new Set();
  window.volumes = [];
  const { start, stop } = AudioBufferSourceNode.prototype;
  const { setTargetAtTime } = AudioParam.prototype;
  AudioBufferSourceNode.prototype.start = function () {
    if (this.context instanceof AudioContext) window.loops.add(this);
    start.call(this);
  };
  AudioBufferSourceNode.prototype.stop = function (at) {
    window.loops.delete(this);
    stop.call(this, at);
  };
  AudioParam.prototype.setTargetAtTime = function (target, ...rest) {
    if (target > 0) window.volumes.push(target);
    return setTargetAtTime.call(this, target, ...rest);
  };
}

/** The length of each loop that is playing, which tells one tune from another. */
const loopsOn = (page) => page.evaluate(() => [...window.loops].map(({ buffer }) => buffer.length));
const captionOn = (page) => page.locator("[data-caption]");

async function prepared(page, path: string, voice = fakeVoice) {
  await page.addInitScript(watchSound);
  await page.addInitScript(voice);
  await page.goto(path);
  return page;
}

async function soundingTv(room, voice = fakeVoice) {
  const tv = await openTv();
  await retime(tv, WELCOME_MS, LONGER_THAN_A_TEST_MS);
  await prepared(tv, `/tv/${room.code}`, voice);
  await button(tv, /Press OK for sound/).click();
  await button(tv, "Sound").waitFor();
  return tv;
}

test("a silent TV asks for OK, which does nothing else; then each moment has its tune, and Say It has none", async () => {
  const room = await newRoom({ roundSeconds: 60, totalQuestions: 1 });
  const [host, ann] = [await room.hostTv(), await room.player("Ann"), await room.player("Ben")];
  const tv = await prepared(await openTv(), `/tv/${room.code}#host=${room.hostKey}`);
  await hasFocus(button(tv, /Press OK for sound/));
  expect([await button(tv, "Sound").count(), await loopsOn(tv)]).toEqual([0, []]);
  await tv.waitForTimeout(600);
  await tv.keyboard.press("Enter");
  await tv.getByRole("button", { name: "Sound", pressed: true }).waitFor();
  await hasFocus(button(tv, "Start"));
  expect(host.room.phase).toBe("lobby");

  const heard = [];
  async function expectNewTune() {
    await expect.poll(() => loopsOn(tv)).toSatisfy((loops) => loops.length === 1 && !heard.includes(loops[0]));
    heard.push(...(await loopsOn(tv)));
  }
  await expectNewTune();
  await room.start(host);
  await holdStage(room);
  await expectNewTune();
  await room.pass(host.challenge.endsAt - (await room.site.clock.now()) - 8000);
  await ann.solve();
  await expectNewTune();
  await host.command("pause");
  await expect.poll(() => loopsOn(tv)).toEqual([]);
  await host.command("end");
  await expectNewTune();

  await host.command("configure", { settings: { gameType: "say-it" } });
  await room.start(host);
  await tv.getByText("press Go on your phone").waitFor();
  await expect.poll(() => loopsOn(tv)).toEqual([]);
});

test("the music ducks under a voice, even one that never ends, and each has its own switch", async () => {
  const room = await newRoom();
  const tv = await soundingTv(room);
  const volumes = () => tv.evaluate(() => window.volumes);
  const volume = async () => (await volumes()).at(-1);
  await room.player("Al");
  const welcome = (await captionOn(tv).getByText(/Al/).textContent()).trim();
  await expect.poll(async () => Math.min(...(await volumes()))).toBeLessThan(0.5);
  expect(await spokenOn(tv)).toEqual([welcome]);
  await snap(tv, "welcome-tv");
  await expect.poll(volume).toBe(1);

  // A prompt outlasts a voice that is stuck, so only the page's own limit can bring the music back.
  const host = await room.hostTv();
  await host.command("configure", { settings: { gameType: "stands-for" } });
  for (const name of ["Bo", "Cy"]) await room.player(name);
  await room.start(host);
  await expect.poll(async () => (await spokenOn(tv)).at(-1)).toBe(host.challenge.prompt);
  await expect.poll(volume).toBeLessThan(0.5);
  await expect.poll(volume).toBe(1);

  await button(tv, "Music, effects and voice").click();
  await tv.getByRole("switch", { name: /^Voice/ }).click();
  const saidCount = (await spokenOn(tv)).length;
  for (const command of ["end", "open-lobby"]) await host.command(command);
  await room.player("Di");
  await captionOn(tv).getByText(/Di/).waitFor({ state: "attached" });
  expect((await spokenOn(tv)).length).toBe(saidCount);
  await expect.poll(async () => (await loopsOn(tv)).length).toBe(1);
  await tv.getByRole("switch", { name: /^Music/ }).click();
  await expect.poll(() => loopsOn(tv)).toEqual([]);
});

test("with no voice the compère is captioned, says what happened, and varies", async () => {
  const room = await newRoom({ totalQuestions: 6 });
  const [host, ann, ben] = [await room.hostTv(), await room.player("Ann"), await room.player("Ben")];
  const tv = await soundingTv(room, () => Reflect.deleteProperty(window, "speechSynthesis"));
  await room.start(host);
  async function lineAfter(...solvers) {
    const { roundId } = host.challenge;
    for (const solver of solvers) await solver.solve();
    await host.command("skip", { roundId });
    const line = await captionOn(tv).textContent();
    for (const { answer } of host.last("challenge-results").answers) expect(line).not.toContain(answer);
    await host.command("next", { roundId });
    await captionOn(tv).waitFor({ state: "detached" });
    await room.flush();
    return line;
  }
  expect(await lineAfter(ann, ben)).toMatch(/Every|all of you/);
  expect(await lineAfter(ben)).toMatch(/Ben.*(lead|front)|leader: .?Ben/);
  const wins = new Set([await lineAfter(ben), await lineAfter(ben), await lineAfter(ben)]);
  expect([...wins]).toEqual(Array(3).fill(expect.stringContaining("Ben")));
  expect(await tv.getByRole("alert").count()).toBe(0);
});

test.each([{ gameType: "spelling-test" }, { spellingList: true }])(
  "a lesson has no music or compère: %j",
  async (settings) => {
    const room = await newRoom(settings);
    const [host, tv] = [await room.hostTv(), await soundingTv(room)];
    await room.player("Ann");
    await room.start(host);
    await host.command("skip", { roundId: host.challenge.roundId });
    await heading(tv, /1 of/).waitFor();
    await drawn(tv);
    expect([await loopsOn(tv), await spokenOn(tv), await captionOn(tv).count()]).toEqual([[], [], 0]);
  },
);

test("the podium is read out a beat at a time, and the winner is named last", async () => {
  const room = await newRoom();
  const [host, ann, ben] = [await room.hostTv(), await room.player("Ann"), await room.player("Ben")];
  const tv = await openTv(undefined, { reducedMotion: "no-preference" });
  // The beats go by at ten times their pace.
  await tv.addInitScript(() => {
    const { setTimeout } = window;
    window.setTimeout = (run, ms, ...rest) => setTimeout(run, [2400, 3200].includes(ms) ? ms / 10 : ms, ...rest);
  });
  await prepared(tv, `/tv/${room.code}`);
  await button(tv, /Press OK for sound/).click();
  await room.start(host);
  for (const player of [ann, ben]) await player.solve();
  await captionOn(tv).waitFor();
  await host.command("end");
  await expect.poll(async () => (await spokenOn(tv)).at(-1)).toMatch(/Ann.? wins!/);
  const spoken = await spokenOn(tv);
  expect(spoken.at(-2)).toMatch(/second.*Ben/);
  expect(spoken.filter((line) => line.includes("wins"))).toHaveLength(1);
});

test("a phone loads no music, unless it is a host's with no TV and asks to be the speaker", async () => {
  const room = await newRoom();
  const mum = await openPhone();
  const scripts = [];
  mum.on("response", async (response) => {
    if (response.url().endsWith(".js")) scripts.push(await response.text().catch(() => ""));
  });
  const hasMusic = () => scripts.some((script) => /OfflineAudioContext|stepsAMinute/.test(script));
  await joinAs(await prepared(mum, `/r/${room.code}#host=${room.hostKey}`), "Mum", "Hard");
  await button(mum, "Start").tap();
  await skipLeadIn(room);
  await mum.getByLabel("Your answer").waitFor();
  await button(mum, "Menu").tap();
  expect(hasMusic()).toBe(false);
  await mum.getByRole("switch", { name: /^Sound on this phone/ }).tap();
  await mum
    .getByRole("dialog")
    .getByRole("switch", { name: /^Music/ })
    .waitFor();
  await button(mum, "Close").tap();
  await expect.poll(async () => (await loopsOn(mum)).length).toBe(1);
  expect(hasMusic()).toBe(true);
  await room.tv();
  await expect.poll(() => loopsOn(mum)).toEqual([]);
});

test("new rules are told and wait, through a reload, for Ready or a stand-in; known ones are a title card", async () => {
  const room = await newRoom({ waitForReady: true, totalQuestions: 1 });
  const tv = await soundingTv(room);
  const [ann, ben] = [await seat(room, "Ann"), await seat(room, "Ben")];
  const watcher = await room.tv();
  const host = await room.hostTv();
  await host.command("start");
  await holdStage(room);
  const step = await tv.locator("[aria-current=step] span").textContent();
  await expect.poll(async () => (await spokenOn(tv)).at(-1)).toBe(`Word Scramble. ${step}`);
  await button(ann, /Ready/).tap();
  await tv.getByText("Ready: 1 of 2").waitFor();
  await expectToFit(tv);
  await snap(tv, "rules-tv");
  await snap(ben, "rules");
  await ann.reload();
  await ann.getByText("You’re ready").waitFor();
  expect(await button(ann, "Start now").count()).toBe(0);
  await button(ben, /Ready/).tap();
  await watcher.reach("round");

  await host.command("end");
  await heading(tv, "Well played").waitFor();
  await host.command("start");
  await holdStage(room);
  await heading(tv, "Word Scramble").waitFor();
  await tv.getByText("Get ready for", { exact: true }).waitFor();
  expect([await tv.getByRole("list", { name: "How to play" }).count(), await button(ann, /Ready/).count()]).toEqual([
    0, 0,
  ]);
  if (process.env.SCREENSHOTS) await tv.screenshot({ path: "screenshots/title-tv.png" });

  await host.command("end");
  await host.command("configure", { settings: { gameType: "say-it" } });
  await host.command("start");
  await holdStage(room);
  await host.close();
  await button(ann, /Ready/).waitFor();
  if (process.env.SCREENSHOTS) await tv.screenshot({ path: "screenshots/rules-say-it-tv.png" });
  // The phones' pings keep them online only if the clock moves in small steps.
  await expect
    .poll(
      async () => {
        await room.pass(4000);
        await Promise.all([ann.reload(), ben.reload()]);
        await button(ann, /Ready/).waitFor();
        await watcher.flush();
        return watcher.room.players.some(({ standIn }) => standIn);
      },
      { timeout: 40_000 },
    )
    .toBe(true);
  await button(watcher.room.players[0].standIn ? ann : ben, "Start now").tap();
  await watcher.reach("round");
});

test("a phone says that it is idle after 20 s of being waited for, and takes it back at a touch", async () => {
  const room = await newRoom();
  const host = await room.hostTv();
  // Only the wait for idleness is shortened, since a fake clock would also stop the socket's pings.
  const phone = await openPhone(undefined, { idleAfterMs: 300 });
  const told = [];
  phone.on("websocket", (socket) =>
    socket.on("framesent", ({ payload }) => payload.includes("set-idle") && told.push(JSON.parse(payload).idle)),
  );
  await phone.goto(`/r/${room.code}`);
  await joinAs(phone, "Sam", "Easy");
  await phone.waitForTimeout(500);
  expect(told).toEqual([]);
  await room.start(host);
  await expect.poll(() => told).toEqual([true]);
  await phone.getByLabel("Your answer").tap();
  await expect.poll(() => told.slice(0, 2)).toEqual([true, false]);
});

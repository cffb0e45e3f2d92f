// A TV and three phones press whatever is on screen. MONKEY_SECONDS=240 makes the run long, and MONKEY_SEED varies it.
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFailed, test } from "vitest";
import { useDevices } from "../../support/browser.ts";
import { seededRandom } from "../../support/random.ts";
import { answerTo } from "../../support/room-answers.ts";
import { createRoom, type TestRoom } from "../../support/room-client.ts";
import { useRooms } from "../../support/room-family.ts";
import { playerIn } from "../party/living-room.ts";
import { startRelay } from "../party/relay.ts";
import { type Control, Device, equipPage } from "./device.ts";

const SECONDS = Number(process.env.MONKEY_SECONDS ?? 20);
const SEED = Number(process.env.MONKEY_SEED ?? 1);
/** Of half a second each. The short run has two rooms: a game night, and a spelling test. */
const TURNS_A_ROOM = Math.min(120, SECONDS);
const NAMES = ["TV", "Ann", "Ben", "Cat"];
const HOSTS = ["TV", "Ann"];
const BRISK = { gameType: "word-scramble", totalQuestions: 3, roundSeconds: 6, resultsSeconds: 2 } as const;
/** Each new room is of the next kind, from one that the seed picks. */
const KINDS = [
  BRISK,
  { ...BRISK, gameType: "game-night", nightGames: ["spell-it-wrong", "word-scramble"], teams: 2 },
  { ...BRISK, gameType: "spelling-test", tries: 2, teams: 2 },
  { ...BRISK, gameType: "game-night" },
  { ...BRISK, gameType: "game-night", nightGames: [], teams: 3 },
  { ...BRISK, gameType: "game-night", nightGames: ["say-it", "stands-for"], waitForReady: true },
];
const WEIGHTS: Record<Control["kind"], number> = { "empty field": 12, field: 2, primary: 6, plain: 1, confirming: 1 };

const { server } = useRooms();
const devices = useDevices(() => server().url);

async function newMonkey(name: string, trail: string[]) {
  const random = seededRandom(SEED * NAMES.length + NAMES.indexOf(name));
  const relay = await startRelay(server().url);
  const page = await devices[name === "TV" ? "tv" : "phone"](undefined, { baseURL: relay.baseURL, impatient: true });
  await page.addInitScript(equipPage);
  const device = new Device(name, page);
  const note = (deed: string) => trail.push(`${new Date().toISOString().slice(14, 22)} ${name}: ${deed}`);
  const pathIn = ({ code }: TestRoom) => `/${name === "TV" ? "tv" : "r"}/${code}`;
  /** A press may have set the page going elsewhere already. Wherever it ends up, the next deed looks for a way on. */
  const go = (navigation: Promise<unknown>) =>
    navigation.then(
      () => true,
      (error) => void note(`overtaken: ${error.message.split("\n")[0]}`),
    );
  const linkTo = (room: TestRoom) => pathIn(room) + (HOSTS.includes(name) ? `#host=${room.hostKey}` : "");
  const enter = (room: TestRoom) =>
    expect
      .poll(async () => (await go(page.goto(linkTo(room)))) && page.url(), { timeout: 30_000 })
      .toContain(pathIn(room));

  /** A game that the tests can't solve yet is left to the presses. */
  function answer(): string {
    try {
      return answerTo(device.latest["player-challenge"]);
    } catch {
      return "guess";
    }
  }

  async function pressSomething() {
    const controls = await device.controls();
    if (controls.length === 0) return;
    const tickets = controls.flatMap(({ kind }, index) => Array(WEIGHTS[kind]).fill(index));
    const index = tickets[Math.floor(random() * tickets.length)];
    const gapsMs = random() < 0.4 ? [40 + Math.floor(random() * 200)] : [];
    note(`${gapsMs.length > 0 ? `double press (${gapsMs} ms)` : "press"} “${controls[index].name}”`);
    await device.press(index, gapsMs);
    if (controls[index].kind.endsWith("field")) await device.enter(device.latest.joined ? answer() : name);
  }

  async function act(room: TestRoom) {
    const roll = random();
    if (!page.url().includes(pathIn(room))) {
      await device.controls();
      note("open the room's link");
      await go(page.goto(linkTo(room)));
    } else if (roll < 0.03) {
      note("reload");
      await go(page.reload());
    } else if (roll < 0.06) {
      note("Back");
      await go(page.goBack());
    } else if (roll < 0.09) {
      note("lose the link");
      relay.cut();
      relay.dropDeadLinks();
      await sleep(random() * 1500);
      relay.mend();
    } else if (roll < 0.3 && device.latest.room?.phase === "round" && name !== "TV") {
      note("type the answer");
      await device.type(answer());
    } else await pressSomething();
    await sleep(50 + random() * 450);
  }

  return { device, act, enter, pressSomething };
}

/** A screen may be a moment behind the others, but no longer. Gives how many are on a podium. */
async function expectAgreement(screens: Device[]): Promise<number> {
  let podiums = [];
  async function disagreement() {
    podiums = (await Promise.all(screens.map((screen) => screen.podium()))).filter(Boolean);
    return podiums.some(({ standings, untruth }) => untruth || standings !== podiums[0].standings) ? podiums : [];
  }
  await expect.poll(disagreement, { interval: 100, message: "the screens' results" }).toEqual([]);
  return podiums.length;
}

/** Sends commands as a host who is no monkey. */
async function asHost(room: TestRoom, ...commands: string[]) {
  const host = await room.hostTv();
  for (const command of commands) await host.command(command);
  await host.close();
}

test("monkeys break nothing, lose nothing unasked, agree and have a way on", {
  timeout: (SECONDS + 90) * 1000,
}, async () => {
  const trail: string[] = [];
  onTestFailed(() => console.log(`Seed ${SEED}. The last deeds:\n${trail.slice(-40).join("\n")}`));
  const monkeys = await Promise.all(NAMES.map((name) => newMonkey(name, trail)));
  const screens = monkeys.map(({ device }) => device);
  let roomCount = SEED;
  const nextRoom = () => createRoom(server(), KINDS[roomCount++ % KINDS.length]);
  let room = await nextRoom();
  let endsAt = Date.now() + SECONDS * 1000;
  let comparisons = 0;

  /**
   * Starts and ends games now and then, so that they meet every phase. They get a new room when they have erased
   * theirs, and in any case once its options have had time to become anything.
   */
  async function watch() {
    for (let turn = 1; Date.now() < endsAt; turn++) {
      await sleep(500);
      const { status, body } = await server().api("GET", room.path);
      if (status === 404 || turn === TURNS_A_ROOM) {
        await server().api("DELETE", room.path, { token: room.hostKey });
        room = await nextRoom();
        turn = 0;
      } else if (body.phase === "podium") comparisons += Number((await expectAgreement(screens)) > 1);
      else if (turn % 30 === (body.phase === "lobby" ? 6 : 0))
        await asHost(room, body.phase === "lobby" ? "start" : "end").catch(() => "erased just now");
    }
  }

  const playing = monkeys.map(async ({ act }) => {
    while (Date.now() < endsAt) await act(room);
  });
  await Promise.all([watch(), ...playing]).finally(() => {
    endsAt = 0;
  });

  // However the run went, it ends on a podium with a winner, so that screens are always compared.
  room = await createRoom(server(), { ...BRISK, roundSeconds: 600 });
  await Promise.all(monkeys.map(({ enter }) => enter(room)));
  await screens[1].page.getByLabel("Your name").fill("Ann");
  await screens[1].page.getByRole("button", { name: "Easy" }).dispatchEvent("click");
  const winner = await room.player("Dee");
  await expect.poll(() => winner.room.players.length).toBe(2);
  await asHost(room, "start");
  await winner.reach("round");
  await winner.solve();
  await asHost(room, "end");
  const onPodium = () => screens.filter(({ latest }) => latest["game-over"]).map(({ name }) => name);
  await expect.poll(onPodium).toEqual(HOSTS);
  await expect.poll(() => expectAgreement(screens)).toBe(2);
  if (process.env.MONKEY_SECONDS) console.log(`${trail.length} deeds; podiums compared ${comparisons} times`);
});

test("they press about in every stage of Say It and Stands For", { timeout: 120_000 }, async () => {
  const trail: string[] = [];
  onTestFailed(() => console.log(`Seed ${SEED}. The last deeds:\n${trail.slice(-40).join("\n")}`));
  const monkeys = await Promise.all(NAMES.slice(0, 3).map((name) => newMonkey(name, trail)));
  const stages = {
    "say-it": ["rules", "ready", "speak", "results"],
    "stands-for": ["rules", "write", "show", "vote", "results"],
  };

  // Monkeys may end a game or erase its room, so each stage is reached afresh in a room of its own.
  for (const [gameType, names] of Object.entries(stages)) {
    for (const wanted of names) {
      const room = await createRoom(server(), { gameType, waitForReady: true, resultsSeconds: null });
      const [host, ...writers] = [await room.hostTv(), await room.player("Dee"), await room.player("Eve")];
      const phones = monkeys.slice(1).map(({ device }) => device);
      await Promise.all(monkeys.map(({ enter }) => enter(room)));
      await Promise.all(phones.map(({ page, name }) => page.getByLabel("Your name").fill(name)));
      const join = ({ page }) => page.getByRole("button", { name: "Easy" }).dispatchEvent("click");
      await Promise.all(phones.map(join));
      await expect.poll(() => host.room.players.length).toBe(4);
      await host.command("start");
      if (wanted !== "rules") await host.command("skip-rules");
      const stage = () => ({ "lead-in": "rules", results: "results" })[host.room.phase] ?? host.challenge.stage;
      const speaker = () => phones.find(({ name }) => playerIn(host, name).id === host.challenge.speakerId);
      while (stage() !== wanted || (gameType === "say-it" && host.room.phase === "round" && !speaker())) {
        const { roundId, letters } = host.challenge;
        if (stage() === "write") for (const writer of writers) await writer.submit(letters.join("oo "), roundId);
        if (wanted === "speak" && speaker()) {
          await speaker().page.getByRole("button", { name: "Go!" }).dispatchEvent("click");
          await expect.poll(stage).toBe("speak");
        } else await host.command("skip", { roundId, stageOnly: true });
      }
      trail.push(`${gameType}: ${wanted}`);
      await sleep(600);
      const pressAbout = async ({ pressSomething }) => {
        for (let presses = 0; presses < SECONDS / 5; presses++) await pressSomething();
      };
      await Promise.all(monkeys.map(pressAbout));
      await room.close();
    }
  }
});

test("each of their checks finds a fault that is planted for it", async () => {
  const page = await devices.phone();
  await page.addInitScript(equipPage);
  await page.goto("/no/such/page");
  await page.getByRole("heading").first().waitFor();
  const device = new Device("Ann", page);
  const standings = [{ playerId: "p1", name: "Ben", rank: 1, score: 30 }];
  device.latest = { room: { phase: "podium" }, joined: { playerId: "p2" }, "game-over": { standings } };

  await page.evaluate(() => {
    document.body.innerHTML = "<h1>You win!</h1>";
  });
  expect((await device.podium()).untruth).toContain("You win!");
  device.latest["game-over"].teamStandings = [{ team: 2, rank: 1, score: 30 }];
  await page.evaluate(() => {
    document.body.innerHTML = "<h1>The Bells win!</h1>";
  });
  expect((await device.podium()).untruth).toContain("The Bells win!");
  await expect(device.controls(300)).rejects.toThrow("nothing to press");

  await page.evaluate(() => {
    const onclick = () => fetch("/api/rooms/BCDFGH", { method: "DELETE" });
    document.body.append(Object.assign(document.createElement("button"), { textContent: "Erase", onclick }));
  });
  await device.controls();
  await device.press(0);
  await expect.poll(() => devices.takeFaults().join()).toContain("no separate confirmation");
});

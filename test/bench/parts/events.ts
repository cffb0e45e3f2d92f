import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { LIMITS } from "../../../src/protocol/limits.ts";
import { packOf } from "../support/lists.ts";
import { openParty, type Party, roundOn, solve, submit, WRONG_GUESSES } from "../support/party.ts";
import { atMost, median, report, sum } from "../support/report.ts";
import { type Runtime, startRuntime } from "../support/runtime.ts";

const RUNS = 3;
const LIMIT_MS = 10;
const EXTRAS = { growingHints: true, keepFirstLetter: true, speedBonus: true, closeEnough: true };
const GAMES = {
  "word-scramble": { settings: {} },
  "every extra, 500 words": { settings: EXTRAS, pack: packOf() },
  "nag-a-ram": { settings: { gameType: "nag-a-ram" } },
  ghotidle: { settings: { gameType: "ghotidle" } },
};

/** Runs one event and times it, with its name. */
type Timed = (name: string, cause: () => unknown) => Promise<void>;

/** The room must have one seat free, and three rounds to play. */
async function playEveryEvent(party: Party, timed: Timed, pack?): Promise<void> {
  const { tv, phones } = party;
  const command = (name: string, message: object, type: string, fits?) =>
    timed(name, () => {
      delete tv.latest[type];
      tv.send(message);
      return tv.until(type, fits);
    });
  const roundId = () => tv.latest.challenge.roundId;
  const answer = async (phone) => assert((await submit(phone, solve(phone.latest["player-challenge"], pack))).correct);
  const last = phones.length;
  let socket: Awaited<ReturnType<Party["connect"]>>;

  /** All but the first three play, so that the room's state is as large as it gets. */
  async function playMost(round: number): Promise<void> {
    const [{ gameType }] = await Promise.all(phones.map((phone) => roundOn(phone, round)));
    const misses = gameType === "ghotidle" ? WRONG_GUESSES.slice(0, 4) : [];
    for (const phone of phones.slice(3)) {
      for (const miss of misses) await submit(phone, miss);
      await answer(phone);
    }
  }

  await timed("open a socket", async () => {
    socket = await party.connect();
  });
  await timed("join", () => party.seat(last, socket));
  await command("set options", { type: "configure", settings: { standIn: false } }, "room");
  await command("start", { type: "start" }, "room");
  await timed("alarm deals a round", () => tv.until("challenge"));
  await playMost(1);
  await timed("wrong answer", () => submit(phones[0], WRONG_GUESSES[0]));
  await timed("right answer", () => answer(phones[0]));
  await timed("sync", () => tv.send({ type: "sync" }));
  await timed("drop", () => phones[1].close());
  socket = await party.connect();
  await timed("return", () => party.seat(1, socket));
  await command("pause", { type: "pause" }, "room");
  await command("resume", { type: "resume" }, "room");
  await answer(phones[1]);
  await timed("last answer ends a round", () => answer(phones[2]));
  await command("next round", { type: "next", roundId: roundId() }, "challenge");
  await playMost(2);
  await command("remove a player", { type: "kick", playerId: phones[0].latest.joined.playerId }, "room");
  await command("skip", { type: "skip", roundId: roundId() }, "challenge-results");
  await command("podium", { type: "end" }, "game-over");
}

/** The time of each event in a full room. */
async function timeEvents(runtime: Runtime, { settings, pack }): Promise<Map<string, number>> {
  const party = await openParty(runtime, LIMITS.playersPerRoom - 1, { ...settings, roundSeconds: 600 });
  const { code, hostKey: token } = party;
  const words =
    pack &&
    (await runtime.call("POST", `/api/rooms/${code}/lists`, { token, body: { name: "Week 1", words: pack } })).words;
  const times = new Map<string, number>();
  const eventsSince = async (count: number) => (await runtime.tally(code)).events.slice(count);

  async function timed(name: string, cause: () => unknown): Promise<void> {
    const { length: before } = await eventsSince(0);
    const cpuBefore = runtime.cpuMs();
    await cause();
    let events = await eventsSince(before);
    for (; events.every(({ kind }) => kind === "wake"); events = await eventsSince(before)) await sleep(5);
    // Both overstate: the handler's clock runs on while other programs have the core, and the thread's CPU time
    // includes sockets, disk and this very measuring.
    times.set(name, Math.min(sum(events.map(({ ms }) => ms)), Math.ceil(runtime.cpuMs() - cpuBefore)));
  }

  await playEveryEvent(party, timed, words);
  await party.close();
  return times;
}

export async function measure(): Promise<void> {
  for (const [name, game] of Object.entries(GAMES)) {
    await using runtime = await startRuntime({ metered: true });
    // The first game only warms the code up.
    await timeEvents(runtime, game);
    const runs = [];
    while (runs.length < RUNS) runs.push(await timeEvents(runtime, game));
    const medians = [...runs[0].keys()].map((event) => ({ event, ms: median(runs.map((times) => times.get(event))) }));
    const [slowest] = medians.toSorted((a, b) => b.ms - a.ms);
    atMost(`${name}: slowest event`, slowest.ms, LIMIT_MS, " ms", slowest.event);
    report("", medians.map(({ event, ms }) => `${event} ${ms}`).join(", "));
  }
}

import { setTimeout as sleep } from "node:timers/promises";
import { LIMITS } from "../../../src/protocol/limits.ts";
import { packOf } from "../support/lists.ts";
import { openParty } from "../support/party.ts";
import { atMost, median, report, sum } from "../support/report.ts";
import { type Runtime, startRuntime } from "../support/runtime.ts";
import { playEveryEvent } from "../support/script.ts";

const RUNS = 3;
const LIMIT_MS = 10;
const COPIES = 20;
const EXTRAS = { growingHints: true, keepFirstLetter: true, speedBonus: true, closeEnough: true };
const GAMES = {
  "word-scramble": { settings: {} },
  "every extra, 500 words": { settings: EXTRAS, pack: packOf() },
  "nag-a-ram": { settings: { gameType: "nag-a-ram" } },
  ghotidle: { settings: { gameType: "ghotidle" } },
};

/** The time of each event in a full room. A cold one includes the constructor, which reads the room back. */
async function timeEvents(runtime: Runtime, { settings, pack }, isCold: boolean): Promise<Map<string, number>> {
  const party = await openParty(runtime, LIMITS.playersPerRoom - 1, { ...settings, roundSeconds: 600 });
  const { code, hostKey: token } = party;
  const words = pack && (await runtime.call("PUT", `/api/rooms/${code}/pack`, { token, body: { words: pack } })).words;
  const times = new Map<string, number>();
  const eventsSince = async (count: number) => (await runtime.tally(code)).events.slice(count);

  async function timed(name: string, cause: () => unknown): Promise<void> {
    const { length: before } = await eventsSince(0);
    if (isCold) await runtime.chill(code);
    const cpuBefore = runtime.cpuMs();
    await cause();
    let events = await eventsSince(before);
    for (; events.every(({ kind }) => kind === "wake"); events = await eventsSince(before)) await sleep(5);
    if (isCold && events[0].kind !== "wake") throw new Error(`The room was awake for "${name}"`);
    // Both overstate: the handler's clock runs on while other programs have the core, and the thread's CPU time
    // includes sockets, disk and this very measuring.
    times.set(name, Math.min(sum(events.map(({ ms }) => ms)), Math.ceil(runtime.cpuMs() - cpuBefore)));
  }

  await playEveryEvent(party, timed, words);
  await party.close();
  return times;
}

async function measureGame(name: string, game): Promise<void> {
  const runs = { warm: [], cold: [] };
  for (let run = 0; run < RUNS; run++) {
    await using runtime = await startRuntime({ metered: true, copies: COPIES });
    // The first game only warms the code up.
    if (run === 0) await timeEvents(runtime, game, false);
    if (run === 0) while (runs.warm.length < RUNS) runs.warm.push(await timeEvents(runtime, game, false));
    runs.cold.push(await timeEvents(runtime, game, true));
  }
  for (const [state, results] of Object.entries(runs)) {
    const medians = [...results[0].keys()].map((event) => ({
      event,
      ms: median(results.map((times) => times.get(event))),
    }));
    const [slowest] = medians.toSorted((a, b) => b.ms - a.ms);
    atMost(`${name}, ${state}: slowest event`, slowest.ms, LIMIT_MS, " ms", slowest.event);
    report("", medians.map(({ event, ms }) => `${event} ${ms}`).join(", "));
  }
}

export async function measure(): Promise<void> {
  for (const [name, game] of Object.entries(GAMES)) await measureGame(name, game);
}

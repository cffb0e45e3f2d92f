// How a list's cost grows with its size, what the worst lists cost, and how long one holds up another room's answer.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { LIMITS } from "../../../src/protocol/limits.ts";
import { apiAt } from "../../support/api.ts";
import { ordinaryList, WORST_LISTS } from "../../support/worst-lists.ts";
import { csvOf, familiarWords, inCyrillic, packOf } from "../support/lists.ts";
import { longestWaitMs } from "../support/party.ts";
import { atMost, median, report, rounded } from "../support/report.ts";
import { startRuntime } from "../support/runtime.ts";

const RUNS = 15;
const TRIAL = "lists?dryRun=1";
const weeks = (count: number) =>
  familiarWords(count * 15)
    .map((word, at) => `${at % 15 === 0 ? `## Week ${at / 15 + 1}\n` : ""}- ${word}`)
    .join("\n");

const USUAL_AND_TENFOLD = {
  "typed words, 20 → 200": [20, 200].map((count) =>
    packOf(count)
      .map(({ word, hint }) => `${word} - ${hint}`)
      .join("\n"),
  ),
  "CSV rows, 50 → 500": [50, 500].map((count) => csvOf(packOf(count))),
  "Cyrillic CSV rows, 50 → 500": [50, 500].map((count) => csvOf(inCyrillic(packOf(count)))),
  "Markdown weeks, 3 → 30": [3, 30].map(weeks),
};

const PAST_A_LIMIT = {
  "501 words": familiarWords(LIMITS.packWords + 1).join("\n"),
  "3,001 lines": familiarWords(LIMITS.listLines + 1).join("\n"),
  "128 KB and a byte": "a".repeat(LIMITS.packBytes + 1),
};

export async function measure(): Promise<void> {
  await using runtime = await startRuntime();
  const api = apiAt(runtime.url);
  // First, while the reader's code is cold.
  const held = { "an ordinary list of 120 KB, cold": ordinaryList(120_000), ...WORST_LISTS };
  for (const [name, body] of Object.entries(held)) {
    const { code, hostKey: token } = await runtime.call("POST", "/api/rooms");
    const read = () => api("POST", `/api/rooms/${code}/${TRIAL}`, { token, body });
    atMost(`another room's answer, during ${name}`, await longestWaitMs(runtime, read), 250, " ms");
  }

  const { code, hostKey: token } = await runtime.call("POST", "/api/rooms");

  async function cpuMs(statuses: number[], method: string, route: string, body?: unknown): Promise<number> {
    const times = [];
    while (times.length < RUNS) {
      const before = runtime.cpuMs();
      const reply = await api(method, `/api/rooms/${code}/${route}`, {
        token,
        body,
        headers: { "Accept-Encoding": "identity" },
      });
      // The kernel brings a thread's total up to date when the thread sleeps.
      await sleep(3);
      times.push(runtime.cpuMs() - before);
      assert.ok(statuses.includes(reply.status), `${method} ${route} gave ${reply.status}`);
    }
    return median(times);
  }

  const compare = (name: string, usual: number, tenfold: number) =>
    atMost(name, tenfold / usual, 10, "×", `${rounded(usual)} → ${rounded(tenfold)} ms of CPU`);

  for (const [name, [usual, tenfold]] of Object.entries(USUAL_AND_TENFOLD)) {
    // The longer goes first, so that the shorter is not the one to pay for compiling.
    const tenfoldMs = await cpuMs([200], "POST", TRIAL, tenfold);
    compare(name, await cpuMs([200], "POST", TRIAL, usual), tenfoldMs);
  }

  for (const [name, worst] of Object.entries(WORST_LISTS)) {
    // An ordinary list of over 500 words is read whole, then refused with its weeks on offer.
    const ordinaryMs = await cpuMs([200, 413], "POST", TRIAL, ordinaryList(Buffer.byteLength(worst)));
    compare(`ordinary → ${name}`, ordinaryMs, await cpuMs([200, 422], "POST", TRIAL, worst));
  }

  const list = { name: "Week", words: packOf(30) };
  const listingMs = [];
  for (let count = 1; count <= LIMITS.listsPerRoom; count++) {
    await runtime.call("POST", `/api/rooms/${code}/lists`, { token, body: { ...list, name: `Week ${count}` } });
    if (count === 6 || count === 60) listingMs.push(await cpuMs([200], "GET", "lists"));
  }
  compare("a room's lists, 6 → 60", listingMs[0], listingMs[1]);

  report("refusing a 61st list", `${rounded(await cpuMs([409], "POST", "lists", list))} ms of CPU`);
  for (const [name, body] of Object.entries(PAST_A_LIMIT)) {
    report(`refusing ${name}`, `${rounded(await cpuMs([413], "POST", TRIAL, body))} ms of CPU`);
  }
}

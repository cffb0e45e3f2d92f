// Times the Worker alone. Locally it shares a thread with its objects, so each call is first made with real objects,
// and then made again in an isolate that has run nothing, with the objects' replies played back.
import assert from "node:assert/strict";
import type { ChildProcess } from "node:child_process";
import { subscribe, unsubscribe } from "node:diagnostics_channel";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { convertV4MiniflareOptions, Miniflare } from "miniflare";
import { fromRoot, WORKER_OUT } from "../../../scripts/paths.ts";
import { type ApiOptions, apiAt } from "../../support/api.ts";
import { HAS_PROC } from "./runtime.ts";

export const ADMIN_KEY = "a-key-for-the-benchmarks-only";
const ISOLATES_AT_ONCE = 12;
const DISPATCHER = 'export default { fetch: (request, env) => env[request.headers.get("Isolate")].fetch(request) };';

export interface RecordedCall {
  name: string;
  request: [method: string, path: string, options?: ApiOptions];
  status: number;
  tape: string;
}

function tapedWorker(name: string) {
  const { compatibilityDate, compatibilityFlags, durableObjects } = JSON.parse(
    readFileSync(join(WORKER_OUT, "miniflare.json"), "utf8"),
  );
  const built = readdirSync(WORKER_OUT).filter((file) => /\.(js|txt)$/.test(file));
  const modules = [
    {
      type: "ESModule",
      path: join(WORKER_OUT, "tape.js"),
      contents: readFileSync(fromRoot("test/bench/worker/tape.js"), "utf8"),
    },
    ...built.map((file) => ({ type: file.endsWith(".txt") ? "Text" : "ESModule", path: join(WORKER_OUT, file) })),
  ];
  return {
    name,
    compatibilityDate,
    compatibilityFlags,
    durableObjects,
    modulesRoot: WORKER_OUT,
    modules,
    bindings: { ADMIN_KEY },
  };
}

async function start(workers: object[]) {
  let workerd: ChildProcess;
  const onSpawn = (message) => {
    workerd = message.process;
  };
  subscribe("child_process", onSpawn);
  const miniflare = new Miniflare(
    convertV4MiniflareOptions({ host: "127.0.0.1", port: 0, cf: false, logRequests: false, workers }),
  );
  const api = apiAt((await miniflare.ready).origin);
  unsubscribe("child_process", onSpawn);
  const cpuMs = () =>
    HAS_PROC ? Number.parseInt(readFileSync(`/proc/${workerd.pid}/schedstat`, "utf8"), 10) / 1e6 : performance.now();
  return { api, cpuMs, [Symbol.asyncDispose]: () => miniflare.dispose() };
}

/** Makes a call that must succeed, and gives its reply's body. One with no name only prepares for others. */
export type Call = (name: string | null, ...request: RecordedCall["request"]) => Promise<ReturnType<typeof JSON.parse>>;

/** Runs a script of calls against real objects. Also gives every route that the Worker has. */
export async function record(script: (call: Call) => Promise<void>) {
  await using runtime = await start([tapedWorker("tinsel")]);
  const calls: RecordedCall[] = [];
  await script(async (name, ...request) => {
    const { status, body } = await runtime.api(...request);
    assert(status < 300, `${request[0]} ${request[1]}: ${status} ${JSON.stringify(body)}`);
    if (name) calls.push({ name, request, status, tape: (await runtime.api("GET", "/api/bench/tape")).body });
    return body;
  });
  return { calls, routes: (await runtime.api("GET", "/api/bench/routes")).body };
}

/** Each call's CPU time as an isolate's first, beyond that of a call that does nothing, which is Miniflare's own. */
export async function timeCold(calls: RecordedCall[]): Promise<number[]> {
  const times: number[] = [];
  for (let first = 0; first < calls.length; first += ISOLATES_AT_ONCE) {
    const batch = calls.slice(first, first + ISOLATES_AT_ONCE);
    const isolates = batch.map((_, index) => ({ ...tapedWorker(`cold${index}`), durableObjects: {} }));
    const serviceBindings = Object.fromEntries(isolates.map(({ name }) => [name, name]));
    const { compatibilityDate } = isolates[0];
    await using runtime = await start([
      { name: "dispatcher", compatibilityDate, modules: true, script: DISPATCHER, serviceBindings },
      ...isolates,
    ]);

    async function timed(Isolate: string, ...[method, path, options]: RecordedCall["request"]) {
      const before = runtime.cpuMs();
      // Miniflare would compress the reply, which in production is not the Worker's work.
      const headers = { ...options?.headers, Isolate, "Accept-Encoding": "identity" };
      const { status } = await runtime.api(method, path, { ...options, headers });
      // The kernel brings a thread's total up to date when the thread sleeps.
      await sleep(3);
      return { status, ms: runtime.cpuMs() - before };
    }

    for (const [index, { name, request, status, tape }] of batch.entries()) {
      const isolate = isolates[index].name;
      await timed(isolate, "POST", "/api/bench/load", { body: tape });
      const nothing = async () => (await timed(isolate, request[0], "/api/bench/nothing", request[2])).ms;
      const baseline = Math.min(await nothing(), await nothing(), await nothing());
      const played = await timed(isolate, ...request);
      assert.equal(played.status, status, `${name} was answered differently when played back`);
      times.push(played.ms - baseline);
    }
  }
  return times;
}

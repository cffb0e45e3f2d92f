import { readFileSync } from "node:fs";
import { join } from "node:path";
import { crc32 } from "node:zlib";
import { expect, inject, vi } from "vitest";
import { DIST } from "../../scripts/paths.ts";
import { startRuntime } from "../../server/runtime.ts";
import { apiAt } from "./api.ts";
import type { StoredData } from "./worker/inspectable.ts";
import type { Outage } from "./worker/outages.ts";

export { startProcess, type TestProcess } from "./process.ts";

const CLASSES = {
  ROOMS: "GameRoom",
  PROFILES: "Profile",
  CATALOG: "Catalog",
  LEADERBOARDS: "Leaderboard",
  LEAGUES: "League",
};

export type Binding = keyof typeof CLASSES;
export type TestServer = Awaited<ReturnType<typeof startServer>>;
export type TestObject = ReturnType<TestServer["object"]>;

export interface ServerOptions {
  /** Such as ADMIN_KEY. RATE_LIMITS is "off" unless set here. */
  vars?: Record<string, string>;
  /** Where the server's clock starts. It runs on from there. */
  now?: number | string;
}

/** Runtimes that no test is using. They outlive a test file, and end with its process. */
const idle: Awaited<ReturnType<typeof newRuntime>>[] = [];

/** How to seed each server that is in use. */
const seeders = new Set<() => Promise<void>>();

/** Gives every server the running test's own luck, so that a test is dealt the same words alone as among others. */
export async function seedServers(): Promise<void> {
  await Promise.all([...seeders].map((seed) => seed()));
}

/** The limits on calls are this many times smaller than wrangler.toml's, so that a test reaches them quickly. */
export const LIMITS_SHRUNK_BY = 20;

function smallLimits() {
  const { ratelimits } = JSON.parse(readFileSync(join(DIST, "test-worker/miniflare.json"), "utf8"));
  for (const { simple } of Object.values(ratelimits)) simple.limit /= LIMITS_SHRUNK_BY;
  return { ratelimits };
}

async function newRuntime() {
  const logs: { level: string; message: string }[] = [];
  const miniflare = await startRuntime({
    workerFolder: join(DIST, "test-worker"),
    pagesFolder: inject("hasPages") ? join(DIST, "test-client") : undefined,
    overrides: smallLimits(),
    onLog: ({ level, message }) => logs.push({ level, message }),
  });
  return { miniflare, logs, url: (await miniflare.ready).origin };
}

/** The real Worker on workerd, with empty storage, and with the pages in browser tests. Close it in `afterAll`. */
export async function startServer({ vars, now }: ServerOptions = {}) {
  const runtime = idle.pop() ?? (await newRuntime());
  const { miniflare, logs, url } = runtime;
  const api = apiAt(url);

  async function control(...call: unknown[]) {
    const { status, body } = await api("POST", "/api/test-control", { body: call });
    if (status !== 200 || body.failure) throw new Error(body.failure ?? body);
    return body.result;
  }

  /** A jump wakes no object: call `fireAlarm()`, or send it something. */
  const clock = {
    now: (): Promise<number> => control("now"),
    set: (time: number | string): Promise<void> => control("setClock", new Date(time).getTime()),
    shift: (byMs: number): Promise<void> => control("shiftClock", byMs),
  };

  /** One Durable Object, by the name that the Worker gives it or by an id from `objectIds`. */
  function object(binding: Binding, name: string | { id: string }) {
    const identity = typeof name === "string" ? { name } : name;
    const call = (method: string, ...args: unknown[]) => control("callObject", binding, identity, method, ...args);

    /** Drops the instance and its memory. Its sockets stay open, hibernated. */
    async function evict() {
      // Only a running object can be evicted.
      await call("testAlarmAt");
      await miniflare.unsafeEvictDurableObject("tinsel", CLASSES[binding], { ...identity, webSockets: "hibernate" });
    }

    return {
      evict,
      /** Calls one of the object's own RPC methods. */
      call,
      stored: (): Promise<StoredData> => call("testStored"),
      sql: (query: string, ...values: unknown[]) => call("testSql", query, ...values),
      /** Replaces all that it has stored, then evicts it so that it reads the data afresh. */
      seed: (data: Partial<StoredData>) => call("testSeed", data).then(evict),
      alarmAt: (): Promise<number | null> => call("testAlarmAt"),
      /** Runs its alarm handler now, due or not. */
      fireAlarm: (): Promise<void> => call("testFireAlarm"),
    };
  }

  logs.length = 0;
  await control("reset", { RATE_LIMITS: "off", ...vars });
  // Lines arrive in order, so whatever the last user caused comes before this one.
  await vi.waitUntil(() => logs.some(({ message }) => message === "reset"), { interval: 2, timeout: 10_000 });
  logs.length = 0;
  if (now !== undefined) await clock.set(now);
  const place = seeders.size;
  const seed = () =>
    control("setSeed", crc32(`${process.env.DEAL_SEED} ${place} ${expect.getState().currentTestName}`));
  seeders.add(seed);
  await seed();
  return {
    url,
    socketUrl: (path: string) => url.replace("http", "ws") + path,
    api,
    clock,
    object,
    /** Objects with a database on disk. Locally, merely starting one makes its file: `stored()` tells what is in it. */
    objectIds: (binding: Binding) => miniflare.listDurableObjectIds(CLASSES[binding]),
    /** The Worker's next calls to a binding throw errors with these fields. Gives how many earlier ones were unused. */
    failNext: (binding: string, ...errors: object[]): Promise<number> => control("failNext", binding, errors),
    /** Takes down all boards or all leagues, for the Worker and for other objects, or with null brings them back. */
    setOutage: (binding: "LEADERBOARDS" | "LEAGUES", outage: Outage | null) => control("setOutage", binding, outage),
    /** All that the Worker has logged, uncaught errors included, as `{level, message}`. */
    logs: () => [...logs],
    close() {
      seeders.delete(seed);
      idle.push(runtime);
    },
  };
}

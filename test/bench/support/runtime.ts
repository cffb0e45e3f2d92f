import type { ChildProcess } from "node:child_process";
import { subscribe } from "node:diagnostics_channel";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { convertV4MiniflareOptions, Miniflare } from "miniflare";
import { CLIENT_OUT, fromRoot, WORKER_OUT } from "../../../scripts/paths.ts";
import { apiAt } from "../../support/api.ts";

export type Runtime = Awaited<ReturnType<typeof startRuntime>>;

interface Options {
  /** Counts and times what each room does. Without it, rooms are exactly as shipped. */
  metered?: boolean;
  /** How many times faster than real time a metered room's clock runs. */
  speed?: number;
  /** Lets a room copy its report, to fill a year quickly. */
  copying?: boolean;
  pagesFolder?: string;
}

export const HAS_PROC = existsSync("/proc/self/schedstat");

let newestPid: number | undefined;
subscribe("child_process", (message) => {
  const child = (message as { process: ChildProcess }).process;
  child.once("spawn", () => {
    if (/workerd(\.exe)?$/.test(child.spawnfile)) newestPid = child.pid;
  });
});

function modulesFor() {
  const benchFolder = fromRoot("test/bench/worker");
  const module = (name: string, file: string) => ({
    type: name.endsWith(".txt") ? "Text" : "ESModule",
    path: join(WORKER_OUT, name),
    contents: readFileSync(file, "utf8"),
  });
  const built = readdirSync(WORKER_OUT).filter((name) => /\.(js|txt)$/.test(name));
  return [
    ...["entry.js", "meter.js", "fast-clock.js", "bare-room.js"].map((name) => module(name, join(benchFolder, name))),
    ...built.map((name) => module(name, join(WORKER_OUT, name))),
  ];
}

/** The built Worker in a fresh workerd on loopback, with its data on disk, inside the benchmarks' own entry. */
export async function startRuntime({
  metered = false,
  speed = 1,
  copying = false,
  pagesFolder = CLIENT_OUT,
}: Options = {}) {
  const worker = JSON.parse(readFileSync(join(WORKER_OUT, "miniflare.json"), "utf8"));
  const dataFolder = mkdtempSync(join(tmpdir(), "tinsel-bench-"));
  const benchWorker = {
    ...worker,
    modulesRoot: WORKER_OUT,
    modules: modulesFor(),
    assets: { ...worker.assets, directory: pagesFolder },
    durableObjects: { ...worker.durableObjects, BARE_ROOMS: { className: "BareRoom", useSQLite: true } },
    bindings: { ...worker.bindings, RATE_LIMITS: "off", METERED: metered, SPEED: speed, COPYING: copying },
  };
  const local = { host: "127.0.0.1", port: 0, cf: false, logRequests: false, resourcePersistencePath: dataFolder };
  const miniflare = new Miniflare(convertV4MiniflareOptions({ ...local, workers: [benchWorker] }));
  const url = (await miniflare.ready).origin;
  const pid = newestPid;
  const api = apiAt(url);

  /** The reply's body. A refusal ends the run, so that it is never timed as if it were the work. */
  async function call(...request: Parameters<typeof api>) {
    const { status, body } = await api(...request);
    if (status >= 300) throw new Error(`${request[0]} ${request[1]}: ${status} ${JSON.stringify(body)}`);
    return body;
  }

  const procFile = (name: string) => readFileSync(`/proc/${pid}/${name}`, "utf8");
  return {
    url,
    speed,
    call,
    tally: (code: string) => call("GET", `/api/bench/tally/${code}`),
    /** The CPU time of the thread that runs all JavaScript, SQLite and sockets. Without /proc, elapsed time. */
    cpuMs: () => (HAS_PROC ? Number.parseInt(procFile("schedstat"), 10) / 1e6 : performance.now()),
    peakMemoryMb: () => Number(procFile("status").match(/VmHWM:\s+(\d+)/)[1]) / 1000,
    async [Symbol.asyncDispose]() {
      await miniflare.dispose();
      rmSync(dataFolder, { recursive: true, force: true });
    },
  };
}

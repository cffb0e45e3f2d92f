import { type ChildProcess, spawn } from "node:child_process";
import { subscribe } from "node:diagnostics_channel";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { convertV4MiniflareOptions, Miniflare } from "miniflare";
export interface RuntimeOptions {
  /** A built Worker: its modules and miniflare.json. */
  workerFolder: string;
  /** The built pages. */
  pagesFolder?: string;
  /** Without one, the data lasts only as long as the runtime. */
  dataFolder?: string;
  vars?: Record<string, string | undefined>;
  /** Settings that replace those of miniflare.json. */
  overrides?: object;
  /** Takes the Worker's log lines, which are otherwise printed. */
  onLog?: (log: { level: string; message: string }) => void;
}

/** The built Worker and its assets, set up as wrangler.toml says, on loopback with no explorer and no inspector. */
export async function startRuntime(options: RuntimeOptions): Promise<Miniflare> {
  const { workerFolder, pagesFolder, dataFolder, vars = {}, overrides, onLog } = options;
  const worker = JSON.parse(readFileSync(join(workerFolder, "miniflare.json"), "utf8"));
  const texts = readdirSync(workerFolder).filter((file) => file.endsWith(".txt"));
  const miniflare = new Miniflare(
    convertV4MiniflareOptions({
      host: "127.0.0.1",
      port: 0,
      cf: false,
      logRequests: false,
      handleStructuredLogs: onLog,
      resourcePersistencePath: dataFolder && join(dataFolder, "v1"),
      workers: [
        {
          ...worker,
          ...overrides,
          modulesRoot: workerFolder,
          modules: [
            { type: "ESModule", path: join(workerFolder, "index.js") },
            ...texts.map((file) => ({ type: "Text", path: join(workerFolder, file) })),
          ],

          assets: pagesFolder && { ...worker.assets, directory: pagesFolder },
          bindings: { ...worker.bindings, ...Object.fromEntries(Object.entries(vars).filter(([, value]) => value)) },
        },
      ],
    }),
  );
  await miniflare.ready;
  return miniflare;
}

// Its input ends when this process does, however that happens. The last line is the running workerd's id, if any.
const WATCHDOG = `
  process.on("SIGINT", () => {});
  let lines = "";
  process.stdin.on("data", (text) => (lines += text)).on("end", () => {
    const pid = Number(lines.split("\\n").at(-2));
    if (pid > 0) process.kill(pid, "SIGKILL");
  });`;

/**
 * If this process is killed outright, the workerd that Miniflare starts next would live on, and keep writing to the
 * data folder beside the next server. A small process stands by to end it.
 */
export function startWatchdog(): void {
  const watchdog = spawn(process.execPath, ["--eval", WATCHDOG], { stdio: ["pipe", "ignore", "ignore"] });
  // Without its watchdog the server still works.
  watchdog.stdin.on("error", () => {});

  subscribe("child_process", (message) => {
    const child = (message as { process: ChildProcess }).process;
    child.once("spawn", () => {
      if (!/workerd(\.exe)?$/.test(child.spawnfile)) return;
      watchdog.stdin.write(`${child.pid}\n`);
      child.once("exit", () => watchdog.stdin.write("none\n"));
    });
  });
}

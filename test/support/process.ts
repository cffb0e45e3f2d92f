import { type ChildProcess, spawn } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fromRoot } from "../../scripts/paths.ts";
import { apiAt } from "./api.ts";

export interface ProcessOptions {
  /** Such as ADMIN_KEY. RATE_LIMITS is "off" unless set here. */
  vars?: Record<string, string | undefined>;
  /** A new temporary folder, removed by `close()`, unless given. */
  dataFolder?: string;
}

export type TestProcess = Awaited<ReturnType<typeof startProcess>>;

/** Runs what `npm start` runs, in a process group of its own. */
export function runStart(args: string[], vars: ProcessOptions["vars"] = {}) {
  const env = { ...process.env, ADMIN_KEY: undefined, LAN_ORIGIN: undefined, RATE_LIMITS: "off", ...vars };
  const child = spawn(process.execPath, [fromRoot("scripts/start.ts"), ...args], { env, detached: true });
  const ready = Promise.withResolvers<string | undefined>();
  let output = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding("utf8").on("data", (text) => {
      output += text;
      if (output.includes("Ctrl-C")) ready.resolve(output.match(/On this computer +(\S+)/)?.[1]);
    });
  }
  const exitCode = new Promise<number | null>((resolve) => child.on("close", resolve));
  exitCode.then(() => ready.resolve(undefined));
  return { child, exitCode, url: ready.promise, output: () => output };
}

/** Signals the server and its workerd together, as a terminal or a power cut does. */
function signalAll(child: ChildProcess, signal: NodeJS.Signals): void {
  if (child.exitCode !== null || child.signalCode !== null) return;
  if (process.platform === "win32") child.kill(signal);
  else process.kill(-child.pid, signal);
}

/** The real local server, pages included, as a child process on real time. Close it in `afterAll`. */
export async function startProcess({ vars, dataFolder: givenFolder }: ProcessOptions = {}) {
  const dataFolder = givenFolder ?? mkdtempSync(join(tmpdir(), "tinsel-"));
  let run: ReturnType<typeof runStart>;

  async function start(port: string): Promise<string> {
    run = runStart(["--host", "127.0.0.1", "--port", port, "--data", dataFolder], vars);
    const url = await run.url;
    if (!url) throw new Error(`The server did not start:\n${run.output()}`);
    return url;
  }

  /** Resolves to the exit code. */
  function kill(signal: NodeJS.Signals = "SIGKILL") {
    signalAll(run.child, signal);
    return run.exitCode;
  }

  const url = await start("0");
  return {
    url,
    socketUrl: (path: string) => url.replace("http", "ws") + path,
    api: apiAt(url),
    dataFolder,
    pid: () => run.child.pid,
    /** All that it has printed since it last started. */
    output: () => run.output(),
    kill,
    /** Kills it with SIGKILL if it is running, then starts it on the same port and data. */
    async restart() {
      await kill();
      await start(new URL(url).port);
    },
    async close() {
      await kill("SIGTERM");
      if (!givenFolder) rmSync(dataFolder, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}

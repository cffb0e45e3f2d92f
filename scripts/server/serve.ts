import { reportingErrors } from "../setup/report.js";
import { banner } from "./banner.ts";
import { type LocalServerOptions, startLocalServer } from "./local-server.ts";

type ServeOptions = Omit<LocalServerOptions, "vars">;

const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

async function startUntilStopped(options: ServeOptions): Promise<void> {
  const { ADMIN_KEY, LAN_ORIGIN, RATE_LIMITS } = process.env;
  const server = await startLocalServer({ ...options, vars: { ADMIN_KEY, LAN_ORIGIN, RATE_LIMITS } });

  let isStopping = false;
  async function stop(): Promise<void> {
    // Ctrl-C arrives twice: from the terminal, and again from npm.
    if (isStopping) return;
    isStopping = true;
    await server.close();
    console.log("\nTinsel has stopped. Rooms and scores are saved.");
    process.exit(0);
  }
  for (const signal of STOP_SIGNALS) {
    // Miniflare's own handlers would exit at once, with an error status.
    process.removeAllListeners(signal);
    process.on(signal, stop);
  }
  // The launcher that an old Node puts in front of this process has gone.
  process.on("disconnect", stop);
  console.log(banner({ ...server, dataFolder: options.dataFolder }));
}

/** Runs the local server as this process's one job, until it is told to stop. */
export function serve(options: ServeOptions): Promise<void> {
  return reportingErrors(() => startUntilStopped(options));
}

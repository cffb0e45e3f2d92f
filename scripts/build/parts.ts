import { runTool } from "../run-tool.ts";
import { unlessFresh } from "./freshness.ts";
import { buildServer } from "./server.ts";
import { buildWorker } from "./worker.ts";

function buildClient(): void {
  runTool("vite", ["build", "--logLevel", "warn"], { env: { NODE_ENV: "production" } });
}

const PARTS = {
  client: { sources: ["client", "licenses", "src/protocol", "vite.config.ts"], build: buildClient },
  worker: { sources: ["src", "wrangler.toml"], build: buildWorker },
  server: { sources: ["scripts/server", "scripts/setup", "src/protocol"], build: buildServer },
};

export const PART_NAMES = Object.keys(PARTS) as (keyof typeof PARTS)[];

/** Builds dist/<name>, if its sources have changed. */
export function buildPart(name: keyof typeof PARTS): Promise<void> {
  const { sources, build } = PARTS[name];
  return unlessFresh(name, [...sources, "scripts/build", "package-lock.json"], build);
}

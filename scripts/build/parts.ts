import { mkdirSync, rmSync } from "node:fs";
import { CLIENT_OUT, WORKER_OUT } from "../paths.ts";
import { runTool } from "../run-tool.ts";
import { unlessFresh } from "./freshness.ts";

interface Part {
  sources: string[];
  build(): void | Promise<void>;
}

const PARTS = {
  client: {
    sources: ["client", "src/protocol", "vite.config.ts"],
    build: () => runTool("vite", ["build", "--logLevel", "warn"], { env: { NODE_ENV: "production" } }),
  },
  worker: {
    sources: ["src", "wrangler.toml"],
    build() {
      rmSync(WORKER_OUT, { recursive: true, force: true });
      mkdirSync(CLIENT_OUT, { recursive: true });
      runTool("wrangler", ["deploy", "--dry-run", "--outdir", WORKER_OUT], { quiet: true });
    },
  },
} satisfies Record<string, Part>;

export const PART_NAMES = Object.keys(PARTS) as (keyof typeof PARTS)[];

export function buildPart(name: keyof typeof PARTS): Promise<void> {
  const { sources, build } = PARTS[name];
  return unlessFresh(name, [...sources, "scripts/build", "package.json"], build);
}

import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { CLIENT_OUT, fromRoot, WORKER_OUT } from "../paths.ts";
import { runTool } from "../run-tool.ts";
import { noticesFor } from "./notices.ts";

/** Bundles the Worker as a deploy would, and translates wrangler.toml, so that serving it needs only Miniflare. */
export async function buildWorker(): Promise<void> {
  rmSync(WORKER_OUT, { recursive: true, force: true });
  mkdirSync(CLIENT_OUT, { recursive: true });
  runTool("wrangler", ["deploy", "--dry-run", "--outdir", WORKER_OUT], { quiet: true });
  writeFileSync(join(WORKER_OUT, "licenses.md"), noticesFor(join(WORKER_OUT, "index.js.map")));

  const wrangler = await import("wrangler");
  const config = wrangler.unstable_readConfig({ config: fromRoot("wrangler.toml") });
  const { workerOptions } = wrangler.unstable_getMiniflareWorkerOptions(config);
  const { compatibilityDate, compatibilityFlags, durableObjects, ratelimits, assets } = workerOptions;
  const portable = {
    name: config.name,
    compatibilityDate,
    compatibilityFlags,
    durableObjects,
    ratelimits,
    assets: { ...(assets as object), directory: undefined },
    // Not wrangler's bindings, which would take the secrets in .dev.vars into the package.
    bindings: config.vars,
  };
  writeFileSync(join(WORKER_OUT, "miniflare.json"), JSON.stringify(portable, null, 2));
}

import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { fromRoot } from "./paths.ts";

/** Keeps wrangler and Miniflare from calling home. */
export const OFFLINE_ENV = {
  CLOUDFLARE_CF_FETCH_ENABLED: "false",
  WRANGLER_SEND_METRICS: "false",
  WRANGLER_HIDE_BANNER: "true",
};

/** A package's command, as a script for this Node to run: no shell and no `.cmd` shim, so alike on every system. */
export function toolScript(name: string): string {
  const { bin } = JSON.parse(readFileSync(fromRoot("node_modules", name, "package.json"), "utf8"));
  return fromRoot("node_modules", name, bin[basename(name)]);
}

/** Runs a package's command to its end. A quiet one shows its output only if it fails. */
export function runTool(
  name: string,
  args: string[],
  options: { env?: NodeJS.ProcessEnv; quiet?: boolean } = {},
): void {
  const { status, stdout, stderr } = spawnSync(process.execPath, [toolScript(name), ...args], {
    cwd: fromRoot(),
    env: { ...process.env, ...OFFLINE_ENV, ...options.env },
    stdio: options.quiet ? "pipe" : "inherit",
  });
  if (status !== 0) throw new Error(`${name} ${args[0]} failed.\n${stdout ?? ""}${stderr ?? ""}`);
}

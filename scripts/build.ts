// Builds whatever has changed into dist/. Name parts to build only those: `node scripts/build.ts client`.
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { exclusively } from "../server/lock-file.js";
import { buildId, buildIdFlags, fingerprint } from "./build-id.ts";
import { CLIENT_OUT, DIST, fromRoot, WORKER_OUT } from "./paths.ts";
import { WORD_SOURCES } from "./vite/pictures.ts";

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

/** Runs a package's command to its end, showing only its warnings and errors. */
export function runTool(name: string, args: string[]): void {
  const { status } = spawnSync(process.execPath, [toolScript(name), ...args], {
    cwd: fromRoot(),
    env: { ...process.env, ...OFFLINE_ENV, NODE_ENV: "production" },
    stdio: ["ignore", "ignore", "inherit"],
  });
  if (status !== 0) throw new Error(`${name} ${args[0]} failed.`);
}

/** The licences of the libraries in a bundle, which must travel with it. Its source map names them. */
function noticesFor(sourceMapFile: string): string {
  const { sources }: { sources: string[] } = JSON.parse(readFileSync(sourceMapFile, "utf8"));
  const names = sources.flatMap((source) => source.match(/node_modules\/((?:@[^/]+\/)?[^/]+)/)?.[1] ?? []);
  return [...new Set(names)]
    .sort()
    .map((name) => {
      const folder = fromRoot("node_modules", name);
      const files = readdirSync(folder).filter((file) => /^licen[cs]e/i.test(file));
      const { license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
      return [`## ${name} (${license})\n`, ...files.map((file) => readFileSync(join(folder, file), "utf8"))].join("\n");
    })
    .join("\n");
}

/** Bundles a Worker as a deploy would, and translates wrangler.toml, so that serving it needs only Miniflare. */
export async function buildWorker(
  entry = "src/index.ts",
  folder = WORKER_OUT,
  extraFlags: string[] = [],
): Promise<void> {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(CLIENT_OUT, { recursive: true });
  runTool("wrangler", ["deploy", entry, "--dry-run", "--outdir", folder, ...buildIdFlags()]);
  writeFileSync(join(folder, "licenses.md"), noticesFor(join(folder, "index.js.map")));

  const wrangler = await import("wrangler");
  const config = wrangler.unstable_readConfig({ config: fromRoot("wrangler.toml") });
  const { compatibilityDate, durableObjects, ratelimits, assets } =
    wrangler.unstable_getMiniflareWorkerOptions(config).workerOptions;
  const portable = {
    name: config.name,
    compatibilityDate,
    compatibilityFlags: [...config.compatibility_flags, ...extraFlags],
    durableObjects,
    ratelimits,
    assets: { ...(assets as object), directory: undefined },
    // Not wrangler's bindings, which would take the secrets in .dev.vars into the package.
    bindings: config.vars,
  };
  writeFileSync(join(folder, "miniflare.json"), JSON.stringify(portable, null, 2));
}

/** Builds dist/<name>, unless it was last built from the same sources, and for the same pages. */
export function unlessFresh(name: string, sources: string[], build: () => void | Promise<void>): Promise<void> {
  return exclusively(join(DIST, "build.lock"), async () => {
    const stampFile = join(DIST, `${name}.stamp`);
    const stamp = buildId() + fingerprint([...sources, "scripts/build.ts"]);
    if (existsSync(join(DIST, name)) && existsSync(stampFile) && readFileSync(stampFile, "utf8") === stamp) return;
    console.error(`Building the ${name} …`);
    rmSync(stampFile, { force: true });
    await build();
    writeFileSync(stampFile, stamp);
  });
}

/** Node runs no TypeScript from inside node_modules, so the package ships the local server as JavaScript. */
async function buildServer(): Promise<void> {
  const build = { ssr: "server/local-server.ts", outDir: join(DIST, "server"), target: "node22" };
  await (await import("vite")).build({ configFile: false, root: fromRoot(), logLevel: "warn", build });
}

const PARTS = {
  client: () => unlessFresh("client", WORD_SOURCES, () => runTool("vite", ["build"])),
  worker: () => unlessFresh("worker", ["src", "wrangler.toml"], buildWorker),
  server: () => unlessFresh("server", ["server", "src/protocol"], buildServer),
};

/** Builds dist/<name>, if its sources have changed. */
export function buildPart(name: keyof typeof PARTS): Promise<void> {
  return PARTS[name]();
}

if (import.meta.main) {
  const asked = process.argv.slice(2);
  for (const [name, build] of Object.entries(PARTS)) if (asked.length === 0 || asked.includes(name)) await build();
}

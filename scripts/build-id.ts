import { createHash } from "node:crypto";
import { globSync, readFileSync, statSync } from "node:fs";
import { fromRoot } from "./paths.ts";

/** Everything that the pages are made from. */
const PAGE_SOURCES = [
  "client",
  "licenses",
  "src/messages",
  "src/protocol",
  "vite.config.ts",
  "scripts/vite",
  "package-lock.json",
];

/** A hash of these files and folders, and of the one variable that a build reads. */
export function fingerprint(sources: string[]): string {
  const hash = createHash("sha256").update(process.env.PUBLIC_ORIGIN ?? "");
  const patterns = sources.map((source) => `${source}{,/**}`);
  for (const path of globSync(patterns, { cwd: fromRoot() }).sort()) {
    if (statSync(fromRoot(path)).isFile()) hash.update(path).update(readFileSync(fromRoot(path)));
  }
  return hash.digest("hex");
}

/** Names a build of the pages. Both they and the Worker are given it as `TINSEL_BUILD`: see src/build.ts. */
export function buildId(): string {
  return fingerprint(PAGE_SOURCES).slice(0, 12);
}

/** The flags that have wrangler write the build's name into the Worker. */
export function buildIdFlags(): string[] {
  return ["--define", `TINSEL_BUILD:${JSON.stringify(buildId())}`];
}

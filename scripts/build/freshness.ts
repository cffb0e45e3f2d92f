import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DIST, fromRoot } from "../paths.ts";
import { exclusively } from "../setup/exclusively.js";

function filesAt(path: string): string[] {
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path).flatMap((name) => filesAt(join(path, name)));
}

function fingerprint(sources: string[]): string {
  const hash = createHash("sha256").update(process.env.PUBLIC_ORIGIN ?? "");
  for (const file of sources.flatMap((source) => filesAt(fromRoot(source))))
    hash.update(file).update(readFileSync(file));
  return hash.digest("hex");
}

/** Builds dist/<name>, unless it was last built from the same sources. */
export function unlessFresh(name: string, sources: string[], build: () => void | Promise<void>): Promise<void> {
  return exclusively(join(DIST, "build.lock"), async () => {
    const stampFile = join(DIST, `${name}.stamp`);
    const stamp = fingerprint(sources);
    if (existsSync(join(DIST, name)) && existsSync(stampFile) && readFileSync(stampFile, "utf8") === stamp) return;
    console.error(`Building the ${name} …`);
    rmSync(stampFile, { force: true });
    await build();
    writeFileSync(stampFile, stamp);
  });
}

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { toolScript } from "../../../scripts/build.ts";
import { DIST, fromRoot, WORKER_OUT } from "../../../scripts/paths.ts";
import { atMost, rounded } from "../support/report.ts";

const STARTS = 3;

function gzippedKb(pattern: RegExp): number {
  const files = readdirSync(WORKER_OUT).filter((file) => pattern.test(file));
  return gzipSync(Buffer.concat(files.map((file) => readFileSync(join(WORKER_OUT, file))))).length / 1000;
}

/** The CPU time of the Worker's global scope, by wrangler's own profile of it. */
function startUpMs(): number {
  const args = [toolScript("wrangler"), "check", "startup", "--outfile", join(DIST, "startup.cpuprofile")];
  const output = execFileSync(process.execPath, args, { cwd: fromRoot(), encoding: "utf8" });
  return Number(output.match(/Active: ([\d.]+) ms/)[1]);
}

export function measure(): void {
  const code = `code ${rounded(gzippedKb(/\.js$/))} KB`;
  atMost("the Worker with its word data, gzipped", gzippedKb(/\.(js|txt)$/), 3000, " KB", code);
  const times = Array.from({ length: STARTS }, startUpMs);
  atMost(`start-up, worst of ${STARTS}`, Math.max(...times), 1000, " ms");
}

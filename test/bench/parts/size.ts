import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { WORKER_OUT } from "../../../scripts/paths.ts";
import { atMost, rounded } from "../support/report.ts";

function gzippedKb(pattern: RegExp): number {
  const files = readdirSync(WORKER_OUT).filter((file) => pattern.test(file));
  return gzipSync(Buffer.concat(files.map((file) => readFileSync(join(WORKER_OUT, file))))).length / 1000;
}

export function measure(): void {
  const code = `code ${rounded(gzippedKb(/\.js$/))} KB`;
  atMost("the Worker with its word data, gzipped", gzippedKb(/\.(js|txt)$/), 3000, " KB", code);
}

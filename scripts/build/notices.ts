import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fromRoot } from "../paths.ts";

/** The licences of the libraries in a bundle, which must travel with it. Its source map names them. */
export function noticesFor(sourceMapFile: string): string {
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

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { convertV4MiniflareOptions, Miniflare, type MiniflareOptions } from "miniflare";

export interface RuntimeOptions {
  /** Holds the built client/ and worker/. */
  distFolder: string;
  /** Without one, the data lasts only as long as the runtime. */
  dataFolder?: string;
  vars?: Record<string, string | undefined>;
}

/** The built Worker and its assets, set up as wrangler.toml says, on loopback with no explorer and no inspector. */
function miniflareOptions({ distFolder, dataFolder, vars = {} }: RuntimeOptions): MiniflareOptions {
  const modulesRoot = join(distFolder, "worker");
  const worker = JSON.parse(readFileSync(join(modulesRoot, "miniflare.json"), "utf8"));
  const texts = readdirSync(modulesRoot).filter((file) => file.endsWith(".txt"));
  return convertV4MiniflareOptions({
    host: "127.0.0.1",
    port: 0,
    cf: false,
    logRequests: false,
    resourcePersistencePath: dataFolder && join(dataFolder, "v1"),
    workers: [
      {
        ...worker,
        modulesRoot,
        modules: [
          { type: "ESModule", path: join(modulesRoot, "index.js") },
          ...texts.map((file) => ({ type: "Text", path: join(modulesRoot, file) })),
        ],
        assets: { ...worker.assets, directory: join(distFolder, "client") },
        bindings: { ...worker.bindings, ...Object.fromEntries(Object.entries(vars).filter(([, value]) => value)) },
      },
    ],
  });
}

export async function startMiniflare(options: RuntimeOptions): Promise<Miniflare> {
  const miniflare = new Miniflare(miniflareOptions(options));
  await miniflare.ready;
  return miniflare;
}

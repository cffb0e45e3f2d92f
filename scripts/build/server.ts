import { join } from "node:path";
import { DIST, fromRoot } from "../paths.ts";

/** Node runs no TypeScript from inside node_modules, so the package ships the local server as JavaScript. */
export async function buildServer(): Promise<void> {
  const { build } = await import("vite");
  await build({
    configFile: false,
    root: fromRoot(),
    logLevel: "warn",
    build: {
      ssr: "scripts/server/serve.ts",
      outDir: join(DIST, "server"),
      target: "node22",
    },
  });
}

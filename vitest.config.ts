import { readFileSync } from "node:fs";
import { defineConfig, type Plugin } from "vitest/config";
import { OFFLINE_ENV } from "./scripts/run-tool.ts";

/** Imports `.txt` as a string, as the Worker does. */
const textModules: Plugin = {
  name: "text-modules",
  enforce: "pre",
  load: (id) => (id.endsWith(".txt") ? `export default ${JSON.stringify(readFileSync(id, "utf8"))};` : undefined),
};

export default defineConfig({
  plugins: [textModules],
  test: {
    // Each worker runs a workerd, and often a Chromium too.
    maxWorkers: 2,
    // Tests wait for events, so these only bound a failure.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: 30_000 } },
    env: { ...OFFLINE_ENV, WRANGLER_LOG: "warn" },
    projects: [
      { extends: true, test: { name: "rules", include: ["test/rules/**/*.test.ts"] } },
      { extends: true, test: { name: "integration", include: ["test/{integration,compat}/**/*.test.ts"] } },
      {
        extends: true,
        test: {
          name: "browser",
          include: ["test/browser/**/*.test.ts"],
          globalSetup: "test/support/build-client.ts",
          provide: { hasPages: true },
        },
      },
    ],
  },
});

declare module "vitest" {
  interface ProvidedContext {
    hasPages?: boolean;
  }
}

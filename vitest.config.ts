import { readFileSync } from "node:fs";
import { defineConfig, type Plugin } from "vitest/config";
import { OFFLINE_ENV } from "./scripts/build.ts";
import { inlineMessages } from "./scripts/vite/messages.ts";

/** Imports `.txt` as a string, as the Worker does. */
const textModules: Plugin = {
  name: "text-modules",
  enforce: "pre",
  load: (id) => (id.endsWith(".txt") ? `export default ${JSON.stringify(readFileSync(id, "utf8"))};` : undefined),
};

const globalSetup = "test/support/global-setup.ts";
const setupFiles = "test/support/before-each.ts";

export default defineConfig({
  plugins: [textModules, inlineMessages()],
  test: {
    // Each worker runs a workerd, and often a Chromium too. A third fills two cores while the others wait.
    maxWorkers: 3,
    // A process keeps its modules, its workerd and its Chromium from one file to the next.
    isolate: false,
    unstubGlobals: true,
    // Tests wait for events, so these only bound a failure.
    testTimeout: 90_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 15_000, interval: 20 } },
    env: { ...OFFLINE_ENV, WRANGLER_LOG: "warn" },
    projects: [
      { extends: true, test: { name: "rules", include: ["test/rules/**/*.test.ts"] } },
      {
        extends: true,
        test: { name: "integration", include: ["test/{integration,compat}/**/*.test.ts"], globalSetup, setupFiles },
      },
      {
        extends: true,
        test: {
          name: "browser",
          include: ["test/browser/**/*.test.ts"],
          globalSetup,
          setupFiles,
          provide: { hasPages: true },
        },
      },
      {
        extends: true,
        test: {
          name: "other-browsers",
          include: ["test/other-browsers/*.test.ts"],
          globalSetup: [globalSetup, "test/other-browsers/global-setup.ts"],
          setupFiles,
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

import { join } from "node:path";
import { buildPart, buildWorker, runTool, unlessFresh } from "../../scripts/build.ts";
import { DIST } from "../../scripts/paths.ts";

/** Bundles the Worker once for every test, inside the tests' own entry. */
export default async function setUp(project) {
  await unlessFresh("test-worker", ["src", "wrangler.toml", "test/support/worker", "test/support/random.ts"], () =>
    buildWorker("test/support/worker/index.ts", join(DIST, "test-worker"), ["unsafe_module"]),
  );
  if (!project.config.provide.hasPages) return;
  // Some tests read the files that ship. Browsers are served the same, with one more language.
  await buildPart("client");
  await unlessFresh("test-client", ["test/support/worker/made-up-language.ts"], () =>
    runTool("vite", ["build", "--config", "test/support/vite.config.ts"]),
  );
}

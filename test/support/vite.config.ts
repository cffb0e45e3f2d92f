// The pages as they ship, plus the made-up language.
import { join } from "node:path";
import { mergeConfig } from "vite";
import { DIST } from "../../scripts/paths.ts";
import config from "../../vite.config.ts";

await import(new URL("./worker/made-up-language.ts", import.meta.url).href);

export default mergeConfig(config, { build: { outDir: join(DIST, "test-client") } });

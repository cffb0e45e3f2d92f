// The pages as they ship, plus the made-up language.
import "./worker/made-up-language.ts";
import { join } from "node:path";
import { mergeConfig } from "vite";
import { DIST } from "../../scripts/paths.ts";
import config from "../../vite.config.ts";

export default mergeConfig(config, { build: { outDir: join(DIST, "test-client") } });

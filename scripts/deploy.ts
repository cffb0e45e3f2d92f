// `npm run deploy`: builds the pages, then has wrangler upload them with a Worker that knows their build.
import { spawnSync } from "node:child_process";
import { buildPart, toolScript } from "./build.ts";
import { buildIdFlags } from "./build-id.ts";
import { fromRoot } from "./paths.ts";

await buildPart("client");
const args = [toolScript("wrangler"), "deploy", ...buildIdFlags(), ...process.argv.slice(2)];
process.exitCode = spawnSync(process.execPath, args, { cwd: fromRoot(), stdio: "inherit" }).status ?? 1;

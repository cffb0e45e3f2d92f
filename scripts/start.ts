// `npm start`: builds what has changed, then serves it as the installed command does.
import { buildPart } from "./build/parts.ts";
import { DIST, fromRoot } from "./paths.ts";
import { readCommandLine } from "./server/command-line.js";
import { serve } from "./server/serve.ts";
import { reportingErrors } from "./setup/report.js";

await reportingErrors(async () => {
  // npm runs scripts in the project's root, and tells where it was typed.
  const workingFolder = process.env.INIT_CWD ?? process.cwd();
  const flags = readCommandLine({ name: "npm start --", dataFolder: fromRoot(".data"), workingFolder });
  if (!flags) return;
  await buildPart("client");
  await buildPart("worker");
  await serve({ ...flags, distFolder: DIST });
});

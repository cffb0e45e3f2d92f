// Gets whatever is missing, before each npm command. Plain JavaScript with no dependencies, so that Node 20 can run it.
//   --browser  also makes sure of a browser for the tests
//   --build    also builds dist/, which the package ships
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { currentNode } from "./setup/current-node.js";
import { exclusively } from "./setup/exclusively.js";
import { fillLostFiles, undoStrayLink } from "./setup/global-git-install.js";
import { installBrowser } from "./setup/install-browser.js";
import { installPackages, linkNode } from "./setup/packages.js";
import { reportingErrors } from "./setup/report.js";

const root = fileURLToPath(new URL("..", import.meta.url));
const tools = join(root, ".tools");

await reportingErrors(async () => {
  const globalFolder = undoStrayLink(root);
  const node = await currentNode(tools);
  await exclusively(join(tools, "setup.lock"), () => {
    installPackages(root, node);
    if (node !== process.execPath) linkNode(root, node);
    if (process.argv.includes("--browser")) installBrowser(root, node);
  });
  // npm runs `prepare` both to make the package and after `npm ci`, which has no use for a build.
  if (process.argv.includes("--build") && process.env.npm_command !== "ci") {
    process.exitCode = spawnSync(node, [join(root, "scripts/build.ts")], { stdio: ["ignore", 2, 2] }).status ?? 1;
  }
  if (globalFolder) fillLostFiles(root, globalFolder);
});

// Lets Node import `.txt` as a string, as the Worker does. Load it first: `node --import ./scripts/text-modules.ts …`,
// or import it and then reach the Worker's code with `await import(…)`.
import { readFileSync } from "node:fs";
import { registerHooks } from "node:module";

registerHooks({
  load(url, context, loadNext) {
    if (!url.endsWith(".txt")) return loadNext(url, context);
    const source = `export default ${JSON.stringify(readFileSync(new URL(url), "utf8"))};`;
    return { format: "module", source, shortCircuit: true };
  },
});

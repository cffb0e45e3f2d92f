// `npm run bench` runs every part, and `npm run bench -- joining cost` only those. See docs/performance.md.
import { cpus, loadavg, totalmem } from "node:os";
import { parseArgs } from "node:util";
import { buildPart, OFFLINE_ENV } from "../../scripts/build.ts";
import { printSummary } from "./support/report.ts";

const PARTS = [
  "joining",
  "answer",
  "cost",
  "fairness",
  "load",
  "flood",
  "classroom",
  "term",
  "events",
  "routes",
  "lists",
  "show",
  "size",
];

const { values, positionals } = parseArgs({
  allowPositionals: true,
  strict: false,
  options: { "real-time": { type: "boolean" } },
});
const flags = Object.keys(values).filter((flag) => flag !== "real-time");
const unknown = [...positionals.filter((name) => !PARTS.includes(name)), ...flags];
if (unknown.length > 0) {
  console.error(`Unknown: ${unknown.join(", ")}. The parts are ${PARTS.join(", ")}; cost also takes --real-time.`);
  process.exit(2);
}

Object.assign(process.env, OFFLINE_ENV);
await buildPart("client");
await buildPart("worker");

const memoryGb = Math.round(totalmem() / 2 ** 30);
console.log(`${cpus().length} × ${cpus()[0]?.model}, ${memoryGb} GB, ${process.platform}, Node ${process.version}`);
for (const name of positionals.length > 0 ? positionals : PARTS) {
  console.log(`\n== ${name} (load average ${loadavg()[0].toFixed(1)})`);
  const { measure } = await import(`./parts/${name}.ts`);
  await measure({ realTime: values["real-time"] === true });
}
printSummary();

import { fromRoot } from "../../paths.ts";
import { OFFLINE_ENV } from "../../run-tool.ts";
import type { Timings } from "./worker.ts";

const ISOLATES = 9;

// wrangler reads its environment as it loads.
Object.assign(process.env, OFFLINE_ENV);
const { createTestHarness, experimental_readRawConfig } = await import("wrangler");
const { compatibility_date } = experimental_readRawConfig({ config: fromRoot("wrangler.toml") }).rawConfig;
const config = { name: "cold-start", main: "scripts/words/cold-start/worker.ts", compatibility_date };

async function timeFreshIsolate(): Promise<Timings> {
  const harness = createTestHarness({ root: fromRoot(), workers: [{ config }] });
  try {
    const response = await fetch((await harness.listen()).url);
    return (await response.json()) as Timings;
  } finally {
    await harness.close();
  }
}

function median(values: number[]): number | undefined {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

const runs: Timings[] = [];
while (runs.length < ISOLATES) runs.push(await timeFreshIsolate());

const rows = [
  ...Map.groupBy(
    runs.flatMap((run) => Object.entries(run)),
    ([name]) => name,
  ),
].map(([name, entries]) => ({
  name,
  "first call, median ms": median(entries.map(([, { firstMs }]) => firstMs)),
  "first call, worst ms": Math.max(...entries.map(([, { firstMs }]) => firstMs)),
  "warm, median µs": median(entries.map(([, { warmMicroseconds }]) => warmMicroseconds)),
}));
console.table(rows);

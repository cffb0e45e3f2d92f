import { createTestHarness, experimental_readRawConfig } from "wrangler";
import { fromRoot } from "../../../scripts/paths.ts";
import { atMost, median, report, rounded } from "../support/report.ts";
import type { Timings } from "../worker/look-ups.ts";

const ISOLATES = 5;

async function timeFreshIsolate(): Promise<Timings> {
  const { compatibility_date } = experimental_readRawConfig({ config: fromRoot("wrangler.toml") }).rawConfig;
  const config = { name: "look-ups", main: "test/bench/worker/look-ups.ts", compatibility_date };
  const harness = createTestHarness({ root: fromRoot(), workers: [{ config }] });
  try {
    const response = await fetch((await harness.listen()).url);
    return (await response.json()) as Timings;
  } finally {
    await harness.close();
  }
}

export async function measure(): Promise<void> {
  const runs: Timings[] = [];
  while (runs.length < ISOLATES) runs.push(await timeFreshIsolate());
  for (const name of Object.keys(runs[0])) {
    const firstTimes = runs.map((run) => run[name].firstMs);
    const warm = `then ${rounded(median(runs.map((run) => run[name].warmMicroseconds)))} µs`;
    if (name.startsWith("baseline")) report(`${name}, median`, `${median(firstTimes)} ms (${warm})`);
    else atMost(`${name}: first call, worst of ${ISOLATES} cold isolates`, Math.max(...firstTimes), 10, " ms", warm);
  }
}

const missed: string[] = [];
let targetCount = 0;

/** By nearest rank. */
export function percentile(values: number[], share: number): number {
  if (values.length === 0) throw new Error("Nothing was measured");
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];
}

export const median = (values: number[]) => percentile(values, 0.5);
export const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

export function rounded(value: number): string {
  return value.toLocaleString("en-US", value >= 100 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 3 });
}

/** A figure that has no target. */
export function report(name: string, figure: string): void {
  console.log(`${name.padEnd(62)} ${figure}`);
}

export function check(name: string, figure: string, target: string, isMet: boolean): void {
  targetCount++;
  if (!isMet) missed.push(`${name}: ${figure}, against ${target}`);
  report(name, `${figure}  [target: ${target}] ${isMet ? "met" : "MISSED"}`);
}

export function atMost(name: string, value: number, limit: number, unit: string, detail = ""): void {
  check(name, `${rounded(value)}${unit}${detail && ` (${detail})`}`, `≤ ${rounded(limit)}${unit}`, value <= limit);
}

export function printSummary(): void {
  console.log(`\n${targetCount - missed.length} of ${targetCount} targets met.`);
  for (const line of missed) console.log(`MISSED ${line}`);
}

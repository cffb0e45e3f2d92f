// From developers.cloudflare.com/durable-objects/platform/pricing and /workers/platform/pricing.
const FREE_A_DAY = { rowsWritten: 1e5, rowsRead: 5e6, workerRequests: 1e5, objectRequests: 1e5, gbSeconds: 13_000 };
const DOLLARS_A_MILLION = {
  rowsWritten: 1,
  rowsRead: 0.001,
  workerRequests: 0.3,
  objectRequests: 0.15,
  gbSeconds: 12.5,
  workerCpuMs: 0.02,
};
const MESSAGES_A_REQUEST = 20;
const OBJECT_GB = 0.128;

/** Assumed, not measured: each event with the wait for its write, and each Worker request's CPU. */
const BILLED_SECONDS_AN_EVENT = 0.05;
const WORKER_CPU_MS = 2;

export interface Counts {
  rowsWritten: number;
  rowsRead: number;
  requests: number;
  messages: number;
  alarms: number;
  closes: number;
}

export function billFor({ rowsWritten, rowsRead, requests, messages, alarms, closes }: Counts) {
  const events = requests + messages + alarms + closes;
  const usage = {
    rowsWritten,
    rowsRead,
    workerRequests: requests,
    objectRequests: requests + alarms + closes + messages / MESSAGES_A_REQUEST,
    gbSeconds: events * BILLED_SECONDS_AN_EVENT * OBJECT_GB,
    workerCpuMs: requests * WORKER_CPU_MS,
  };
  const [tightest] = Object.entries(FREE_A_DAY)
    .map(([name, allowance]) => ({ name, games: Math.floor(allowance / usage[name]) }))
    .sort((a, b) => a.games - b.games);
  return {
    freeGamesADay: tightest.games,
    limitedBy: tightest.name,
    freeGamesIfMessagesCountWhole: Math.min(tightest.games, Math.floor(FREE_A_DAY.objectRequests / events)),
    dollarsAMillion: Object.entries(DOLLARS_A_MILLION).map(([name, price]) => ({ name, dollars: usage[name] * price })),
  };
}

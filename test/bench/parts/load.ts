import { setTimeout as sleep } from "node:timers/promises";
import { openBareParty, openParty, roundOn, solve, submit, submitBare } from "../support/party.ts";
import { atMost, check, median, percentile, report, rounded, sum } from "../support/report.ts";
import { HAS_PROC, type Runtime, startRuntime } from "../support/runtime.ts";

const ROUNDS = 5;
/** The slowest of 8 takes about 4 s, and the results 1 s, so each player answers about every 5 s. */
const THINKING_MS = 4500;
const EVERY_MS = 5000;

const OURS = {
  open: (runtime: Runtime) => openParty(runtime, 8, { resultsSeconds: 1 }),

  /** Gives how many answers were lost: not called right, or missing from the podium's count or score. */
  async play({ tv, phones }, times: number[]): Promise<number> {
    tv.send({ type: "start" });
    const lost = phones.map(async (phone) => {
      const verdicts = [];
      for (let round = 1; round <= ROUNDS; round++) {
        const answer = solve(await roundOn(phone, round));
        await sleep(Math.random() * THINKING_MS);
        const sentAt = performance.now();
        verdicts.push(await submit(phone, answer));
        times.push(verdicts.at(-1).arrivedAt - sentAt);
      }
      const { standings } = await tv.until("game-over");
      const { solved, score } = standings.find(({ playerId }) => playerId === phone.latest.joined.playerId);
      return Math.max(ROUNDS - solved, Number(score !== sum(verdicts.map(({ points }) => points))));
    });
    return sum(await Promise.all(lost));
  },
};

const BARE = {
  open: (runtime: Runtime) => openBareParty(runtime, 8),

  async play({ phones }, times: number[]): Promise<number> {
    const playing = phones.map(async (phone) => {
      for (let round = 1; round <= ROUNDS; round++) {
        const thinkingMs = Math.random() * EVERY_MS;
        await sleep(thinkingMs);
        const sentAt = performance.now();
        times.push((await phone.until("news", submitBare(phone))).arrivedAt - sentAt);
        await sleep(EVERY_MS - thinkingMs);
      }
    });
    await Promise.all(playing);
    return 0;
  },
};

/** Plays a game in every room, in a fresh runtime. */
async function drive(kind, roomCount: number) {
  await using runtime = await startRuntime();
  const memoryMb = () => (HAS_PROC ? runtime.peakMemoryMb() : 0);
  const emptyMb = memoryMb();
  const parties = [];
  while (parties.length < roomCount) parties.push(await kind.open(runtime));
  const times: number[] = [];
  const cpuBefore = runtime.cpuMs();
  const games = parties.map((party, index) =>
    sleep((EVERY_MS * index) / roomCount).then(() => kind.play(party, times)),
  );
  const lost = sum(await Promise.all(games));
  const used = { cpuMs: runtime.cpuMs() - cpuBefore, memoryMb: memoryMb() - emptyMb };
  await Promise.all(parties.map((party) => party.close()));
  return { times, lost, ...used };
}

async function run(roomCount: number) {
  // In turn: at 200 rooms, the two runtimes and the players would take more cores than a small machine has.
  const ours = await drive(OURS, roomCount);
  const bare = await drive(BARE, roomCount);
  check(`${roomCount} rooms of 8: answers lost`, `${ours.lost} of ${ours.times.length}`, "none", ours.lost === 0);
  const bareP99 = `bare ${rounded(percentile(bare.times, 0.99))} ms`;
  atMost("  answer to verdict, p99", percentile(ours.times, 0.99), 250, " ms", bareP99);
  report("  median", `${rounded(median(ours.times))} ms; bare ${rounded(median(bare.times))} ms`);
  if (HAS_PROC) {
    report("  CPU time", `${rounded(ours.cpuMs)} ms; bare ${rounded(bare.cpuMs)} ms`);
    report("  memory added, at its peak", `${rounded(ours.memoryMb)} MB; bare ${rounded(bare.memoryMb)} MB`);
  }
  return ours;
}

export async function measure(): Promise<void> {
  const few = await run(20);
  const many = await run(200);
  if (!HAS_PROC) return report("growth of CPU time and memory", "not measured: it needs Linux's /proc");
  atMost("10× the rooms: CPU time", many.cpuMs / few.cpuMs, 10, "×");
  atMost("10× the rooms: memory", many.memoryMb / few.memoryMb, 10, "×");
}

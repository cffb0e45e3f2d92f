import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { openParty, roundOn, solve, submit, WRONG_GUESSES } from "./party.ts";
import type { Runtime } from "./runtime.ts";
import type { Screen } from "./screen.ts";

const PLAYERS = 8;
const ROUNDS = 5;
const SHORTEST_QUIET_MS = 8000;

export const PACES = {
  quick: { joiningMs: 0, roundShare: 0, leavingMs: 0, stumpedRounds: [] },
  /** In a stumped round the slowest player never gets it, so the clock runs out. */
  family: { joiningMs: 60_000, roundShare: 0.9, leavingMs: 60_000, stumpedRounds: [2, 4] },
};

type Pace = (typeof PACES)["family"];

/** As the pages do (client/party/nudger.ts), but on the runtime's faster clock. Returns a function that stops it. */
function nudgeWhenQuiet(screen: Screen, speed: number): () => void {
  let timer: NodeJS.Timeout;
  const restart = (quietMs: number) => {
    const waitMs = Math.max(SHORTEST_QUIET_MS, quietMs / 2);
    clearTimeout(timer);
    timer = setTimeout(() => {
      screen.send({ type: "sync" });
      restart(quietMs + waitMs);
    }, waitMs / speed);
  };
  screen.onMessage = () => restart(0);
  restart(0);
  return () => {
    screen.onMessage = undefined;
    clearTimeout(timer);
  };
}

async function playRound(phone: Screen, index: number, round: number, pace: Pace, speed: number): Promise<void> {
  const challenge = await roundOn(phone, round);
  const turn = (index + round) % PLAYERS;
  const isStumped = turn === PLAYERS - 1 && pace.stumpedRounds.includes(round);
  // Ghotidle takes two to five guesses. In the tile games, every other player tries a wrong answer first.
  const misses = WRONG_GUESSES.slice(0, challenge.gameType === "ghotidle" ? 1 + (turn % 4) : turn % 2);
  const answers = isStumped ? misses : [...misses, solve(challenge)];
  const thinkingMs = (challenge.durationMs * pace.roundShare * (turn + 1)) / PLAYERS;
  for (const [count, answer] of answers.entries()) {
    await sleep(thinkingMs / answers.length / speed);
    const verdict = await submit(phone, answer);
    assert.equal(verdict.correct, count === misses.length, JSON.stringify(verdict));
  }
}

/** A default game for a TV and 8 phones, from making the room to everyone leaving. */
export async function playEvening(runtime: Runtime, gameType: string, pace: Pace) {
  const startedAt = performance.now();
  const pause = (totalMs: number) => sleep(totalMs / PLAYERS / runtime.speed);
  const { code, tv, phones, seat } = await openParty(runtime, 0, { gameType });
  const stops = new Map([[tv, nudgeWhenQuiet(tv, runtime.speed)]]);
  while (phones.length < PLAYERS) {
    await pause(pace.joiningMs);
    // The join page looks the room up as it loads.
    await runtime.call("GET", `/api/rooms/${code}`);
    const phone = await seat();
    stops.set(phone, nudgeWhenQuiet(phone, runtime.speed));
  }
  await runtime.call("GET", `/api/rooms/${code}`);
  tv.send({ type: "start" });
  for (let round = 1; round <= ROUNDS; round++) {
    await Promise.all(phones.map((phone, index) => playRound(phone, index, round, pace, runtime.speed)));
  }
  assert.equal((await tv.until("game-over")).stars, ROUNDS);
  for (const [screen, stopNudging] of stops) {
    await pause(pace.leavingMs);
    stopNudging();
    await screen.close();
  }
  const seconds = ((performance.now() - startedAt) * runtime.speed) / 1000;
  // An alarm that was left set may yet fire, and set another.
  await sleep(130_000 / runtime.speed);
  return { seconds, ...(await runtime.tally(code)) };
}

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { FAMILIES, normal, wordMs } from "../../rules/room/fairness/players.ts";
import { seededRandom } from "../../support/random.ts";
import { openParty, solve, submit, WRONG_GUESSES } from "./party.ts";
import type { Runtime } from "./runtime.ts";
import type { Message, Screen } from "./screen.ts";

const PLAYERS = 8;
const LOOK_UP_MS = 500;

export const PACES = {
  quick: { joiningMs: 0, roundShare: 0, sayingMs: 2500, leavingMs: 0, stumpedRounds: [] },
  /** In a stumped round the slowest player never gets it, so the clock runs out. */
  family: { joiningMs: 60_000, roundShare: 0.9, sayingMs: 7500, leavingMs: 60_000, stumpedRounds: [2, 4] },
};

type Pace = (typeof PACES)["family"];

/** At a family's pace the players are the fairness model's. A quick race has the most words that a run can. */
async function race(phone: Screen, index: number, challenge: Message, pace: Pace, speed: number): Promise<void> {
  const random = seededRandom(100 * index + challenge.questionNumber);
  const player = FAMILIES["family of six"][index % 6];
  for (let word = challenge; !word.finished; ) {
    if (pace.roundShare > 0) await sleep(wordMs(player, word.tiles.length - word.fixedCount, normal(random)) / speed);
    if (phone.latest.room.phase !== "round" || !(await submit(phone, solve(word))).correct) return;
    const { roundId, wordNumber } = word;
    if (phone.latest["answer-submitted"].distance === 1) return;
    word = await phone.until("player-challenge", (next) => next.roundId === roundId && next.wordNumber > wordNumber);
  }
}

/** What a player sends in a stage of a writing game. */
function answerIn({ sounds, offered, candidates, choices }: Message): string {
  const written =
    sounds?.map(({ choices }) => choices.at(-1).letters).join("-") ?? offered?.map(([{ word }]) => word).join(" ");
  return written ?? candidates?.[0] ?? choices?.[0].word ?? WRONG_GUESSES[0];
}

/** Speaks, writes, reads and votes as each stage comes. */
async function takeStages(
  phone: Screen,
  index: number,
  { roundId }: Message,
  pace: Pace,
  speed: number,
): Promise<void> {
  const latest = () => phone.latest["player-challenge"];
  while (phone.latest.room.phase === "round" && latest().roundId === roundId) {
    const stage = latest();
    const isSpeaker = stage.speakerId === phone.latest.joined.playerId;
    const isWatching = stage.finished || (stage.speakerId ? !isSpeaker : ["reveal", "show"].includes(stage.stage));
    const thinkingMs = isSpeaker ? pace.sayingMs : (stage.durationMs * pace.roundShare * (index + 1)) / PLAYERS;
    await sleep((isWatching ? LOOK_UP_MS : thinkingMs) / speed);
    if (isWatching || phone.latest.room.phase !== "round" || latest().stageNumber !== stage.stageNumber) continue;
    if (stage.stage === "ready") phone.send({ type: "begin-turn", roundId });
    else if (isSpeaker)
      phone.send({ type: "got-it", roundId, wordNumber: stage.wordNumber, playerId: stage.guesserIds[0] });
    else await submit(phone, answerIn(stage));
    await sleep(LOOK_UP_MS / speed);
  }
}

async function playRound(phone: Screen, index: number, challenge: Message, pace: Pace, speed: number): Promise<void> {
  const round = challenge.questionNumber;
  if (challenge.gameType === "sleigh-race") return race(phone, index, challenge, pace, speed);
  if (challenge.stage) return takeStages(phone, index, challenge, pace, speed);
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
  while (phones.length < PLAYERS) {
    await pause(pace.joiningMs);
    // The join page looks the room up as it loads.
    await runtime.call("GET", `/api/rooms/${code}`);
    await seat();
  }
  await runtime.call("GET", `/api/rooms/${code}`);
  tv.send({ type: "start" });
  const played = new Set<string>();
  for (let isOver = false; !isOver; ) {
    const challenges = await Promise.all(
      phones.map((phone) => phone.until("player-challenge", ({ roundId }) => !played.has(roundId))),
    );
    await Promise.all(phones.map((phone, index) => playRound(phone, index, challenges[index], pace, runtime.speed)));
    const [{ roundId, questionNumber, totalQuestions }] = challenges;
    played.add(roundId);
    isOver = questionNumber === totalQuestions;
  }
  assert((await tv.until("game-over")).stars > 0);
  for (const screen of [tv, ...phones]) {
    await pause(pace.leavingMs);
    await screen.close();
  }
  const seconds = ((performance.now() - startedAt) * runtime.speed) / 1000;
  // An alarm that was left set may yet fire, and set another.
  await sleep(130_000 / runtime.speed);
  return { seconds, ...(await runtime.tally(code)) };
}

// What a year's term view costs, and whether a class at its homework holds up a game in the same room.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { apiAt } from "../../support/api.ts";
import { asTeacher, HomeworkPupil, setHomework } from "../../support/classroom.ts";
import { packOf } from "../support/lists.ts";
import { longestWaitMs, openParty, roundOn, waitsDuring } from "../support/party.ts";
import { atMost, median, percentile, rounded } from "../support/report.ts";
import { type Runtime, startRuntime } from "../support/runtime.ts";

const READS = 15;
const WEEKS = 38;
const WORDS = packOf(10);
/** A child takes longer than this over each word. */
const HOMEWORK_EVERY_MS = 1000;

const roomOf = (runtime: Runtime, { code, hostKey }) => ({
  site: { api: apiAt(runtime.url) },
  path: `/api/rooms/${code}`,
  hostKey,
});

/** One real homework, in which each pupil misses three words, stands for each week's test and homework. */
async function termMs(runtime: Runtime, pupilCount: number): Promise<number> {
  const made = await runtime.call("POST", "/api/rooms");
  const room = roomOf(runtime, made);
  const names = Array.from({ length: pupilCount }, (_, at) => `Pupil ${at + 1}`);
  const { pupils } = (await asTeacher(room, "POST", "/pupils", { names })).body;
  const { link } = await setHomework(room, { words: WORDS });
  const slips = Object.fromEntries(WORDS.slice(0, 3).map(({ word }) => [`dictation ${word}`, `${word}q`]));
  const work = ({ name, card }) =>
    Object.assign(new HomeworkPupil(room, link, name), { pupil: { card } }).finish(slips);
  for (let from = 0; from < pupilCount; from += 30) await Promise.all(pupils.slice(from, from + 30).map(work));
  await runtime.call("POST", `/api/bench/copy/${made.code}`, { body: { copies: 2 * WEEKS - 1 } });
  const times = [];
  while (times.length < READS) {
    const before = runtime.cpuMs();
    const term = await runtime.call("GET", `${room.path}/term`, { token: room.hostKey });
    // The kernel brings a thread's total up to date when the thread sleeps.
    await sleep(3);
    times.push(runtime.cpuMs() - before);
    assert.equal(term.pupils.length, pupilCount);
    assert.deepEqual(term.pupils.at(-1).results, Array(2 * WEEKS).fill({ right: 7, asked: 10 }));
  }
  for (const route of ["term", "reports"]) {
    const read = () => runtime.call("GET", `${room.path}/${route}`, { token: room.hostKey });
    const name = `another room's answer, while the ${route} of ${pupilCount} pupils' year is read`;
    atMost(name, await longestWaitMs(runtime, read), 250, " ms");
  }
  return median(times);
}

async function gameDuringHomework(runtime: Runtime): Promise<void> {
  const party = await openParty(runtime, 8, { roundSeconds: 600 });
  const room = roomOf(runtime, party);
  const { link } = await setHomework(room, { words: WORDS, inPlay: false });
  party.tv.send({ type: "start" });
  await Promise.all(party.phones.map((phone) => roundOn(phone, 1)));

  async function practise(_: unknown, at: number): Promise<void> {
    const pupil = new HomeworkPupil(room, link, `Pupil ${at + 1}`);
    await sleep((at * HOMEWORK_EVERY_MS) / 30);
    await pupil.send("begin");
    while (pupil.progress.task) {
      await sleep(HOMEWORK_EVERY_MS);
      assert.equal((await pupil.answer()).status, 200);
    }
  }

  const quiet = await waitsDuring(party, sleep(10_000));
  const busy = await waitsDuring(party, Promise.all(Array.from({ length: 30 }, practise)));
  const [usualMs, busyMs] = [median(quiet), median(busy)];
  atMost(
    "an answer while 30 do homework in its room",
    busyMs / usualMs,
    2,
    "×",
    `${rounded(busyMs)} and ${rounded(usualMs)} ms`,
  );
  atMost("the same, p99", percentile(busy, 0.99), 250, " ms");
  await party.close();
}

export async function measure(): Promise<void> {
  await using runtime = await startRuntime({ copying: true });
  const usualMs = await termMs(runtime, 30);
  atMost(`the term view, 30 pupils × ${WEEKS} weeks of two reports`, usualMs, 100, " ms of CPU");
  const tenfoldMs = await termMs(runtime, 300);
  atMost("the term view, 300 pupils against 30", tenfoldMs / usualMs, 10, "×", `${rounded(tenfoldMs)} ms of CPU`);
  await gameDuringHomework(runtime);
}

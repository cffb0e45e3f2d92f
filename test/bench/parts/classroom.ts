import assert from "node:assert/strict";
import { apiAt } from "../../support/api.ts";
import { HomeworkPupil, setHomework } from "../../support/classroom.ts";
import { packOf } from "../support/lists.ts";
import { openParty, roundOn, submit } from "../support/party.ts";
import { atMost, median, rounded } from "../support/report.ts";
import { type Runtime, startRuntime } from "../support/runtime.ts";

const RUNS = 3;
const READS = 20;

async function cpuMsOf(runtime: Runtime, work: () => Promise<unknown>): Promise<number> {
  const before = runtime.cpuMs();
  await work();
  return runtime.cpuMs() - before;
}

/** Every pupil does all of it at once, and the teacher then reads the report. */
async function homework(runtime: Runtime, pupilCount: number, wordCount: number) {
  const { code, hostKey } = await runtime.call("POST", "/api/rooms");
  const room = { site: { api: apiAt(runtime.url) }, path: `/api/rooms/${code}`, hostKey };
  const { link, reportId } = await setHomework(room, { words: packOf(wordCount) });
  const pupils = Array.from({ length: pupilCount }, (_, at) => new HomeworkPupil(room, link, `Pupil ${at + 1}`));
  const doing = await cpuMsOf(runtime, async () => {
    for (let from = 0; from < pupilCount; from += 30)
      await Promise.all(pupils.slice(from, from + 30).map((pupil) => pupil.finish()));
  });
  const reading = await cpuMsOf(runtime, async () => {
    for (let read = 0; read < READS; read++) {
      const report = await runtime.call("GET", `${room.path}/reports/${reportId}`, { token: hostKey });
      assert.deepEqual([report.pupilCount, report.wordCount], [pupilCount, wordCount]);
    }
  });
  return { homework: doing, "its report": reading / READS };
}

async function spellingTest(runtime: Runtime, pupilCount: number, wordCount: number) {
  const party = await openParty(runtime, pupilCount, { gameType: "spelling-test", resultsSeconds: null });
  const { tv, phones, code, hostKey } = party;
  await runtime.call("POST", `/api/rooms/${code}/lists`, {
    token: hostKey,
    body: { name: "Week 1", words: packOf(wordCount) },
  });
  tv.send({ type: "start" });
  await roundOn(phones[0], 1);
  const sitting = await cpuMsOf(runtime, async () => {
    for (let number = 1; number <= wordCount; number++) {
      const [{ roundId }] = await Promise.all(phones.map((phone) => roundOn(phone, number)));
      const { word } = await tv.until("dictation", (dictation) => dictation.roundId === roundId);
      for (const phone of phones) assert((await submit(phone, word)).correct);
      tv.send({ type: "next", roundId });
    }
    await tv.until("game-over");
  });
  await party.close();
  return { "a test": sitting };
}

/** A room seats 50, so a test's class can't be ten times 30. */
const CASES = [
  { run: homework, usual: [30, 10], tenfold: [300, 10] },
  { run: homework, usual: [5, 20], tenfold: [5, 200] },
  { run: spellingTest, usual: [5, 20], tenfold: [50, 20] },
  { run: spellingTest, usual: [30, 10], tenfold: [30, 100] },
];

export async function measure(): Promise<void> {
  await using runtime = await startRuntime();
  for (const { run, usual, tenfold } of CASES) {
    await run(runtime, ...usual);
    const runs = [];
    while (runs.length < RUNS) runs.push([await run(runtime, ...usual), await run(runtime, ...tenfold)]);
    for (const name of Object.keys(runs[0][0])) {
      const [usualMs, tenfoldMs] = [0, 1].map((size) => median(runs.map((pair) => pair[size][name])));
      const sizes = `${tenfold.join(" × ")} against ${usual.join(" × ")}`;
      atMost(
        `${name}, pupils × words: ${sizes}`,
        tenfoldMs / usualMs,
        10,
        "×",
        `${rounded(tenfoldMs)} and ${rounded(usualMs)} ms of CPU`,
      );
    }
  }
}

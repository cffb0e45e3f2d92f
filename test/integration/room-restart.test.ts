import { afterAll, beforeAll, expect, test } from "vitest";
import type { Settings } from "../../src/protocol/settings.ts";
import { answerTo, createRoom } from "../support/room-client.ts";
import { PARTY_STAGES, takePart } from "../support/room-stages.ts";
import { nearMiss, ODD_PACK, screenOf, seatThreeLevels, VARIANTS } from "../support/room-variants.ts";
import { startProcess, type TestProcess } from "../support/server.ts";

// A restart is slow, so every room here is made ready first, and they all share one.
let server: TestProcess;
let rooms: Record<string, Awaited<ReturnType<typeof seat>>>;
const acknowledged = new Map<string, object>();

async function seat(settings: Partial<Settings> = {}) {
  const room = await createRoom(server, { totalQuestions: 2, roundSeconds: 600, resultsSeconds: null, ...settings });
  return { room, ...(await seatThreeLevels(room)) };
}

async function midRound(settings?: Partial<Settings>) {
  const table = await seat(settings);
  await table.tv.command("start");
  await Promise.all([table.tv, table.ann, table.ben, table.cat].map((viewer) => viewer.reach("round")));
  await table.ben.submit(nearMiss(table.ben));
  await table.cat.solve();
  return table;
}

async function after(command: string) {
  const table = await midRound();
  await table.tv.command(command, { roundId: table.tv.challenge.roundId });
  return table;
}

const STAGES = ["write", "read", "reveal", "vote"];

/** A night in teams, at a stage of Spell It Wrong. Passing ends a reveal. */
async function atStage(stage: string) {
  const table = await seat({ gameType: "game-night", nightGames: ["spell-it-wrong"], teams: 2 });
  const players = [table.ann, table.ben, table.cat];
  await table.tv.command("start");
  await table.tv.reach("round");
  for (await table.room.flush(); table.tv.challenge.stage !== stage; await table.room.flush()) {
    const { roundId, stage: now } = table.tv.challenge;
    for (const player of players.filter(({ challenge }) => !challenge.finished))
      await (now === "reveal" ? player.command("pass", { roundId }) : player.solve());
  }
  await table.tv.command("pause");
  return table;
}

/** Say It or Stands For, paused at a stage. */
async function atPartyStage(gameType, stage: string) {
  const table = await seat({ gameType });
  await table.tv.command("start");
  await table.tv.reach("round");
  for (await table.room.flush(); table.tv.challenge.stage !== stage; await table.room.flush())
    await takePart([table.ann, table.ben, table.cat].find(({ challenge }) => !challenge.finished));
  await table.tv.command("pause");
  return table;
}

async function comeBack(name: string) {
  const { room, ...before } = rooms[name];
  const back = { ...before };
  for (const [who, client] of Object.entries(before)) back[who] = await room.rejoin(client);
  await room.flush();
  return { room, before, ...back };
}

beforeAll(async () => {
  server = await startProcess();
  const making = {
    ...Object.fromEntries(VARIANTS.map(([name, settings]) => [name, midRound(settings)])),
    race: midRound({ gameType: "sleigh-race" }),
    ...Object.fromEntries(STAGES.map((stage) => [stage, atStage(stage)])),
    ...Object.fromEntries(PARTY_STAGES.map(([game, stage]) => [`${game} ${stage}`, atPartyStage(game, stage)])),
    lobby: seat(),
    "lead-in": seat(),
    "a paused round": after("pause"),
    results: after("skip"),
    podium: after("end"),
  };
  rooms = Object.fromEntries(await Promise.all(Object.entries(making).map(async ([name, made]) => [name, await made])));
  await Promise.all(Object.values(rooms).map(({ room }) => room.flush()));
  // The kill follows these replies at once.
  await Promise.all([
    rooms["lead-in"].tv.command("start"),
    ...[...VARIANTS, ["race"]].map(async ([name]) => acknowledged.set(name, await rooms[name].ann.solve())),
  ]);
  await server.restart();
});
afterAll(() => server.close());

test.each(VARIANTS)("%s goes on after SIGKILL mid-round, with no acknowledged answer lost", async (name) => {
  const { room, before, tv, ann, ben, cat } = await comeBack(name);
  const { roundId, endsAt, rows } = before.ben.challenge;
  expect(ben.challenge).toMatchObject({ roundId, endsAt, solved: false });
  expect(ben.challenge.rows).toEqual(rows);
  expect([ann.playerId, ann.challenge.solved, cat.challenge.solved]).toEqual([before.ann.playerId, true, true]);
  const verdict = acknowledged.get(name);
  expect(await ann.submit(before.ann.answer, roundId, verdict.id)).toEqual(verdict);

  await ben.solve();
  await tv.reach("results");
  const { placements } = tv.last("challenge-results");
  expect(placements.map(({ playerId }) => playerId)).toEqual([cat, ann, ben].map(({ playerId }) => playerId));
  expect(placements[1].points).toBe(verdict.points ?? 20);
  await tv.command("next", { roundId });
  await room.flush();
  expect(await ben.solve()).toMatchObject({ correct: true });
  await tv.command("end");
  expect(tv.last("game-over").stars).toBe(2);
});

test("a race goes on after SIGKILL, with an acknowledged word neither lost nor counted twice", async () => {
  const { before, ann, ben } = await comeBack("race");
  const verdict = acknowledged.get("race");
  const [first] = before.ann.all("player-challenge");
  expect(await ann.submit(answerTo(first, ODD_PACK), first.roundId, verdict.id, 1)).toEqual(verdict);
  expect(ann.challenge).toMatchObject({ wordNumber: 2, solvedCount: 1, distance: verdict.distance });
  expect(ben.challenge).toMatchObject({ wordNumber: 1, hint: before.ben.challenge.hint });
  expect(await ann.finishRace()).toMatchObject({ correct: true, distance: 1 });
});

test.each([
  ["lobby", "start"],
  ["a paused round", "resume"],
  ...STAGES.map((stage) => [stage, "resume"]),
  ["results", "next"],
  ["podium", "start"],
])("after a restart in %s every screen is as it was, and play goes on", async (name, command) => {
  const { before, ...back } = await comeBack(name);
  for (const who of ["ann", "ben", "cat"]) {
    const [was, is] = [screenOf(before[who]), screenOf(back[who])];
    // A TV without a token gets a new id.
    for (const screen of [was, is]) screen.room.tvs.length = 0;
    expect(was).toMatchObject(is);
  }
  expect(await back.tv.command(command, { roundId: before.tv.challenge?.roundId })).toBeUndefined();
  await back.ben.reach("round");
  const player = [back.ben, back.cat].find(({ challenge }) => !challenge.finished);
  if (name !== "reveal") expect(await player.solve()).toMatchObject({ correct: true });
});

test.each(PARTY_STAGES)(
  "after a restart in %s's %s stage, each phone is as it was, and play goes on",
  async (game, stage) => {
    const { room, before, tv, ...players } = await comeBack(`${game} ${stage}`);
    for (const [who, { challenge }] of Object.entries(players))
      expect(challenge).toEqual({ ...before[who].challenge, now: challenge.now });
    await tv.command("resume");
    await room.flush();
    expect(await takePart(Object.values(players).find(({ challenge }) => !challenge.finished))).toBeUndefined();
  },
);

test("a restart in the lead-in still brings the first round", async () => {
  const { tv, ben } = await comeBack("lead-in");
  await tv.command("resume");
  await ben.reach("round");
  expect(ben.challenge.questionNumber).toBe(1);
  expect(await ben.solve()).toMatchObject({ place: 1 });
});

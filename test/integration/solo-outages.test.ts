import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { newSecret } from "../../src/secrets.ts";
import { startServer, type TestServer } from "../support/server.ts";
import { NOTHING_STORED, soloPlayer } from "../support/solo.ts";

const DATE = "2027-01-13";
const OUTAGES = ["failing", "silent", "losing replies"] as const;
let server: TestServer;
beforeAll(async () => {
  server = await startServer({ now: `${DATE}T12:00:00Z` });
});
afterEach(() => setOutage(null));
afterAll(() => server.close());

const setOutage = (outage) => Promise.all(["LEAGUES", "LEADERBOARDS"].map((each) => server.setOutage(each, outage)));

/** Two players in a league, of whom the second is on the boards too. */
async function family(name: string) {
  const [ann, ben] = [soloPlayer(server), soloPlayer(server)];
  const { id } = await ann.ok("POST", "/leagues", { name: "The Smiths", memberName: "Ann" });
  await ben.ok("POST", `/leagues/${id}/members`, { memberName: "Ben" });
  await ben.register(name);
  const league = () => ann.get(`/leagues/${id}?date=${DATE}`);
  const onBoard = async () =>
    (await ann.get(`/leaderboards/ghotidle?date=${DATE}`)).entries.filter((entry) => entry.name === name);
  async function recover() {
    await setOutage(null);
    await expect.poll(() => ben.object.fireAlarm().then(ben.object.alarmAt)).toBeNull();
  }
  return { id, ben, league, onBoard, recover };
}

test.for(OUTAGES)("with boards and leagues %s, a win is acknowledged, and reaches each once", async (outage) => {
  const { id, ben, league, onBoard, recover } = await family(`Ben ${outage}`);
  await setOutage(outage);
  const [won, leagues] = await Promise.all([ben.winDaily(DATE, 2), ben.get("/leagues")]);
  expect([won.correct, leagues]).toEqual([true, { leagues: [{ id, name: "The Smiths" }] }]);
  expect(await ben.get("/user/stats")).toMatchObject({ ghotidle: { won: 1 }, leaderboard: [] });
  await recover();
  expect(await onBoard()).toMatchObject([{ guesses: 2 }]);
  expect((await league()).week.rows[0]).toMatchObject({ name: "Ben", points: 5, played: 1 });
});

test.for(OUTAGES)("a profile erased while they are %s leaves both when they are back", async (outage) => {
  const { ben, league, onBoard, recover } = await family(`Bo ${outage}`);
  await ben.winDaily(DATE);
  await setOutage(outage);
  await ben.ok("DELETE", "/user");
  expect(Object.keys((await ben.object.stored()).kv)).toEqual(["outbox"]);
  await recover();
  expect([await onBoard(), (await league()).members]).toMatchObject([[], [{ name: "Ann" }]]);
  expect(await ben.object.stored()).toEqual(NOTHING_STORED);
});

test.for(["failing", "losing replies"])("a league started while leagues are %s is made once", async (outage) => {
  const ann = soloPlayer(server);
  const start = ["POST", "/leagues", { name: "Once", memberName: "Ann", requestId: newSecret() }];
  await setOutage(outage);
  expect(await ann.refusalOf(...start)).toBe("500 server-error");
  await setOutage(null);
  const { id } = await ann.ok(...start);
  expect((await ann.get("/leagues")).leagues).toMatchObject([{ id, name: "Once", memberCount: 1 }]);
  expect((await soloPlayer(server).ok(...start)).id).not.toBe(id);
});

import { afterAll, beforeAll, beforeEach, expect, test } from "vitest";
import { newSecret } from "../../src/secrets.ts";
import { startServer, type TestServer } from "../support/server.ts";
import { soloPlayer } from "../support/solo.ts";

const DATE = "2027-01-13";
let server: TestServer;
beforeAll(async () => {
  server = await startServer();
});
beforeEach(() => goTo(DATE));
afterAll(() => server.close());

const goTo = (date: string) => server.clock.set(`${date}T12:00:00Z`);

async function leagueOf(...names: string[]) {
  const players = names.map(() => soloPlayer(server));
  const { id } = await players[0].ok("POST", "/leagues", { name: "The Smiths", memberName: names[0] });
  const path = `/leagues/${id}`;
  const join = (player, memberName) => player.ok("POST", `${path}/members`, { memberName });
  for (const [index, name] of names.entries()) await join(players[index], name);
  return { path, players, join, view: (player, date = DATE) => player.get(`${path}?date=${date}`) };
}

async function usualProfile() {
  const player = soloPlayer(server);
  await player.winDaily("2027-01-14", 3);
  return player;
}

const move = (from, to) => from.send("POST", "/leagues/move", { toToken: to.token });

test("a founder's place moves to another profile with its results, and moving twice is harmless", async () => {
  const { path, players, view } = await leagueOf("Ann", "Ben");
  const [phone, usual] = [players[0], await usualProfile()];
  await phone.winDaily(DATE, 2);
  expect(await phone.get("/user/profile")).toMatchObject({ leagues: 1, offerRecovery: true });
  for (const _ of [1, 2]) expect((await move(phone, usual)).status).toBe(204);
  // Playing the day again, with its answer known, does not better the result.
  await usual.winDaily(DATE);
  const { you, founder, members, week } = await view(usual);
  expect([you, founder, members.length, week.rows[0]]).toMatchObject(["m1", "m1", 2, { name: "Ann", points: 9 }]);
  expect([await phone.get("/leagues"), await phone.refusalOf("GET", path)]).toEqual([
    { leagues: [] },
    "403 not-member",
  ]);
});

test("two places of one person become one, which is as old as the older", async () => {
  const { players, view } = await leagueOf("New phone", "Ben", "Ann");
  await move(players[0], players[2]);
  expect(await view(players[1])).toMatchObject({ founder: "m3", members: [{ name: "Ann" }, { name: "Ben" }] });
});

test("a place stays where it is if the other profile was removed, or does not exist", async () => {
  const { path, players, view } = await leagueOf("Ann", "Ben", "Cy");
  await players[0].ok("DELETE", `${path}/members/m3`);
  expect((await move(players[1], players[2])).body.error).toMatchObject({ code: "removed", message: /The Smiths/ });
  expect((await move(players[1], { token: newSecret() })).body.error.code).toBe("erased");
  expect((await move(players[1], players[1])).status).toBe(204);
  expect((await view(players[1])).you).toBe("m2");
});

test("a founder who is gone for over 30 days is succeeded by one who is not, until they return", async () => {
  const { path, players, view } = await leagueOf("Ann", "Ben", "Cy");
  const [ann, , cy] = players;
  await goTo("2027-02-11");
  expect(await view(cy)).toMatchObject({ founder: "m1", nextFounder: "m2" });
  expect(await cy.refusalOf("DELETE", `${path}/members/m2`)).toBe("403 not-founder");
  await goTo("2027-02-13");
  expect((await view(cy)).founder).toBe("m3");
  await cy.ok("DELETE", `${path}/members/m2`);
  expect((await view(ann)).founder).toBe("m1");
});

test("an earlier week keeps its winner after the guesses have gone, and a newcomer can't take it", async () => {
  const { players, view, join } = await leagueOf("Ann", "Ben");
  const [ann, ben] = players;
  const late = soloPlayer(server);
  await Promise.all([ann.winDaily(DATE, 4), ben.winDaily(DATE, 2), late.winDaily(DATE)]);
  await goTo("2027-02-03");
  await join(late, "Late");
  await goTo("2027-06-02");
  for (const player of players) await player.winDaily("2027-06-02");
  const { week, month, firstDate, entries } = await view(ann);
  const standings = [
    { name: "Ben", rank: 1, points: 5 },
    { name: "Ann", rank: 2, points: 3 },
  ];
  expect([week.rows, month.rows, firstDate]).toMatchObject([standings, standings, DATE]);
  expect(entries.map(({ name }) => name)).toEqual(["Late"]);
});

test("an invitation names its league, and nobody in it", async () => {
  const { path } = await leagueOf("Ann");
  const { error } = (await soloPlayer(server).send("GET", path)).body;
  expect(error).toEqual({ code: "not-member", message: expect.any(String), name: "The Smiths" });
});

test("erasing a profile whose rows can't be read still takes it out of its leagues", async () => {
  const { players, view } = await leagueOf("Ann", "Ben");
  const { kv } = await players[1].object.stored();
  await players[1].object.seed({ kv: { ...kv, leagues: { ...kv.leagues, version: 99 } } });
  await players[1].ok("DELETE", "/user");
  expect((await view(players[0])).members).toMatchObject([{ name: "Ann" }]);
});

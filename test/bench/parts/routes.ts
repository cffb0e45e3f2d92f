// Each route's CPU time in a cold Worker, outside its objects, against the free plan's 10 ms. Objects have 30 s.
import { randomUUID } from "node:crypto";
import { shippedPuzzle } from "../../../src/games/ghotidle/bank.ts";
import { create, entries, kitOf, surprise } from "../../../src/games/spell-it-wrong/creations.ts";
import { LIMITS } from "../../../src/protocol/limits.ts";
import { familiarAnagrams } from "../../../src/words/anagrams.ts";
import { ADMIN_KEY, type Call, record, timeCold } from "../support/cold-isolates.ts";
import { csvOf, familiarWords, inCyrillic, packOf } from "../support/lists.ts";
import { atMost, median, report } from "../support/report.ts";

const LIMIT_MS = 10;
const RUNS = 3;

/** Calls as the holder of a token. Each is named for its route, with any note after it. */
function caller(call: Call, token?: string) {
  return (route: string, values: Record<string, unknown> = {}, body?: unknown, note = "") => {
    const [method, pattern] = route.split(" ");
    const path = pattern.replace(/:(\w+)/g, (_, name) => String(values[name]));
    return call(`${route}${note && `, ${note}`}`, method, `/api${path}`, { token, body });
  };
}

async function playGhotidle(call: Call, token: string): Promise<void> {
  const as = caller(call, token);
  const { id: wordId, date } = await as("GET /word/daily");
  const { id } = await as("GET /word/random");
  await as("GET /word/:id", { id });
  await as("POST /user/register", {}, { name: "Zoë" });
  await caller(call)("POST /validate", {}, { wordId, guess: shippedPuzzle(wordId).answer }, "a win with no token");
  for (const guess of ["celebration", "lighthouses", "marshmallow"])
    await call(null, "POST", "/api/validate", { token, body: { wordId, date, guess } });
  await as("POST /hint", {}, { wordId, date });
  await as("POST /validate", {}, { wordId, date, guess: shippedPuzzle(wordId).answer }, "a win");
  for (const route of ["", "/daily/:date", "/practice/:id"]) await as(`GET /user/games${route}`, { id, date });
  await as("DELETE /user/games/practice/:id", { id });
  const { puzzle } = await as("POST /nag-a-ram/next", {}, {});
  await as("POST /nag-a-ram/answer", {}, { puzzleId: puzzle.id, answer: familiarAnagrams(puzzle.base)[0] });
  for (const path of [
    "nag-a-ram/run",
    "user/profile",
    "user/stats",
    "user/origin",
    "leaderboards/ghotidle",
    "leaderboards/nag-a-ram",
  ])
    await as(`GET /${path}`);
  await as("POST /user/recovery-offered");

  const kit = kitOf(entries()[0]);
  const creation = create(
    kit,
    surprise(kit, () => 0.5),
  );
  await as("GET /creations/:id", creation);
  await as("POST /creations/:id/guess", creation, { guess: "melon" });
}

async function keepWords(call: Call, token: string): Promise<void> {
  const as = caller(call, token);
  const [word, ...others] = familiarWords(LIMITS.savedWords);
  await as("POST /vocabulary", {}, { word, hint: "A hint" });
  await as("PUT /vocabulary/:word/meaning", { word }, { meaning: "My own meaning" });
  await as("POST /vocabulary/:word/review", { word }, { rating: "good" });
  await as("POST /vocabulary/:word/undo-review", { word }, { reviews: 1 });
  const save = (each: string) => call(null, "POST", "/api/vocabulary", { token, body: { word: each } });
  for (let saved = 0; saved < others.length; saved += 20) await Promise.all(others.slice(saved, saved + 20).map(save));
  await as("GET /vocabulary?after=", {}, undefined, "a page of 500");
  await as("GET /user/export", {}, undefined, "with 5,000 words");
  await as("DELETE /vocabulary/:word", { word });
}

async function runLeague(call: Call, token: string): Promise<void> {
  const as = caller(call, token);
  const league = await as("POST /leagues", {}, { name: "The Smiths", memberName: "Zoë" });
  const join = (named: string | null, memberName: string, member = randomUUID()) =>
    call(named, "POST", `/api/leagues/${league.id}/members`, { token: member, body: { memberName } }).then(
      () => member,
    );
  for (let count = 2; count < LIMITS.leagueMembers; count++) await join(null, `Elf ${count}`);
  const last = await join("POST /leagues/:id/members", "Ben");
  await as("GET /leagues/:id", league, undefined, "50 members");
  await as("GET /leagues");
  await caller(call, last)("POST /leagues/move", {}, { toToken: token });
  await caller(call, last)("DELETE /leagues/:id/members/me", league);
  await as("DELETE /leagues/:id/members/:memberId", { ...league, memberId: "m2" });
  await as("DELETE /leagues/:id/removed", league);
  await as("DELETE /leagues/:id", league);
}

async function teach(call: Call, token: string): Promise<void> {
  const { code, hostKey } = await caller(call)("POST /rooms");
  const as = caller(call, hostKey);
  await as("GET /rooms/:code", { code });
  await caller(call, token)("POST /rooms/:code/league", { code }, { roomToken: hostKey, memberName: "Zoë" });
  await as("GET /rooms/:code/league", { code });
  await as(
    "POST /rooms/:code/lists",
    { code },
    { name: "Russian", language: "ru", words: csvOf(inCyrillic(packOf())) },
    "500 Cyrillic words",
  );
  await as("POST /rooms/:code/lists", { code }, { name: "Long", words: packOf() }, "500 words");
  const { id } = await as("POST /rooms/:code/lists", { code }, { name: "Week 1", words: packOf(30) }, "30 words");
  await as("PATCH /rooms/:code/lists/:id", { code, id }, { name: "Week 2" });
  for (const route of ["lists", "lists/:id"]) await as(`GET /rooms/:code/${route}`, { code, id });

  const { id: reportId, homeworkUrl } = await as("PUT /rooms/:code/lists/:id/homework", { code, id });
  const link = new URL(homeworkUrl).hash.slice(1);
  const begin = (name: string) => ({ type: "begin", pupil: { name, token: randomUUID() } });
  await caller(call, link)("POST /rooms/:code/homework", { code }, begin("Zoë"));
  for (let count = 1; count < 30; count++)
    await call(null, "POST", `/api/rooms/${code}/homework`, { token: link, body: begin(`Pupil ${count}`) });
  await as("GET /rooms/:code/reports", { code });
  const { pupils } = await as("GET /rooms/:code/reports/:reportId", { code, reportId }, undefined, "30 pupils");
  const pupil = (index: number) => ({ code, reportId, pupilId: pupils[index].id ?? pupils[index].pupilId });
  await as("POST /rooms/:code/reports/:reportId/pupils/:pupilId/free", pupil(0));
  await as("DELETE /rooms/:code/reports/:reportId/pupils/:pupilId", pupil(1));
  await as("DELETE /rooms/:code/pupils/:pupilId", pupil(2));
  await as("POST /rooms/:code/reports/:id/erase-pupils", { code, id: reportId }, { pupilIds: [pupil(3).pupilId] });
  await as("GET /rooms/:code/lists/:id/worksheet", { code, id });

  await as("PUT /rooms/:code/class", { code }, { name: "Oak" });
  const names = Array.from({ length: 300 }, (_, at) => `Pupil ${at + 1}`);
  const [listed] = (await as("POST /rooms/:code/pupils", { code }, { names }, "300 names")).pupils;
  await caller(call)("POST /rooms/:code/card", { code }, { card: listed.card });
  for (const route of ["pupils", "pupils/:id", "term"]) await as(`GET /rooms/:code/${route}`, { code, id: listed.id });
  await as("PATCH /rooms/:code/pupils/:id", { code, id: listed.id }, { name: "Sam" });
  await as("POST /rooms/:code/pupils/:id/card", { code, id: listed.id });
  await as("POST /rooms/:code/key", { code }, { hostKey });
  for (const route of ["/lists/:id/homework", "/reports/:reportId", "/pupils", "/lists/:id", ""])
    await as(`DELETE /rooms/:code${route}`, { code, id, reportId });
}

async function administer(call: Call): Promise<void> {
  const as = caller(call, ADMIN_KEY);
  const patterns = "gh F enough,o IH women,ti SH nation,e AX open,ss Z scissors".split(",").map((each) => {
    const [letters, sound, example] = each.split(" ");
    return { letters, sound, example };
  });
  const draft = { answer: "fishes", grade: "hard", date: null, patterns };
  await as("POST /admin/drafts/sounds", {}, { answer: draft.answer });
  await as("POST /admin/drafts/review", {}, draft);
  await as("POST /admin/drafts/guess", {}, { ...draft, guess: "nation" });
  const puzzle = await as("POST /admin/puzzles", {}, draft);
  await as("PUT /admin/puzzles/:id", puzzle, draft);
  await as("PUT /admin/puzzles/:id/date", puzzle, { date: "2099-01-01" });
  const fields = { letters: "rrh", sound: "R", example: "myrrh" };
  const pattern = await as("POST /admin/patterns", {}, fields);
  await as("PUT /admin/patterns/:id", pattern, fields);
  for (const path of ["puzzles", "puzzles/:id", "patterns", "calendar"]) await as(`GET /admin/${path}`, puzzle);
  await as("DELETE /admin/patterns/:id", pattern);
  await as("DELETE /admin/puzzles/:id", puzzle);
  await as("POST /admin/name-removals", {}, { game: "nag-a-ram", name: "Zoë" });
  await as("DELETE /admin/catalog");
}

export async function measure(): Promise<void> {
  const { calls, routes } = await record(async (call) => {
    const token = randomUUID();
    for (const script of [playGhotidle, keepWords, runLeague, teach, administer]) await script(call, token);
    for (const route of ["DELETE /user/name", "DELETE /user"]) await caller(call, token)(route);
  });
  const runs: number[][] = [];
  for (let run = 0; run < RUNS; run++) runs.push(await timeCold(calls));
  report("CPU time of a cold Worker's first request, without its objects", `median of ${RUNS}`);
  for (const [index, { name }] of calls.entries())
    atMost(name, median(runs.map((times) => times[index])), LIMIT_MS, " ms");

  const shapeOf = (route: string) => route.replace(/[?,].*/, "").replace(/:[^/]+/g, ":");
  const timed = new Set(calls.map(({ name }) => shapeOf(name)));
  const all = routes
    .filter(({ method }) => method !== "ALL")
    .map(({ method, path }) => `${method} ${path.slice("/api".length).replace(/\{.*\}/, "")}`);
  report("Routes that were not timed", all.filter((route) => !timed.has(shapeOf(route))).join(", ") || "none");
}

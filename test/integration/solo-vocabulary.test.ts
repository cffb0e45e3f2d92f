import { afterAll, beforeAll, expect, test } from "vitest";
import { definitionOf } from "../../src/words/definitions.ts";
import { startServer, type TestServer } from "../support/server.ts";
import { NOTHING_STORED, soloPlayer } from "../support/solo.ts";

let server: TestServer;
beforeAll(async () => {
  server = await startServer({ now: "2027-01-10T12:00:00Z" });
});
afterAll(() => server.close());

const DAY_MS = 86_400_000;
const save = async (player, word, hint) => (await player.ok("POST", "/vocabulary", { word, hint })).words;
const remove = async (player, word) => (await player.ok("DELETE", `/vocabulary/${encodeURIComponent(word)}`)).words;
const review = (player, word, body) => player.ok("POST", `/vocabulary/${encodeURIComponent(word)}/review`, body);

test("a word is saved once, with the dictionary's definition", async () => {
  const player = soloPlayer(server);
  await save(player, "Triangle", "Three sides");
  await save(player, "twiner");
  await save(player, " TRIANGLE ");
  expect((await player.get("/vocabulary")).words.reverse()).toMatchObject([
    { word: "twiner", definition: null },
    { word: "triangle", definition: definitionOf("triangle").toString() },
  ]);
});

test.each(["Santa Claus", "crème brûlée", "jack-o’-lantern", "ёлка", "क्रिसमस", "می‌خواهم", "雪だるま", "constructor"])(
  "the pack word %s can be saved with its hint, reviewed and removed",
  async (word) => {
    const player = soloPlayer(server);
    const hint = "<b>From</b> our pack";
    expect(await save(player, word, hint)).toMatchObject([{ word, definition: hint }]);
    expect((await review(player, word.normalize("NFD"), { rating: "good" })).word.reviews).toBe(1);
    expect(await remove(player, word.toUpperCase())).toEqual([]);
  },
);

test("a word of another language is judged by that language, and takes no English meaning", async () => {
  const player = soloPlayer(server);
  for (const [word, hint, language] of [
    ["negro", "black", "es"],
    ["pan", "bread", "es"],
    ["Gift", "poison", "de"],
  ]) {
    const { words } = await player.ok("POST", "/vocabulary", { word, hint, language });
    expect(words).toContainEqual(expect.objectContaining({ word, definition: hint, language }));
  }
  for (const word of ["mierda", "shit"])
    expect(await player.refusalOf("POST", "/vocabulary", { word, language: "es" })).toBe("422 rude-word");
});

test("rude words and non-words are refused, and store nothing", async () => {
  const player = soloPlayer(server);
  const refusalOf = (word, hint) => player.refusalOf("POST", "/vocabulary", { word, hint });
  for (const word of ["shit", "SHÍT", "holy shit", "s-h-i-t"]) expect(await refusalOf(word)).toBe("422 rude-word");
  for (const word of ["", " - ", "=1+1", "<b>", "a".repeat(101)]) expect(await refusalOf(word)).toBe("422 bad-word");
  expect(await refusalOf("star", "x".repeat(121))).toBe("400 bad-request");
  expect(await player.refusalOf("POST", "/vocabulary/star/review", { rating: "good" })).toBe("404 not-saved");
  expect(await remove(player, "star")).toEqual([]);
  expect(await player.object.stored()).toEqual(NOTHING_STORED);
  expect(await save(player, "class", "👨‍👩‍👧".repeat(120))).toHaveLength(1);
});

test("a remembered word returns ever later, and a forgotten one within minutes", async () => {
  const player = soloPlayer(server);
  const [saved] = await save(player, "star");
  expect(saved.dueAt).toBe(saved.savedAt);
  const gaps = [];
  for (const rating of ["good", "good", "good", "again"]) {
    const { word, now } = await review(player, "star", { rating });
    gaps.push(word.dueAt - now);
    await server.clock.set(word.dueAt);
  }
  expect(gaps[0]).toBeGreaterThan(DAY_MS);
  expect(gaps[1]).toBeGreaterThan(gaps[0]);
  expect(gaps[2]).toBeGreaterThan(gaps[1]);
  expect(gaps[3]).toBe(60_000);
});

test("a review sent twice counts once", async () => {
  const player = soloPlayer(server);
  await save(player, "star");
  const replies = await Promise.all([1, 2].map(() => review(player, "star", { rating: "easy", reviews: 0 })));
  expect(replies[0].word.reviews).toBe(1);
  expect(replies[1].word).toEqual(replies[0].word);
});

test("undoing a removal brings the word back with its hint and schedule", async () => {
  const player = soloPlayer(server);
  await save(player, "Boxing Day", "The day after");
  const { word } = await review(player, "Boxing Day", { rating: "easy" });
  await remove(player, "Boxing Day");
  await remove(player, "Boxing Day");
  await server.clock.shift(DAY_MS);
  expect(await save(player, "boxing day")).toEqual([word]);
  expect((await player.get("/user/profile")).savedWords).toBe(1);
});

test("a list holds 5,000 words, gives each once in pages, and takes another once one is removed", async () => {
  const player = soloPlayer(server);
  await save(player, "star");
  const { kv } = await player.object.stored();
  const star = kv["word:star"];
  for (let count = 1; count < 4999; count++) {
    const word = `x${String(count).replace(/\d/g, (digit) => "bcdfghjklm"[digit])}`;
    kv[`word:${word}`] = { ...star, value: { ...star.value, word } };
  }
  kv.vocabulary.value.count = 4999;
  await player.object.seed({ kv });

  expect(await save(player, "moon")).toMatchObject([{ word: "moon" }]);
  const pages = [await player.get("/vocabulary")];
  while (pages.at(-1).next) pages.push(await player.get(`/vocabulary?after=${pages.at(-1).next}`));
  const spellings = ({ words }) => words.map(({ word }) => word);
  expect(pages.map(({ words }) => words.length)).toEqual([...Array(10).fill(500), 0]);
  expect(new Set(pages.flatMap(spellings)).size).toBe(5000);
  const { status, body } = await player.send("POST", "/vocabulary", { word: "sun" });
  expect([status, body.error.code]).toEqual([409, "too-many-words"]);
  expect(body.error.message).toContain("5,000");
  expect(await save(player, "moon")).toMatchObject([{ word: "moon" }]);
  expect((await player.ok("DELETE", "/vocabulary/star")).words).toEqual([]);
  expect((await player.ok("POST", "/vocabulary", { word: "sun" })).words).toMatchObject([{ word: "sun" }]);
});

test("the latest review can be undone, once", async () => {
  const player = soloPlayer(server);
  await save(player, "melon");
  const { word: once } = await review(player, "melon", { rating: "hard" });
  await review(player, "melon", { rating: "easy" });
  for (const reviews of [2, 2, 1]) {
    expect((await player.ok("POST", "/vocabulary/melon/undo-review", { reviews })).word).toEqual(once);
  }
});

test("a player's own meaning comes before the dictionary's, until it is cleared", async () => {
  const player = soloPlayer(server);
  const write = async (meaning) => (await player.ok("PUT", "/vocabulary/melon/meaning", { meaning })).word.definition;
  expect(await player.refusalOf("PUT", "/vocabulary/melon/meaning", { meaning: "x" })).toBe("404 not-saved");
  await save(player, "melon");
  expect(await write(" Gran’s  favourite ")).toBe("Gran’s favourite");
  expect(await player.refusalOf("PUT", "/vocabulary/melon/meaning", { meaning: "x".repeat(121) })).toBe(
    "400 bad-request",
  );
  await remove(player, "melon");
  expect(await save(player, "melon")).toMatchObject([{ definition: "Gran’s favourite" }]);
  expect(await write("")).toBe(definitionOf("melon"));
});

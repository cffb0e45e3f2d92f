import { expect, test } from "vitest";
import { parsePuzzle, roomBank } from "../../../src/games/ghotidle/bank.ts";
import { LEVELS } from "../../../src/protocol/levels.ts";
import { WRONG_GUESSES } from "./answers.ts";
import { Party } from "./party.ts";
import { SECOND } from "./world.ts";

function partyOf(gameType, levels = ["middle", "middle", "middle"], totalQuestions = 5) {
  return new Party({ levels, settings: { gameType, totalQuestions } });
}

function nightOf(levels, nightGames = ["nag-a-ram", "ghotidle"]) {
  return new Party({ levels, settings: { gameType: "game-night", nightGames } });
}

/** The first round, dealt again as the test needs it. */
function roundWith(gameType, puzzle, levels?) {
  const party = partyOf(gameType, levels).start();
  const { game } = party.room;
  const assignments = game.rounds[0].assignments.map((assignment) => ({ ...assignment, puzzle }));
  party.save({ ...party.room, game: { ...game, rounds: [{ ...game.rounds[0], assignments }] } });
  party.catchUp();
  return party;
}

const anagramsOf = (base) => roundWith("nag-a-ram", base);
const RAIN = parsePuzzle("0\train\twr-eigh-n\teasy\tWater that falls from clouds\t🌧️");

test("in Nag a Ram each level has its own length, all get the longest's time, and no base gives another away", () => {
  const party = partyOf("nag-a-ram", LEVELS, 20);
  for (let games = 0; games < 10; games++) {
    const letterSets = new Set();
    for (party.start(); party.phase === "round"; party.moveOn()) {
      const bases = party.tv.challenge.words.map(({ base }) => base);
      expect(bases.join()).toMatch(/^\w{3,4},\w{4,6},\w{6,8}$/);
      expect(party.tv.challenge.durationMs).toBe((15 + 5 * bases[2].length) * SECOND);
      for (const base of bases) letterSets.add([...base].sort().join(""));
    }
    expect(letterSets.size).toBe(60);
  }
});

test("any anagram scores but the base itself, and no wrong answer puts a player out", () => {
  const [ann, bob] = anagramsOf("decimal").phones;
  const reasons = ["decimal", "medic", ...Array(6).fill("lamiced")].map((answer) => ann.answer(answer).reason);
  expect(reasons).toEqual(["same-word", "wrong-letters", ...Array(6).fill("wrong")]);
  expect([ann.answer("medical").points, bob.answer("Claimed").points]).toEqual([30, 20]);
});

test("a palindrome doubles the points of its place", () => {
  const verdicts = anagramsOf("add").phones.map((phone) => phone.answer("dad"));
  expect(verdicts).toMatchObject([60, 40, 20].map((points) => ({ points, palindrome: true })));
});

test("in Ghotidle fewer guesses place higher, then earlier arrival, and places come only at the reveal", () => {
  const party = roundWith("ghotidle", RAIN);
  const [ann, bob, cy] = party.phones;
  expect(ann.challenge).toMatchObject({ phonetic: "WREIGHN", length: 4, durationMs: 120 * SECOND });
  ann.answer("train");
  const verdict = ann.answer("rain");
  expect([verdict.correct, verdict.place, verdict.points, ann.challenge.place]).toEqual([
    true,
    undefined,
    undefined,
    undefined,
  ]);
  cy.answer("rain");
  bob.answer("rain");
  expect(ann.results.placements.map(({ playerId, points }) => [playerId, points])).toEqual([
    [cy.id, 30],
    [bob.id, 20],
    [ann.id, 10],
  ]);
  expect(ann.results.answers[0].solution.word).toBe("rain");
});

test("a non-word, a repeat and a homophone cost no guess", () => {
  const [ann] = roundWith("ghotidle", RAIN).phones;
  const first = ann.answer("train");
  expect(ann.answer("Train")).toMatchObject({ repeat: true, letters: first.letters, sounds: first.sounds });
  expect([ann.answer("zzzz").reason, ann.answer("reign").reason]).toEqual(["not-a-word", "homophone"]);
  expect(ann.challenge.rows.map(({ guess }) => guess)).toEqual(["train"]);
});

test("six guesses finish a player, and the sixth sent again still gets its result", () => {
  const party = roundWith("ghotidle", RAIN, ["teen", "teen"]);
  const [ann, bob] = party.phones;
  const { letters } = WRONG_GUESSES.slice(0, 6)
    .map((guess) => ann.answer(guess))
    .at(-1);
  expect(ann.answer("rain")).toMatchObject({ correct: false, reason: "finished" });
  expect(ann.answer(WRONG_GUESSES[5])).toMatchObject({ repeat: true, letters });
  bob.answer("rain");
  expect(ann.results).toMatchObject({ teamStar: true, goldStar: false });
  expect(ann.answer(WRONG_GUESSES[5])).toMatchObject({ repeat: true, letters });
});

test("the TV shows everyone's colours, but no letters and no lit pieces", () => {
  const { tv, phones } = roundWith("ghotidle", RAIN);
  phones[0].answer("ruin");
  const rows = [["green", "gray", "green", "green"]];
  expect(tv.seen("progress").players).toEqual([{ playerId: phones[0].id, solved: false, rows }]);
});

test("only young players get a clue and the first letter", () => {
  const { tv, phones } = roundWith("ghotidle", RAIN, ["young", "teen"]);
  expect(phones[0].challenge).toMatchObject({ hint: RAIN.clue, picture: RAIN.picture, firstLetter: "R" });
  expect(JSON.stringify([phones[1].challenge, tv.challenge])).not.toMatch(/clouds|picture|firstLetter/);
});

test("each level has a puzzle of its own, and a year of weekly games repeats none", () => {
  const party = partyOf("ghotidle", LEVELS, 20);
  const rounds = [];
  while (rounds.length < 5 * 52) rounds.push(...party.skipThroughGame().map(({ answers }) => answers));
  for (const level of LEVELS) {
    const spellings = rounds.map((answers) => answers.find(({ difficulty }) => difficulty === level).phonetic);
    const own = new Set(roomBank(level).map(({ phonetic }) => phonetic));
    expect(new Set(spellings).intersection(own).size).toBe(5 * 52);
  }
});

test("a night explains each game before its first round", () => {
  const party = nightOf(["teen"]);
  const screens = [];
  for (party.tv.do("start"); party.phase !== "podium"; party.ringAlarm()) {
    const { leadIn } = party.tv.room;
    const screen = leadIn
      ? `about ${leadIn.gameType}`
      : `${party.tv.challenge.questionNumber} ${party.tv.challenge.gameType}`;
    if (!screens.includes(screen)) screens.push(screen);
  }
  expect(screens.join(", ")).toBe(
    "about nag-a-ram, 1 nag-a-ram, 2 nag-a-ram, about ghotidle, 3 ghotidle, about sleigh-race, 4 sleigh-race",
  );
});

test("a child on the TV plays the tile games, and Ghotidle does not wait for them", () => {
  const party = nightOf(["teen"]);
  const child = party.addPhone("Tim", "young", { onTv: true });
  party.start();
  for (const _ of ["first", "second"]) {
    expect(party.solve(child).place).toBe(1);
    party.moveOn();
  }
  expect(child.answer("rain", party.tv.challenge.roundId).reason).toBe("not-playing");
  party.solve(party.phones[0]);
  expect(party.tv.results).toMatchObject({ gameType: "ghotidle", goldStar: true });
});

test("a child on the TV who is not reading yet has a picture's word in Ghotidle, with a spelling list left on too", () => {
  const party = new Party({ levels: ["teen"], settings: { gameType: "ghotidle", spellingList: true } });
  const tim = party.addPhone("Tim", "young", { onTv: true, aids: ["notReading"] });
  party.start();
  expect(tim.answer(tim.challenge.guide.join("")).correct).toBe(true);
});

test("with only a child on the TV, Ghotidle is left out, even if a phone was there at the start", () => {
  const party = nightOf(["teen"]);
  party.addPhone("Tim", "young", { onTv: true });
  party.start().phones[0].do("leave");
  const games = [];
  for (; party.phase === "round"; party.moveOn()) games.push(party.tv.challenge.gameType);
  expect(games).toEqual(["nag-a-ram", "nag-a-ram", "sleigh-race"]);
  party.tv.do("configure", { settings: { gameType: "ghotidle" } });
  expect(party.tv.do("start").code).toBe("no-players");
});

test("leaving and coming back under the same name brings no fresh guesses", () => {
  const party = roundWith("ghotidle", RAIN);
  const [ann] = party.phones;
  for (const guess of WRONG_GUESSES.slice(0, 6)) ann.answer(guess);
  ann.do("leave");
  const again = party.addPhone("ANN", "young");
  expect([again.id, again.challenge.rows.length, again.answer("rain").reason]).toEqual([ann.id, 6, "finished"]);
});

test("a late Hard joiner in Nag a Ram gets the time that their word needs, unless a host has set the clock", () => {
  const lateClock = (roundSeconds) => {
    const party = new Party({ levels: ["young"], settings: { gameType: "nag-a-ram", roundSeconds } }).start();
    return party.addPhone("Late", "teen").challenge;
  };
  const { durationMs, base } = lateClock("auto");
  expect([durationMs, lateClock(20).durationMs]).toEqual([(15 + 5 * base.length) * SECOND, 20 * SECOND]);
});

test("a solver's rarer word is in their own reveal, and in nobody else's", () => {
  const party = anagramsOf("adores");
  const [ann, bob] = party.phones;
  ann.answer("oreads");
  party.skip();
  expect(ann.results.ownAnswer).toBe("oreads");
  expect(JSON.stringify([bob.results, party.tv.results])).not.toContain("oreads");
});

import { expect, test } from "vitest";
import { cardsOf } from "../../../src/games/say-it/cards.ts";
import { LEVELS } from "../../../src/protocol/levels.ts";
import { SAY_IT_STYLES } from "../../../src/protocol/say-it.ts";
import { hasRudeWord } from "../../../src/words/safety.ts";
import { Party } from "./party.ts";
import { SECOND } from "./world.ts";

const partyOf = (levels, settings = {}, options = {}) =>
  new Party({ levels, settings: { gameType: "say-it", resultsSeconds: null, ...settings }, ...options });
const speakerOf = ({ phones, tv }) => phones.find(({ id }) => id === tv.challenge.speakerId);

function gotIt(party, playerId = party.tv.challenge.guesserIds[0]) {
  const speaker = speakerOf(party);
  return speaker.inRound("got-it", { wordNumber: speaker.challenge.wordNumber, playerId });
}

/** Plays a round in which each speaker gets so many words across, and gives the speakers. */
function playRound(party, wordsEach) {
  const speakers = [];
  while (party.phase === "round") {
    speakers.push(speakerOf(party));
    speakers.at(-1).inRound("begin-turn");
    for (let word = 0; word < wordsEach; word++) gotIt(party);
    party.wait(40 * SECOND);
  }
  return speakers;
}

test("each level has 200 decent cards, with its number of words to avoid, and plenty in every style", () => {
  const words = LEVELS.flatMap((level) => cardsOf(level)).map(({ word }) => word.toLowerCase());
  expect([words.length, new Set(words).size]).toEqual([600, 600]);
  for (const [index, level] of LEVELS.entries()) {
    const cards = cardsOf(level);
    expect(cards.filter(({ avoid }) => avoid.length !== [0, 1, 3][index])).toEqual([]);
    expect(cards.filter(({ word, avoid }) => hasRudeWord([word, ...avoid].join(" ")))).toEqual([]);
    expect(cards.filter(({ word, avoid }) => /christmas|santa/i.test(`${word} ${avoid}`))).toEqual([]);
    for (const style of SAY_IT_STYLES)
      expect(cards.filter(({ styles }) => styles.includes(style)).length).toBeGreaterThan(50);
  }
  expect(new Set(cardsOf("young").flatMap(({ picture }) => picture ?? [])).size).toBe(200);
});

test("only the speaker is sent the word, and only after Go; a word that is got scores 5 for two players", () => {
  const party = partyOf(["teen", "teen", "teen"]).start();
  const speaker = speakerOf(party);
  expect(speaker.challenge).toMatchObject({ stage: "ready", speakerId: speaker.id });
  expect([speaker.challenge.word, gotIt(party).code]).toEqual([undefined, "not-now"]);
  for (const _ of [1, 2]) expect(speaker.inRound("begin-turn")).toBeUndefined();
  const { word, avoid, durationMs } = speaker.challenge;
  expect([avoid.length, durationMs]).toEqual([3, 40 * SECOND]);
  const others = party.phones.filter((phone) => phone !== speaker);
  for (const { challenge } of [party.tv, ...others]) expect(JSON.stringify(challenge)).not.toContain(`"${word}"`);

  for (const _ of [1, 2]) expect(speaker.inRound("got-it", { wordNumber: 1, playerId: others[0].id })).toBeUndefined();
  for (const _ of [1, 2]) expect(speaker.inRound("skip-word", { wordNumber: 2 })).toBeUndefined();
  expect(speaker.challenge.wordNumber).toBe(3);
  expect(party.tv.challenge).toMatchObject({ total: 1, got: [{ word, guesserId: others[0].id }] });
  party.skip();
  expect(party.tv.results.points).toEqual({ [speaker.id]: 5, [others[0].id]: 5, [others[1].id]: 0 });
});

test("a command from the wrong player, for the wrong word or face, or in a pause, is refused and changes nothing", () => {
  const party = partyOf(["teen", "teen"]).start();
  const speaker = speakerOf(party);
  const other = party.phones.find((phone) => phone !== speaker);
  expect(other.inRound("begin-turn").code).toBe("not-your-turn");
  speaker.inRound("begin-turn");
  const { room } = party;
  const refusals = [
    other.inRound("got-it", { wordNumber: 1, playerId: other.id }),
    speaker.inRound("got-it", { wordNumber: 2, playerId: other.id }),
    gotIt(party, speaker.id),
    speaker.inRound("undo-word", { wordNumber: 1 }),
    party.tv.inRound("skip-word", { wordNumber: 1 }),
  ];
  expect(refusals.map(({ code }) => code)).toEqual([
    "not-your-turn",
    "stale-word",
    "no-such-player",
    "stale-word",
    "not-a-player",
  ]);
  expect([speaker.answer("cat").reason, party.room]).toEqual(["not-now", room]);
  party.tv.do("pause");
  expect(gotIt(party).code).toBe("paused");
});

test("a slip can be undone, once for each press", () => {
  const party = partyOf(["teen", "teen"]).start();
  const speaker = speakerOf(party);
  speaker.inRound("begin-turn");
  gotIt(party);
  const { word } = speaker.challenge;
  gotIt(party);
  for (const _ of [1, 2]) speaker.inRound("undo-word", { wordNumber: 3 });
  expect([speaker.challenge.word, party.tv.challenge.total]).toEqual([word, 1]);
});

test("a star needs every speaker to get a word across, and a gold one a record, which the room remembers", () => {
  const party = partyOf(["young", "teen"], { totalQuestions: 4 }).start();
  const stars = [2, 2, 3, 0].map((wordsEach) => {
    playRound(party, wordsEach);
    const { teamStar, goldStar, record } = party.tv.results;
    party.reloadState();
    party.moveOn();
    return [teamStar, goldStar, record];
  });
  expect(stars).toEqual([
    [true, true, 0],
    [true, false, 4],
    [true, true, 4],
    [false, false, 6],
  ]);
});

test("of fifty players eight speak, and the rest go first next time, even in another game", () => {
  const party = partyOf(Array(50).fill("middle"), { totalQuestions: 1 });
  const speakers = [1, 2].flatMap(() => {
    const spoke = playRound(party.start(), 0);
    party.moveOn();
    return spoke;
  });
  expect([speakers.length, new Set(speakers).size]).toEqual([16, 16]);
});

test("with teams, they take turns, and only the speaker's own team guesses", () => {
  const party = partyOf(Array(4).fill("teen"), { teams: 2 }).start();
  const teamOf = (phone) => party.viewOf(phone).team;
  const speaker = speakerOf(party);
  speaker.inRound("begin-turn");
  expect(gotIt(party, party.phones.find((phone) => teamOf(phone) !== teamOf(speaker)).id).code).toBe("no-such-player");
  expect(gotIt(party)).toBeUndefined();
  party.wait(40 * SECOND);
  expect(teamOf(speakerOf(party))).not.toBe(teamOf(speaker));
});

test("a speaker who leaves keeps their words, one who never presses Go is passed over, and a late joiner guesses", () => {
  const party = partyOf(["teen", "teen", "teen"]).start();
  const first = speakerOf(party);
  first.inRound("begin-turn");
  const late = party.addPhone("Late");
  gotIt(party, late.id);
  first.do("leave");
  expect(party.tv.challenge).toMatchObject({ stage: "ready", turnNumber: 2 });
  party.wait(60 * SECOND);
  expect(party.tv.results).toMatchObject({ total: 1, points: { [first.id]: 5, [late.id]: 5 } });
});

test("a card suits the styles that are on, a child who can't read gets pictures, and a TV's seat only guesses", () => {
  const party = partyOf(["teen"], { sayItStyles: ["noises"] });
  party.phones[0].do("set-aids", { aids: ["notReading"] });
  party.addPhone("Tim", "young", { onTv: true });
  const [child] = party.start().phones;
  child.inRound("begin-turn");
  const noisy = cardsOf("young")
    .filter(({ styles }) => styles.includes("noises"))
    .map(({ word }) => word);
  for (let word = 0; word < 80; word++) {
    expect(child.challenge).toMatchObject({
      pictureOnly: true,
      picture: expect.any(String),
      style: "noises",
      turnCount: 1,
    });
    expect(noisy).toContain(child.challenge.word);
    gotIt(party);
  }
});

test("the family's own words are dealt among the cards", () => {
  const party = partyOf(
    ["teen", "teen"],
    { sayItStyles: ["describe"] },
    { pack: { middle: ["zorblax", "quivmed"] } },
  ).start();
  const speaker = speakerOf(party);
  speaker.inRound("begin-turn");
  for (let word = 0; word < 5; word++) gotIt(party);
  expect(party.tv.challenge.got.map(({ word }) => word)).toEqual(expect.arrayContaining(["zorblax", "quivmed"]));
});

test("it needs two players, and in the preview the visitor speaks to the robots", () => {
  expect(partyOf(["teen"]).tv.do("start").code).toBe("no-players");
  const party = partyOf(["teen"], {}, { preview: true }).start();
  expect(playRound(party, 2)).toEqual(party.phones);
  expect(party.tv.results.total).toBe(2);
});

test.each([5, null])(
  "with a round's time set to %s, the first speaker has the usual time to press Go",
  (roundSeconds) => {
    const party = new Party({ settings: { gameType: "say-it", roundSeconds } }).start();
    expect(party.tv.challenge).toMatchObject({ stage: "ready", durationMs: 30 * SECOND });
  },
);

test("a phone that sleeps through other turns still has its own, and one that stays asleep keeps nobody waiting", () => {
  const party = partyOf(Array(4).fill("teen")).start();
  const first = speakerOf(party);
  const [second, third, fourth] = party.room.game.rounds[0].shared.waitingIds.map((id) =>
    party.phones.find((phone) => phone.id === id),
  );
  first.inRound("begin-turn");
  for (const sleeper of [second, fourth]) sleeper.close();
  party.wait(40 * SECOND);
  expect(speakerOf(party)).toBe(third);
  second.connect();
  third.inRound("begin-turn");
  party.wait(40 * SECOND);
  expect(speakerOf(party)).toBe(second);
  second.inRound("begin-turn");
  party.wait(40 * SECOND);
  expect([party.phase, party.tv.results.turns.length]).toEqual(["results", 3]);
});

test("a blip in the wifi, between rounds or between speakers, costs no round and no turn", () => {
  const party = partyOf(["teen", "teen", "teen"], { resultsSeconds: 8 }).start();
  const blip = (ms) => {
    for (const phone of party.phones) phone.close();
    party.wait(ms);
    for (const phone of party.phones) phone.connect();
    party.tv.do("resume");
  };
  speakerOf(party).inRound("begin-turn");
  party.wait(38 * SECOND);
  blip(4 * SECOND);
  expect(playRound(party, 1)).toHaveLength(2);
  blip(10 * SECOND);
  expect(playRound(party, 1)).toHaveLength(3);
});

test("a seat that moves to the TV in mid-round is never dealt a word", () => {
  const party = partyOf(["teen", "teen", "teen"]).start();
  const moveToTv = (phone) => {
    phone.close();
    const seat = party.addPhone(phone.greeting.name, "teen", { onTv: true, reclaim: true });
    party.tv.do("answer-claim", { playerId: phone.id, allow: true });
    return seat;
  };
  const first = speakerOf(party);
  const [second, third] = party.room.game.rounds[0].shared.waitingIds;
  moveToTv(party.phones.find(({ id }) => id === second));
  const seat = moveToTv(first);
  seat.inRound("begin-turn");
  expect([seat.challenge.word, party.tv.challenge.speakerId]).toEqual([undefined, third]);
});

test("whoever neither spoke nor guessed is not said to have never missed", () => {
  const party = partyOf(["teen", "teen"]);
  party.skipThroughGame();
  expect(party.tv.seen("game-over").standings.flatMap(({ award }) => award ?? [])).toEqual([]);
});

test("a guesser who has dropped out does not lower their team's mean", () => {
  const party = partyOf(Array(6).fill("teen"), { teams: 2 }).start();
  const { team } = party.viewOf(speakerOf(party));
  const [guesserId, goneId] = party.tv.challenge.guesserIds;
  party.phones.find(({ id }) => id === goneId).close();
  speakerOf(party).inRound("begin-turn");
  gotIt(party, guesserId);
  party.wait(20 * SECOND);
  party.skip();
  expect(party.tv.room.teams.find((own) => own.team === team).score).toBe(5);
});

test("a speaker whose seat moves to the TV during their turn is no longer sent its card", () => {
  const party = partyOf(["teen", "teen", "teen"]).start();
  const speaker = speakerOf(party);
  speaker.inRound("begin-turn");
  speaker.close();
  const seat = party.addPhone(speaker.greeting.name, "teen", { onTv: true, reclaim: true });
  party.tv.do("answer-claim", { playerId: speaker.id, allow: true });
  const { stage, word, picture, avoid } = seat.challenge;
  expect([stage, word, picture, avoid]).toEqual(["speak", undefined, undefined, undefined]);
});

import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { roomBank } from "../../../src/games/ghotidle/bank.ts";
import { LEVELS } from "../../../src/protocol/levels.ts";
import type { PackWord } from "../../../src/protocol/pack.ts";
import { PROTOCOL_VERSION } from "../../../src/protocol/socket.ts";
import { familiarAnagrams } from "../../../src/words/anagrams.ts";
import { haveSameLetters, lettersOf } from "../../../src/words/letters.ts";
import { shippedPack } from "../../../src/words/packs/shipped.ts";
import type { Runtime } from "./runtime.ts";
import { type Message, Screen } from "./screen.ts";

export type Party = Awaited<ReturnType<typeof openParty>>;

/** Real words, each too long to be the answer to a party's Ghotidle. */
export const WRONG_GUESSES = ["celebration", "information", "temperature", "comfortable", "grandmother", "electricity"];

let answerCount = 0;

/** Works a puzzle out from what a phone is shown. */
export function solve(challenge: Message, pack: readonly PackWord[] = shippedPack("christmas")): string {
  if (challenge.gameType === "nag-a-ram") return familiarAnagrams(challenge.base)[0];
  if (challenge.gameType === "ghotidle")
    return LEVELS.flatMap(roomBank).find(({ phonetic }) => phonetic === challenge.phonetic).answer;
  const fits = ({ word, hint }) =>
    hint === challenge.hint && haveSameLetters(lettersOf(word).join(""), challenge.scrambled);
  return pack.find(fits).word;
}

export function submit(phone: Screen, answer: string): Promise<Message> {
  const id = String(++answerCount);
  phone.send({ type: "submit-answer", id, roundId: phone.latest["player-challenge"].roundId, answer });
  return phone.until("answer-submitted", (verdict) => verdict.id === id);
}

export function roundOn(phone: Screen, questionNumber: number): Promise<Message> {
  return phone.until("player-challenge", (challenge) => challenge.questionNumber === questionNumber);
}

/** A new room with a TV as its host, and players spread over the three levels. */
export async function openParty(runtime: Runtime, playerCount: number, settings = {}) {
  const { code, hostKey } = await runtime.call("POST", "/api/rooms", { body: { settings } });
  const connect = () => Screen.open(runtime, `/api/rooms/${code}/ws`);
  const phones: Screen[] = [];
  const tokens: string[] = [];

  async function greet(screen: Screen, greeting: object): Promise<Screen> {
    screen.send({ type: "join", v: PROTOCOL_VERSION, ...greeting });
    await screen.until("room");
    return screen;
  }

  /** Seats a new player, or brings one back on a new socket. */
  async function seat(index = phones.length, socket?: Screen): Promise<Screen> {
    tokens[index] ??= randomUUID();
    const player = { role: "player", token: tokens[index], name: `Player ${index + 1}`, tier: LEVELS[index % 3] };
    phones[index] = await greet(socket ?? (await connect()), player);
    return phones[index];
  }

  const tv = await greet(await connect(), { role: "tv", hostKey });
  while (phones.length < playerCount) await seat();
  const close = () => Promise.all([tv, ...phones].map((screen) => screen.close()));
  return { code, hostKey, tv, phones, connect, seat, close };
}

/** The same sockets on the baseline object. */
export async function openBareParty(runtime: Runtime, playerCount: number) {
  const path = `/api/bench/bare/${randomUUID()}`;
  const screens: Screen[] = [];
  while (screens.length <= playerCount) screens.push(await Screen.open(runtime, path));
  const [tv, ...phones] = screens;
  return { tv, phones, close: () => Promise.all(screens.map((screen) => screen.close())) };
}

/** Sends the baseline an answer, and gives a test for the news of it. */
export function submitBare(phone: Screen): (news: Message) => boolean {
  const id = String(++answerCount);
  phone.send({ type: "submit-answer", id, roundId: "r1", answer: "tinsel" });
  return (news) => news.id === id;
}

/** A phone may send 20 messages a second. */
const ANSWER_EVERY_MS = 60;

/** How long each answer of a party in its round waits for its verdict, until `work` is done. */
export async function waitsDuring({ phones }, work: Promise<unknown>): Promise<number[]> {
  let isWorking = true;
  const finished = work.finally(() => (isWorking = false));
  const waits = [];
  while (isWorking) {
    const sentAt = performance.now();
    await submit(phones[waits.length % phones.length], "wrong");
    waits.push(performance.now() - sentAt);
    await sleep(ANSWER_EVERY_MS);
  }
  await finished;
  return waits;
}

/** The longest that a player in a room of their own waits for a verdict, while `request` is made three times. */
export async function longestWaitMs(runtime: Runtime, request: () => Promise<unknown>): Promise<number> {
  const party = await openParty(runtime, 1, { roundSeconds: 600 });
  party.tv.send({ type: "start" });
  await roundOn(party.phones[0], 1);
  const waits = await waitsDuring(party, request().then(request).then(request));
  await party.close();
  return Math.max(...waits);
}

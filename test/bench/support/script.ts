import assert from "node:assert/strict";
import { type Party, roundOn, solve, submit, WRONG_GUESSES } from "./party.ts";

/** Runs one event and times it, with its name. */
export type Timed = (name: string, cause: () => unknown) => Promise<void>;

/** The room must have one seat free, and three rounds to play. */
export async function playEveryEvent(party: Party, timed: Timed, pack?): Promise<void> {
  const { tv, phones } = party;
  const command = (name: string, message: object, type: string, fits?) =>
    timed(name, () => {
      delete tv.latest[type];
      tv.send(message);
      return tv.until(type, fits);
    });
  const roundId = () => tv.latest.challenge.roundId;
  const answer = async (phone) => assert((await submit(phone, solve(phone.latest["player-challenge"], pack))).correct);
  const last = phones.length;
  let socket: Awaited<ReturnType<Party["connect"]>>;

  /** All but the first three play, so that the room's state is as large as it gets. */
  async function playMost(round: number): Promise<void> {
    const [{ gameType }] = await Promise.all(phones.map((phone) => roundOn(phone, round)));
    const misses = gameType === "ghotidle" ? WRONG_GUESSES.slice(0, 4) : [];
    for (const phone of phones.slice(3)) {
      for (const miss of misses) await submit(phone, miss);
      await answer(phone);
    }
  }

  await timed("open a socket", async () => {
    socket = await party.connect();
  });
  await timed("join", () => party.seat(last, socket));
  await command("set options", { type: "configure", settings: { standIn: false } }, "room");
  await command("start", { type: "start" }, "room");
  await timed("alarm deals a round", () => tv.until("challenge"));
  await playMost(1);
  await timed("wrong answer", () => submit(phones[0], WRONG_GUESSES[0]));
  await timed("right answer", () => answer(phones[0]));
  await timed("nudge", () => tv.send({ type: "sync" }));
  await timed("drop", () => phones[1].close());
  socket = await party.connect();
  await timed("return", () => party.seat(1, socket));
  await command("pause", { type: "pause" }, "room");
  await command("resume", { type: "resume" }, "room");
  await answer(phones[1]);
  await timed("last answer ends a round", () => answer(phones[2]));
  await command("next round", { type: "next", roundId: roundId() }, "challenge");
  await playMost(2);
  await command("remove a player", { type: "kick", playerId: phones[0].latest.joined.playerId }, "room");
  await command("skip", { type: "skip", roundId: roundId() }, "challenge-results");
  await command("podium", { type: "end" }, "game-over");
}

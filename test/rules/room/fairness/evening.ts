import { pick } from "../../../../src/games/random.ts";
import { createRoom } from "../../../../src/room/rules/setup.ts";
import { step, tick } from "../../../../src/room/rules/step.ts";
import { nextWakeAt } from "../../../../src/room/rules/wake.ts";
import { currentRound, runningGame } from "../../../../src/room/state.ts";
import { roundViews } from "../../../../src/room/views/round-views.ts";
import { hashSecret } from "../../../../src/secrets.ts";
import { seededRandom } from "../../../support/random.ts";
import { answerFor, speakersMove } from "../answers.ts";
import { anyGuesser, normal, sayingMs, wordMs } from "./players.ts";

const HOST_KEY = "the-key-of-a-simulated-room";

/** Simulated players in one room, on the real rules. It builds only the views that they read, so it is quick. */
export class Evening {
  #now = 0;
  #sockets = [];

  /** Each round has its own delay, up to `mostLagMs`, for a message to go to the room and back. */
  constructor(family, settings, seed, mostLagMs = 0) {
    this.mostLagMs = mostLagMs;
    this.family = family;
    this.random = seededRandom(seed);
    this.room = createRoom({ hostKeyHash: hashSecret(HOST_KEY), settings, preview: false }, 0);
    for (const [serial, { name, level, language }] of family.entries()) {
      this.#sockets.push({ serial, openedAt: 0, closed: false, identity: { role: "guest" } });
      this.#send(serial, {
        type: "join",
        role: "player",
        token: `token-${serial}`,
        name,
        tier: level,
        language,
        hostKey: HOST_KEY,
      });
    }
    this.ids = this.room.seats.map(({ id }) => id);
  }

  #context() {
    return {
      now: this.#now,
      random: this.random,
      sockets: this.#sockets.map((socket) => ({ ...socket, heardAt: this.#now, spokeAt: this.#now })),
    };
  }

  #send(index, command) {
    const context = this.#context();
    const outcome = step(this.room, command, context.sockets[index], context);
    if (outcome.refusal || outcome.reply?.reason === "wrong")
      throw new Error(JSON.stringify(outcome.refusal ?? outcome.reply));
    [this.room, this.#sockets] = [outcome.room, outcome.context.sockets];
  }

  /**
   * `habit(index, challenge)` can give `{ slowness, waitsForLetters, swaps }` for a player's word. A letter that falls
   * into place shortens what is left of the word's time in proportion.
   */
  #playRound(habit, tally) {
    const { id: roundId, warmUp } = currentRound(this.room.game);
    const startedAt = this.#now;
    const work = this.ids.map(() => ({}));
    const finishedAt = [];
    const lagMs = this.mostLagMs && this.mostLagMs * this.random();
    let round = currentRound(this.room.game);
    while (round?.id === roundId && !round.result) {
      const views = roundViews(this.room, this.room.game, round, this.#now);
      const dueAt = this.ids.map((id, index) => {
        const [challenge] = views(id);
        if (challenge.finished) return Number.POSITIVE_INFINITY;
        const key = `${challenge.wordNumber} ${challenge.stageNumber}`;
        if (work[index].key !== key) {
          work[index] = {
            key,
            left: 1,
            luck: normal(this.random),
            fixedCount: challenge.fixedCount,
            ...habit(index, challenge),
          };
        }
        const own = Object.assign(work[index], { challenge });
        if (["reveal", "show"].includes(challenge.stage)) return Number.POSITIVE_INFINITY;
        const letters = (challenge.stage && 4) ?? challenge.tiles?.length ?? challenge.base?.length ?? challenge.length;
        own.ms = (own.slowness ?? 1) * wordMs(this.family[index], letters - (challenge.fixedCount ?? 0), own.luck);
        if (challenge.gameType === "say-it") own.ms = sayingMs(this.family[index], challenge.stage, own.luck);
        own.ms += lagMs;
        if (own.swaps && challenge.canSwap) return this.#now;
        if (own.waitsForLetters && challenge.fixedCount === own.fixedCount && !challenge.canSwap)
          own.ms = Number.MAX_VALUE;
        return this.#now + Math.ceil(own.left * own.ms);
      });
      const at = Math.min(...dueAt, nextWakeAt(this.room, this.#context()));
      for (const own of work) own.left = Math.max(0, own.left - (at - this.#now) / own.ms);
      this.#now = at;
      const index = dueAt.indexOf(at);
      const { challenge, swaps } = work[index] ?? {};
      if (!challenge || at >= challenge.endsAt) this.room = tick(this.room, this.#context()).room;
      else if (swaps && challenge.canSwap)
        this.#send(index, { type: "swap-word", roundId, wordNumber: challenge.wordNumber });
      else if (challenge.gameType === "say-it")
        this.#send(index, speakersMove(round, this.ids[anyGuesser(this.family, index, this.random)]));
      else if (challenge.stage === "vote")
        this.#send(index, { type: "submit-answer", id: "", roundId, answer: pick(challenge.candidates, this.random) });
      else this.#send(index, { type: "submit-answer", id: "", roundId, answer: answerFor(round, this.ids[index]) });
      round = currentRound(this.room.game);
      if (round?.solverIds.includes(this.ids[index]) && !challenge.stage) finishedAt[index] = at;
    }
    for (const [index, own] of tally.entries()) {
      own.roundMs += this.#now - startedAt;
      own.waitingMs += this.#now - (finishedAt[index] ?? this.#now);
      if (warmUp) continue;
      own.runs++;
      if (finishedAt[index] === undefined) own.unfinished++;
    }
  }

  /** For each player: their share of the win, their waiting, and their runs. */
  playGame(habit = (_index, _challenge) => ({})) {
    const tally = this.ids.map(() => ({ wins: 0, roundMs: 0, waitingMs: 0, runs: 0, unfinished: 0 }));
    this.#send(0, { type: "start" });
    while (runningGame(this.room)) {
      if (this.room.game.phase === "round") this.#playRound(habit, tally);
      else {
        this.#now = nextWakeAt(this.room, this.#context());
        this.room = tick(this.room, this.#context()).room;
      }
    }
    const winners = this.room.game.result.standings.filter(({ rank }) => rank === 1);
    for (const { playerId } of winners) tally[this.ids.indexOf(playerId)].wins = 1 / winners.length;
    return tally;
  }

  /** Plays a game, and puts the room back as it was. */
  tryGame(habit) {
    const { room } = this;
    const tally = this.playGame(habit);
    this.room = room;
    return tally;
  }
}

function summed(tallies) {
  const totalOf = (index, field) => tallies.reduce((sum, tally) => sum + tally[index][field], 0);
  return tallies[0].map((_, index, { length }) => ({
    /** Against an even share. */
    wins: (totalOf(index, "wins") / tallies.length) * length,
    waiting: totalOf(index, "waitingMs") / totalOf(index, "roundMs"),
    unfinished: totalOf(index, "unfinished") / totalOf(index, "runs"),
  }));
}

/** Each room plays a first game and `laterGames` more. Then each of `habits` is tried for one game, by each player in turn. */
export function measure(family, settings, { rooms, laterGames = 2, habits = {}, seed = 1, mostLagMs = 0 }) {
  const [first, later] = [[], []];
  const tried = Object.keys(habits).map(() => family.map(() => []));
  for (let count = 0; count < rooms; count++) {
    const evening = new Evening(family, settings, seed + count, mostLagMs);
    first.push(evening.playGame());
    for (let game = 0; game < laterGames; game++) later.push(evening.playGame());
    for (const [at, habit] of Object.values(habits).entries()) {
      for (const [who, games] of tried[at].entries())
        games.push(evening.tryGame((index, challenge) => (index === who ? habit(challenge) : {})));
    }
  }
  const winsWith = Object.keys(habits).map((name, at) => [
    name,
    tried[at].map((games, who) => summed(games)[who].wins),
  ]);
  return {
    first: summed(first),
    later: later.length > 0 ? summed(later) : undefined,
    winsWith: Object.fromEntries(winsWith),
  };
}

/** The wins of the player at `who`, against an even share, in first games that they begin by taking three times as long. */
export function winsByDawdling(family, who, { rooms, questionNumber }) {
  const habit = (index, challenge) => ({
    slowness: index === who && challenge.questionNumber === questionNumber ? 3 : 1,
  });
  const games = Array.from({ length: rooms }, (_, seed) =>
    new Evening(family, { gameType: "sleigh-race" }, seed + 1).playGame(habit),
  );
  return summed(games)[who].wins;
}

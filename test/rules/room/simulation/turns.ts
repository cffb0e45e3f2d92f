import assert from "node:assert/strict";
import { assignmentFor, wordOf } from "../answers.ts";

const roundIn = ({ game }) => (game?.phase === "round" ? game.rounds.at(-1) : undefined);

/** Holds the room to its promises about shared devices. */
export class Turns {
  /** The stages and players for which a turn was asked for, or needed no asking. */
  #pressed = new Set();

  /** The player's own clock, from the stored times alone. */
  timingOf(playerId, room) {
    const round = roundIn(room);
    if (!round) return undefined;
    const { clock } = room.game;
    const startedAt = clock.startedAt + (round.turns?.[playerId]?.beganAtMs ?? 0);
    if (!round.turns) return { startedAt };
    const { durationMs } = clock;
    return { startedAt, durationMs, endsAt: durationMs === null ? null : startedAt + durationMs };
  }

  /** Gives what it has seen. */
  check({ room, command, socket, refusal, deliveries }) {
    const round = roundIn(room);
    if (!round) return [];
    const keyOf = (playerId) => `${round.id} ${round.stageNumber} ${playerId}`;
    if (command?.type === "take-turn" && !refusal) this.#pressed.add(keyOf(socket.identity.playerId));
    for (const { id, device } of room.seats) {
      const isIn = assignmentFor(round, id) !== undefined;
      if (isIn && (!device || !round.turns?.[id])) this.#pressed.add(keyOf(id));
    }
    for (const { socket, frames } of deliveries) {
      if (!frames.some((frame) => frame.startsWith('{"type":"player-challenge"'))) continue;
      assert(this.#pressed.has(keyOf(socket.identity.playerId)), "leak: a puzzle before its player pressed");
    }

    const isCalled = ({ id }) =>
      round.turns?.[id]?.calledAtMs !== undefined && round.turns[id].beganAtMs === undefined && !round.turns[id].end;
    const own = round.assignments.filter(({ isPrivate }) => isPrivate);
    for (const one of own) {
      assert.equal(one.playerIds.length, 1, "turns: a private word has one player");
      const same = round.assignments.filter((other) => wordOf(round, other) === wordOf(round, one));
      assert.equal(same.length, 1, "turns: a private word is nobody else's");
    }
    return [
      ...(room.seats.some(isCalled) ? [`${round.gameType} turn`] : []),
      ...(own.length > 0 && !round.turns ? ["two at once"] : []),
    ];
  }
}

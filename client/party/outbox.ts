import type { Command } from "../../src/protocol/schemas/commands.ts";
import type { RoomSocket } from "../net/room-socket.ts";

/** Long enough to find a dead link and replace it. Any later, a press would come as a surprise. */
const WORTH_RESENDING_MS = 20_000;
/** These can't be undone, and by then might fall on another game or another claimant. */
const NEVER_RESENT = ["end", "answer-claim"];

/** Holds each press until it is known to have reached the room. */
export class Outbox {
  readonly #socket: RoomSocket;
  readonly #unconfirmed = new Set<{ command: Command; pressedAt: number }>();

  constructor(socket: RoomSocket) {
    this.#socket = socket;
  }

  send(command: Command, pressedAt = Date.now()): void {
    const press = { command, pressedAt };
    this.#unconfirmed.add(press);
    this.#socket.send(command);
    this.#socket.confirm(() => this.#unconfirmed.delete(press));
  }

  /** Call on a new socket. False if a press was given up. */
  resend(): boolean {
    const presses = [...this.#unconfirmed];
    const recent = presses.filter(
      ({ command, pressedAt }) => !NEVER_RESENT.includes(command.type) && Date.now() - pressedAt < WORTH_RESENDING_MS,
    );
    this.#unconfirmed.clear();
    for (const { command, pressedAt } of recent) this.send(command, pressedAt);
    return recent.length === presses.length;
  }
}

import type { Command } from "../../src/protocol/schemas/commands.ts";
import type { RoomSocket } from "../net/room-socket.ts";

/** Long enough to find a dead link and replace it. Any later, a Pause or an End would come as a surprise. */
const WORTH_RESENDING_MS = 20_000;

/** Holds each press until it is known to have reached the room. Every command is safe to send twice. */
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

  /** Call on a new socket. False if a press was too old, and is lost. */
  resend(): boolean {
    const presses = [...this.#unconfirmed];
    const recent = presses.filter(({ pressedAt }) => Date.now() - pressedAt < WORTH_RESENDING_MS);
    this.#unconfirmed.clear();
    for (const { command, pressedAt } of recent) this.send(command, pressedAt);
    return recent.length === presses.length;
  }
}

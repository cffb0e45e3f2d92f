import { LIMITS } from "../protocol/limits.ts";
import type { Reply } from "../protocol/messages.ts";
import { CLOSE_CODES, CLOSE_MESSAGES, type CloseReason } from "../protocol/socket.ts";
import { errorMessage } from "./frames.ts";
import type { Identity } from "./scene.ts";
import type { Sent } from "./views/changes.ts";

/** Rides on the socket through hibernation. A deploy drops every socket, so this shape needs no version. */
export interface Attachment {
  serial: number;
  openedAt: number;
  /** Its last message. The runtime keeps the time of its last ping. */
  heardAt: number;
  identity: Identity;
  sent: Sent;
}

export function sendFrame(socket: WebSocket, frame: string): void {
  // A socket that is closing stays listed, and would throw.
  if (socket.readyState === WebSocket.OPEN) socket.send(frame);
}

/** The reason goes first as a message, since a close's own text is short and often lost. */
export function dismiss(socket: WebSocket, reason: CloseReason): void {
  if (socket.readyState !== WebSocket.OPEN) return;
  socket.send(JSON.stringify(errorMessage({ code: reason, message: CLOSE_MESSAGES[reason] })));
  socket.close(CLOSE_CODES[reason], reason);
}

/** A browser can't read why an upgrade was refused, so the socket is opened just long enough to say. */
export function closeAtOnce(reason: CloseReason): Response {
  const { 0: client, 1: server } = new WebSocketPair();
  server.accept();
  dismiss(server, reason);
  return new Response(null, { status: 101, webSocket: client });
}

export class Connection {
  readonly socket: WebSocket;
  #attachment: Attachment;
  // Not kept through hibernation, which takes longer than a refill.
  #allowance: number = LIMITS.frameBurst;
  #refilledAt = 0;

  constructor(socket: WebSocket, attachment: Attachment) {
    this.socket = socket;
    this.#attachment = attachment;
  }

  get attachment(): Attachment {
    return this.#attachment;
  }

  update(changes: Partial<Attachment>): void {
    this.#attachment = { ...this.#attachment, ...changes };
    this.socket.serializeAttachment(this.#attachment);
  }

  /** A token bucket: false for a frame that is over the limit. */
  admitFrame(now: number): boolean {
    const refill = ((now - this.#refilledAt) / 1000) * LIMITS.framesPerSecond;
    this.#allowance = Math.min(LIMITS.frameBurst, this.#allowance + Math.max(0, refill));
    this.#refilledAt = now;
    if (this.#allowance < 1) return false;
    this.#allowance--;
    return true;
  }

  reply(message: Reply): void {
    sendFrame(this.socket, JSON.stringify(message));
  }
}

import type { Refusal } from "../protocol/refusal.ts";
import { CLOSE_CODES, type CloseReason, PING, PONG } from "../protocol/socket.ts";
import { Connection, dismiss, sendFrame } from "./connection.ts";
import { errorMessage } from "./frames.ts";
import { isLive } from "./rules/presence.ts";
import type { Step } from "./rules/step.ts";
import type { Link } from "./scene.ts";
import { changeFinder } from "./views/changes.ts";
import { viewsOf } from "./views/views.ts";

function isCloseReason(code: string): code is CloseReason {
  return code in CLOSE_CODES;
}

/** The room's open sockets, oldest first. Rebuilt from the runtime's list after hibernation. */
export class Connections {
  readonly #ctx: DurableObjectState;
  readonly #open = new Map<WebSocket, Connection>();

  constructor(ctx: DurableObjectState) {
    this.#ctx = ctx;
    // The runtime answers pings without waking the object.
    ctx.setWebSocketAutoResponse(new WebSocketRequestResponsePair(PING, PONG));
    const woken = ctx
      .getWebSockets()
      .filter((socket) => socket.readyState === WebSocket.OPEN)
      .map((socket) => new Connection(socket, socket.deserializeAttachment()))
      .sort((a, b) => a.attachment.serial - b.attachment.serial);
    for (const connection of woken) this.#open.set(connection.socket, connection);
  }

  accept(socket: WebSocket, now: number): void {
    const serial = 1 + ([...this.#open.values()].at(-1)?.attachment.serial ?? 0);
    const connection = new Connection(socket, {
      serial,
      openedAt: now,
      heardAt: now,
      identity: { role: "guest" },
      sent: {},
    });
    this.#ctx.acceptWebSocket(socket);
    connection.update({});
    this.#open.set(socket, connection);
  }

  find(socket: WebSocket): Connection | undefined {
    return this.#open.get(socket);
  }

  linkOf({ socket, attachment }: Connection): Link {
    const { serial, openedAt, heardAt, identity } = attachment;
    const pingedAt = this.#ctx.getWebSocketAutoResponseTimestamp(socket)?.getTime() ?? 0;
    return { serial, openedAt, heardAt: Math.max(heardAt, pingedAt), identity, closed: false };
  }

  links(): Link[] {
    return Array.from(this.#open.values(), (connection) => this.linkOf(connection));
  }

  /** Gives the socket's last link, for the event that reports its close. That event may be what woke the object. */
  remove(socket: WebSocket, now: number): Link {
    const link = this.linkOf(this.#open.get(socket) ?? new Connection(socket, socket.deserializeAttachment()));
    this.#open.delete(socket);
    return { ...link, heardAt: isLive(link, now) ? now : link.heardAt, closed: true };
  }

  /** Some refusals are final, and close the socket. */
  refuse(connection: Connection, reason: Refusal, id: string | undefined): void {
    if (isCloseReason(reason.code)) this.dismiss(connection.socket, reason.code);
    else connection.reply(errorMessage(reason, id));
  }

  dismiss(socket: WebSocket, reason: CloseReason): void {
    dismiss(socket, reason);
    this.#open.delete(socket);
  }

  dismissAll(reason: CloseReason): void {
    for (const socket of this.#open.keys()) this.dismiss(socket, reason);
  }

  /** Sends the sender its reply, and each socket what is news to it. For one that has just joined, that is everything. */
  broadcast({ room, scene, dismissed, reply }: Step, sender?: Connection): void {
    const identities = new Map(scene.links.map(({ serial, identity }) => [serial, identity]));
    const viewsFor = viewsOf(room, scene);
    const changesFor = changeFinder(scene.now);
    for (const connection of this.#open.values()) {
      const { socket, attachment } = connection;
      if (reply && connection === sender) sender.reply(reply);
      const reason = dismissed.get(attachment.serial);
      if (reason) {
        this.dismiss(socket, reason);
        continue;
      }
      const identity = identities.get(attachment.serial) ?? attachment.identity;
      const { frames, sent } = changesFor(viewsFor(identity), attachment.sent);
      for (const frame of frames) sendFrame(socket, frame);
      if (frames.length > 0 || identity !== attachment.identity) connection.update({ identity, sent });
    }
  }
}

// A room's sockets: what rides on each through hibernation, its rate limits, and sending it what is new.
import { say } from "../messages/say.ts";
import { LIMITS } from "../protocol/limits.ts";
import type { UnwordedReply, ViewMessage } from "../protocol/messages.ts";
import { format } from "../protocol/migrations.ts";
import { type Refusal, refusal } from "../protocol/refusal.ts";
import type { Command } from "../protocol/schemas/commands.ts";
import { CLOSE_CODES, type CloseReason } from "../protocol/socket.ts";
import { text } from "../protocol/text.ts";
import type { Draft, Identity, SocketInfo } from "./context.ts";
import { isLive } from "./rules/presence.ts";
import type { Step } from "./rules/step.ts";
import { changeFinder, type Sent } from "./views/changes.ts";

/** What rides on a socket through hibernation. It can outlive a deploy, so it has a version. */
interface Attachment {
  serial: number;
  openedAt: number;
  /** When the socket last sent a message. The runtime keeps the time of its last ping. */
  heardAt: number;
  identity: Identity;
  sent: Sent;
  draft?: Draft;
  isIdle?: boolean;
  /** The language of the device's screens, if it is known. */
  language?: string;
}

export type SocketHost = Pick<
  DurableObjectState,
  "getWebSockets" | "acceptWebSocket" | "getWebSocketAutoResponseTimestamp"
>;

const ATTACHMENT_FORMAT = format<Attachment>("socket attachment");
const SERVICE_RESTART = 1012;
/** A refused frame costs its size, within these bounds. More than a burst of them is a flood, not a slip. */
const FLOOD_BYTES = { least: 256, most: 32 * 1024, burst: 128 * 1024, perSecond: 4 * 1024 };
const FLOODING = refusal(429, "flooding", text("close.flooding"));
const TOO_FAST = refusal(429, "rate-limited", text("refusal.tooFast", { most: LIMITS.framesPerSecond }));
const TOO_MANY_REACTIONS = refusal(429, "rate-limited", text("refusal.tooManyReactions"));

/** Reads a socket's attachment, unless a newer release wrote it. The first release wrote no version. */
function readAttachment(socket: WebSocket): Attachment | undefined {
  const { version = 1, ...value } = socket.deserializeAttachment();
  return version > ATTACHMENT_FORMAT.version ? undefined : ATTACHMENT_FORMAT.read({ version, value });
}

function sendFrame(socket: WebSocket, frame: string): void {
  // A socket that is closing stays listed, and would throw.
  if (socket.readyState === WebSocket.OPEN) socket.send(frame);
}

function sendReply(socket: WebSocket, reply: UnwordedReply, language: string | undefined): void {
  sendFrame(socket, JSON.stringify({ ...reply, message: reply.message && say(reply.message, language) }));
}

/** Closes a socket. The reason goes first as a message, since a close's own text is short and often lost. */
function dismiss(socket: WebSocket, reason: CloseReason, language?: string, more?: object): void {
  if (socket.readyState !== WebSocket.OPEN) return;
  sendReply(socket, { type: "error", code: reason, message: text(`close.${reason}`), ...more }, language);
  socket.close(CLOSE_CODES[reason], reason);
}

/** A browser can't read why an upgrade was refused, so the socket is opened just long enough to say. */
export function closeAtOnce(reason: CloseReason, language: string): Response {
  const { 0: client, 1: server } = new WebSocketPair();
  server.accept();
  dismiss(server, reason, language);
  return new Response(null, { status: 101, webSocket: client });
}

function isCloseReason(code: string): code is CloseReason {
  return code in CLOSE_CODES;
}

/** A rate limit that allows a burst, then a steady rate. It is not kept through hibernation, which takes longer than a refill. */
function tokenBucket(perSecond: number, burst: number): (now: number, cost?: number) => boolean {
  let tokens = burst;
  let refilledAt = 0;
  return (now, cost = 1) => {
    tokens = Math.min(burst, tokens + (Math.max(0, now - refilledAt) / 1000) * perSecond);
    refilledAt = now;
    if (tokens < cost) return false;
    tokens -= cost;
    return true;
  };
}

export class Connection {
  readonly socket: WebSocket;
  readonly #admitReaction = tokenBucket(LIMITS.reactionsPerSecond, LIMITS.reactionBurst);
  readonly #admitFrame = tokenBucket(LIMITS.framesPerSecond, LIMITS.frameBurst);
  readonly #forgive = tokenBucket(FLOOD_BYTES.perSecond, FLOOD_BYTES.burst);
  #attachment: Attachment;

  constructor(socket: WebSocket, attachment: Attachment) {
    this.socket = socket;
    this.#attachment = attachment;
  }

  get attachment(): Attachment {
    return this.#attachment;
  }

  update(changes: Partial<Attachment>): void {
    this.#attachment = { ...this.#attachment, ...changes };
    this.socket.serializeAttachment({ ...this.#attachment, version: ATTACHMENT_FORMAT.version });
  }

  /** Refuses a frame that is over the rate. One that is only too large is let by, to be refused for its size. */
  admitFrame(size: number, now: number): Refusal | undefined {
    const isTooFast = !this.#admitFrame(now);
    const cost = Math.min(FLOOD_BYTES.most, Math.max(FLOOD_BYTES.least, size));
    if ((isTooFast || size > LIMITS.frameBytes) && !this.#forgive(now, cost)) return FLOODING;
    return isTooFast ? TOO_FAST : undefined;
  }

  admit({ type }: Command, now: number): Refusal | undefined {
    return type === "react" && !this.#admitReaction(now) ? TOO_MANY_REACTIONS : undefined;
  }

  reply(reply: UnwordedReply): void {
    sendReply(this.socket, reply, this.#attachment.language);
  }
}

/** The room's open sockets, oldest first. Rebuilt from the runtime's list after hibernation. */
export class Connections {
  readonly #ctx: SocketHost;
  readonly #open = new Map<WebSocket, Connection>();

  constructor(ctx: SocketHost) {
    this.#ctx = ctx;
    const woken: Connection[] = [];
    for (const socket of ctx.getWebSockets().filter(({ readyState }) => readyState === WebSocket.OPEN)) {
      const attachment = readAttachment(socket);
      if (attachment) woken.push(new Connection(socket, attachment));
      // Its client connects again, and its token holds the seat.
      else socket.close(SERVICE_RESTART);
    }
    woken.sort((a, b) => a.attachment.serial - b.attachment.serial);
    for (const connection of woken) this.#open.set(connection.socket, connection);
  }

  accept(socket: WebSocket, now: number, language: string): void {
    const serial = 1 + ([...this.#open.values()].at(-1)?.attachment.serial ?? 0);
    const identity = { role: "guest" } as const;
    const connection = new Connection(socket, { serial, openedAt: now, heardAt: now, identity, sent: {}, language });
    this.#ctx.acceptWebSocket(socket);
    connection.update({});
    this.#open.set(socket, connection);
  }

  find(socket: WebSocket): Connection | undefined {
    return this.#open.get(socket);
  }

  infoOf({ socket, attachment }: Pick<Connection, "socket" | "attachment">): SocketInfo {
    const { serial, openedAt, heardAt, identity, draft, isIdle } = attachment;
    const pingedAt = this.#ctx.getWebSocketAutoResponseTimestamp(socket)?.getTime() ?? 0;
    return {
      serial,
      openedAt,
      heardAt: Math.max(heardAt, pingedAt),
      spokeAt: heardAt,
      identity,
      draft,
      isIdle,
      closed: false,
    };
  }

  list(): SocketInfo[] {
    return Array.from(this.#open.values(), (connection) => this.infoOf(connection));
  }

  /** Describes the socket for the event that reports its close. That event may be what woke the object. */
  remove(socket: WebSocket, now: number): SocketInfo | undefined {
    const attachment = this.#open.get(socket)?.attachment ?? readAttachment(socket);
    this.#open.delete(socket);
    const info = attachment && this.infoOf({ socket, attachment });
    return info && { ...info, heardAt: isLive(info, now) ? now : info.heardAt, closed: true };
  }

  /** Some refusals are final, and close the socket. */
  refuse(connection: Connection, reason: Refusal, id: string | undefined): void {
    if (isCloseReason(reason.code)) this.dismiss(connection.socket, reason.code);
    else connection.reply({ type: "error", code: reason.code, message: reason.message, id, ...reason.details });
  }

  dismiss(socket: WebSocket, reason: CloseReason): void {
    dismiss(socket, reason, this.#open.get(socket)?.attachment.language);
    this.#open.delete(socket);
  }

  dismissAsErased(): void {
    for (const { socket, attachment } of this.#open.values())
      dismiss(socket, "room-not-found", attachment.language, { erased: true, message: text("close.erased") });
    this.#open.clear();
  }

  /** Sends the sender its reply, and each socket what is news to it. For one that has just joined, that is everything. */
  broadcast(
    { context, dismissed, reply, reaction }: Step,
    viewsFor: (identity: Identity, language?: string) => ViewMessage[],
    sender?: Connection,
  ): void {
    const infos = new Map(context.sockets.map((info) => [info.serial, info]));
    const changesFor = changeFinder(context.now);
    for (const connection of this.#open.values()) {
      const { socket, attachment } = connection;
      if (reply && connection === sender) sender.reply(reply);
      const reason = dismissed.get(attachment.serial);
      if (reason) {
        this.dismiss(socket, reason);
        continue;
      }
      const { identity, draft, isIdle } = infos.get(attachment.serial) ?? attachment;
      if (reaction && identity.role === "tv") sendFrame(socket, JSON.stringify(reaction));
      const { frames, sent } = changesFor(viewsFor(identity, attachment.language), attachment.sent);
      for (const frame of frames) sendFrame(socket, frame);
      const isSame = identity === attachment.identity && draft === attachment.draft && isIdle === attachment.isIdle;
      if (frames.length > 0 || !isSame) connection.update({ identity, draft, isIdle, sent });
    }
  }
}

import type { ServerMessage } from "../../src/protocol/messages.ts";
import type { Command } from "../../src/protocol/schemas/commands.ts";
import { FIRST_FINAL_CLOSE_CODE, PING, PING_EVERY_MS, PONG } from "../../src/protocol/socket.ts";
import { openSocket } from "./open-socket.ts";

/** With a ping every 5 s, a dead link is found within 10 s. */
const REPLY_WITHIN_MS = 5000;
const PROBE_REPLY_WITHIN_MS = 2500;
const FIRST_RETRY_MS = 250;
/** Retries stay quick for about a minute, which covers most outages, and then slow down. */
const QUICK_RETRIES = { count: 18, longestMs: 4000 };
const LONGEST_RETRY_MS = 60_000;

export interface SocketListener {
  onOpen(): void;
  onMessage(message: ServerMessage): void;
  /** The link is down, and a new one is on its way. */
  onDrop(failuresInARow: number): void;
}

/** A socket that comes back by itself. It queues nothing: what is safe to send again is for its owner to say. */
export class RoomSocket {
  readonly #code: string;
  readonly #token: string | undefined;
  readonly #listener: SocketListener;
  readonly #pinging = setInterval(() => this.#ping(REPLY_WITHIN_MS), PING_EVERY_MS);
  #socket: WebSocket | null = null;
  #failures = 0;
  #isClosed = false;
  /** One for each ping that awaits its pong, oldest first. */
  #pongWaiters: ((() => void) | undefined)[] = [];
  #watchdog: ReturnType<typeof setTimeout> | undefined;
  #retry: ReturnType<typeof setTimeout> | undefined;

  constructor(code: string, token: string | undefined, listener: SocketListener) {
    this.#code = code;
    this.#token = token;
    this.#listener = listener;
    addEventListener("online", this.#probe);
    document.addEventListener("visibilitychange", this.#probe);
    this.#connect();
  }

  send(command: Command): void {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(command));
  }

  /** Pings now. The pong shows that all sent so far got through, and its lack finds a dead link sooner. */
  confirm(onConfirmed?: () => void): void {
    this.#ping(REPLY_WITHIN_MS, onConfirmed);
  }

  /** Gives up this link, and tries another later. */
  drop(notBeforeMs = 0): void {
    if (this.#isClosed) return;
    this.#abandon();
    const longestMs = this.#failures < QUICK_RETRIES.count ? QUICK_RETRIES.longestMs : LONGEST_RETRY_MS;
    const waitMs = Math.min(longestMs, FIRST_RETRY_MS * 2 ** this.#failures++);
    // Spread out, so that a whole class does not come back in the same instant.
    this.#retry = setTimeout(() => this.#connect(), notBeforeMs + waitMs * (0.75 + Math.random() / 2));
    this.#listener.onDrop(this.#failures);
  }

  close(): void {
    this.#isClosed = true;
    clearInterval(this.#pinging);
    removeEventListener("online", this.#probe);
    document.removeEventListener("visibilitychange", this.#probe);
    this.#abandon();
  }

  #connect(): void {
    this.#abandon();
    const early = window.earlySocket;
    window.earlySocket = undefined;
    const socket = early && early.readyState <= WebSocket.OPEN ? early : openSocket(this.#code, this.#token);
    this.#socket = socket;
    this.#expectReply(2 * REPLY_WITHIN_MS);
    socket.onopen = () => this.#listener.onOpen();
    // Not at once, since the listener may not have this link in hand yet.
    if (socket.readyState === WebSocket.OPEN) Promise.resolve().then(() => this.#listener.onOpen());
    socket.onmessage = ({ data }: MessageEvent<string>) => {
      this.#stopExpecting();
      if (data === PONG) return this.#pongWaiters.shift()?.();
      const message: ServerMessage = JSON.parse(data);
      if (message.type !== "error") this.#failures = 0;
      this.#listener.onMessage(message);
    };
    socket.onclose = ({ code }) => (code >= FIRST_FINAL_CLOSE_CODE ? this.close() : this.drop());
  }

  /** Does not wait for the close, which on a dead link can take minutes. */
  #abandon(): void {
    this.#stopExpecting();
    clearTimeout(this.#retry);
    const socket = this.#socket;
    this.#socket = null;
    this.#pongWaiters = [];
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
  }

  // Silence is timed from a ping, not from the last message: a background tab's timers run late, and would misjudge it.
  #ping(replyWithinMs: number, onPong?: () => void): void {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    this.#socket.send(PING);
    this.#pongWaiters.push(onPong);
    this.#expectReply(replyWithinMs);
  }

  #expectReply(withinMs: number): void {
    this.#watchdog ??= setTimeout(() => this.drop(), withinMs);
  }

  #stopExpecting(): void {
    clearTimeout(this.#watchdog);
    this.#watchdog = undefined;
  }

  /** A phone that has just been unlocked often holds a socket that looks open and is not. */
  readonly #probe = (): void => {
    if (document.hidden) return;
    if (this.#socket?.readyState !== WebSocket.OPEN) {
      this.#connect();
      return;
    }
    this.#stopExpecting();
    this.#ping(PROBE_REPLY_WITHIN_MS);
  };
}

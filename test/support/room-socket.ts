import { PING, PING_EVERY_MS, PONG } from "../../src/protocol/socket.ts";

export type Message = ReturnType<typeof JSON.parse>;
/** A message's type, or a test of the whole message. */
export type Wanted = string | ((message: Message) => boolean);

const FLUSH_PREFIX = "flush-";

const testFor = (wanted: Wanted) => (typeof wanted === "string" ? (message) => message.type === wanted : wanted);

/** A real socket that records all that it is sent, and pings as a browser does. */
export class TestSocket {
  /** Every frame as it came, apart from pongs and the replies to `flush`. */
  readonly frames: string[] = [];
  readonly messages: Message[] = [];
  /** Resolves to the close code. */
  readonly closed: Promise<number>;
  readonly #socket: WebSocket;
  readonly #listeners = new Set<(message: Message) => void>();
  readonly #pinging = setInterval(() => this.send(PING), PING_EVERY_MS).unref();
  #isSilent = false;
  #flushes = 0;

  constructor(url: string, headers?: Record<string, string>) {
    this.#socket = new WebSocket(url, { headers });
    this.#socket.addEventListener("message", ({ data }) => this.#receive(data));
    this.closed = new Promise((resolve) => this.#socket.addEventListener("close", ({ code }) => resolve(code)));
    this.closed.then(() => clearInterval(this.#pinging));
  }

  opened(): Promise<this> {
    return new Promise((resolve, reject) => {
      this.#socket.addEventListener("open", () => resolve(this));
      this.#socket.addEventListener("error", () => reject(new Error("The socket did not open.")));
    });
  }

  get isOpen(): boolean {
    return this.#socket.readyState === WebSocket.OPEN;
  }

  /** Strings and bytes go as they are, anything else as JSON. */
  send(frame: unknown): void {
    const isRaw = typeof frame === "string" || frame instanceof Uint8Array;
    if (this.isOpen) this.#socket.send(isRaw ? frame : JSON.stringify(frame));
  }

  all(wanted: Wanted): Message[] {
    return this.messages.filter(testFor(wanted));
  }

  last(wanted: Wanted): Message {
    return this.messages.findLast(testFor(wanted));
  }

  /** The first such message from now on. Rejects if the socket closes first. */
  next(wanted: Wanted): Promise<Message> {
    const isWanted = testFor(wanted);
    return new Promise((resolve, reject) => {
      const listener = (message: Message) => {
        if (!isWanted(message)) return;
        this.#listeners.delete(listener);
        resolve(message);
      };
      this.#listeners.add(listener);
      this.closed.then((code) => reject(new Error(`Closed with ${code} while waiting for ${wanted}`)));
    });
  }

  /** The latest such message, or else the next. */
  async waitFor(wanted: Wanted): Promise<Message> {
    return this.last(wanted) ?? this.next(wanted);
  }

  /** Calls back with every message from now on, pongs too, as `{type: "pong"}`. */
  listen(listener: (message: Message) => void): void {
    this.#listeners.add(listener);
  }

  /** Resolves at the pong. Does nothing on a socket that is closed or silent. */
  async ping(): Promise<void> {
    if (this.#isSilent) return;
    this.send(PING);
    await this.next(PONG).catch(() => undefined);
  }

  /**
   * Resolves once all that the room has sent so far is here, or the socket has closed. It sends a malformed frame,
   * whose refusal changes nothing: unlike `sync` or a ping, it neither advances the room nor counts as being heard.
   */
  async flush(): Promise<void> {
    const id = `${FLUSH_PREFIX}${++this.#flushes}`;
    this.send({ id });
    await this.next((message) => message.id === id).catch(() => undefined);
  }

  /** Stops pinging but stays open, as a locked phone does. */
  goSilent(): void {
    this.#isSilent = true;
    clearInterval(this.#pinging);
  }

  close(): Promise<number> {
    this.#socket.close();
    return this.closed;
  }

  #receive(frame: string): void {
    const message = frame === PONG ? { type: PONG } : JSON.parse(frame);
    if (frame !== PONG && !message.id?.startsWith(FLUSH_PREFIX)) {
      this.frames.push(frame);
      this.messages.push(message);
    }
    for (const listener of this.#listeners) listener(message);
  }
}

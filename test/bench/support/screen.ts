import { once } from "node:events";
import { PING, PING_EVERY_MS, PONG } from "../../../src/protocol/socket.ts";
import type { Runtime } from "./runtime.ts";

/** A tap in Say It can cross the end of its turn. */
const CROSSED = ["not-your-turn", "stale-round"];

export type Message = ReturnType<typeof JSON.parse>;

const PATIENCE_MS = 180_000;

/** A phone's or TV's socket. Unlike the tests' client it keeps no log, as a run may have 1,800 of them. */
export class Screen {
  /** The newest message of each type, with the time it `arrivedAt`. */
  readonly latest: Record<string, Message> = {};
  bytesReceived = 0;
  pongCount = 0;
  onMessage?: (message: Message) => void;
  readonly #socket: WebSocket;
  readonly #waiters = new Set<(message: Message) => void>();
  readonly #pinging: NodeJS.Timeout;

  static async open(runtime: Runtime, path: string): Promise<Screen> {
    const socket = new WebSocket(runtime.url.replace("http", "ws") + path);
    await once(socket, "open");
    return new Screen(socket, runtime.speed);
  }

  private constructor(socket: WebSocket, speed: number) {
    this.#socket = socket;
    this.#pinging = setInterval(() => socket.send(PING), PING_EVERY_MS / speed).unref();
    socket.onclose = () => clearInterval(this.#pinging);
    socket.onmessage = ({ data }) => {
      if (data === PONG) this.pongCount++;
      else this.#receive(data, performance.now());
    };
  }

  #receive(data: string, arrivedAt: number): void {
    const message = Object.assign(JSON.parse(data), { arrivedAt });
    if (
      !CROSSED.includes(message.code) &&
      message.type === "error" &&
      !["removed", "left", "replaced"].includes(message.code)
    )
      throw new Error(data);
    this.bytesReceived += Buffer.byteLength(data);
    this.latest[message.type] = message;
    this.onMessage?.(message);
    for (const waiter of this.#waiters) waiter(message);
  }

  send(command: object): void {
    this.#socket.send(JSON.stringify(command));
  }

  /** The newest message of a type, if it fits, or else the first to come that does. */
  until(type: string, fits = (_message: Message) => true): Promise<Message> {
    if (this.latest[type] && fits(this.latest[type])) return Promise.resolve(this.latest[type]);
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error(`No ${type} came that fits ${fits}`)), PATIENCE_MS);
      const waiter = (message: Message) => {
        if (message.type !== type || !fits(message)) return;
        clearTimeout(timer);
        this.#waiters.delete(waiter);
        resolve(message);
      };
      this.#waiters.add(waiter);
    });
  }

  async close(): Promise<void> {
    if (this.#socket.readyState === WebSocket.CLOSED) return;
    this.#socket.close();
    await once(this.#socket, "close");
  }
}

// `npm run check:site -- https://…`: makes a room on a running site, plays a round over real sockets, and erases it.
import { randomUUID } from "node:crypto";
import { PING, PONG, PROTOCOL_VERSION } from "../src/protocol/socket.ts";

const WORD = "lantern";
const WAIT_MS = 15_000;

type Message = Record<string, unknown>;

const [address = ""] = process.argv.slice(2);
const origin = URL.parse(address.includes("://") ? address : `https://${address}`)?.origin;
if (!origin?.startsWith("http")) {
  console.error("Give your site's address: npm run check:site -- https://tinsel.example.workers.dev");
  process.exit(2);
}

async function call(method: string, path: string, status: number, key?: string, body?: object): Promise<string> {
  const headers = { "Content-Type": "application/json", ...(key && { Authorization: `Bearer ${key}` }) };
  const reply = await fetch(origin + path, {
    method,
    headers,
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(WAIT_MS),
  });
  const text = await reply.text();
  if (reply.status !== status)
    throw new Error(`${method} ${path} gave ${reply.status}: ${text.replace(/\s+/g, " ").slice(0, 200)}`);
  return text;
}

class Device {
  readonly #socket: WebSocket;
  readonly #messages: Message[] = [];
  #onChange = (): void => {};

  constructor(path: string, join: object) {
    this.#socket = new WebSocket(`${origin?.replace("http", "ws")}${path}/ws`);
    this.#socket.onopen = () => {
      this.#socket.send(PING);
      this.send({ type: "join", v: PROTOCOL_VERSION, ...join });
    };
    this.#socket.onmessage = ({ data }) => {
      this.#messages.push(data === PONG ? { type: PONG } : JSON.parse(data));
      this.#onChange();
    };
    this.#socket.onclose = () => this.#onChange();
  }

  send(command: object): void {
    this.#socket.send(JSON.stringify(command));
  }

  /** The first message of this type. An error or a close before it is a failure. */
  receive(type: string): Promise<Message> {
    return new Promise((resolve, reject) => {
      setTimeout(() => reject(new Error(`No "${type}" message came in ${WAIT_MS / 1000} s.`)), WAIT_MS);
      this.#onChange = () => {
        const message = this.#messages.find((each) => each.type === type || each.type === "error");
        if (message?.type === type) resolve(message);
        else if (message) reject(new Error(`${message.code}: ${message.message}`));
        else if (this.#socket.readyState === WebSocket.CLOSED) reject(new Error("The socket closed, or never opened."));
      };
      this.#onChange();
    });
  }
}

async function step<T>(name: string, work: () => Promise<T>): Promise<T> {
  const startedAt = performance.now();
  try {
    const result = await work();
    console.log(`ok      ${name} (${Math.round(performance.now() - startedAt)} ms)`);
    return result;
  } catch (error) {
    const { message, cause } = error as Error;
    console.log(`FAILED  ${name}: ${message}${cause instanceof Error ? ` (${cause.message})` : ""}`);
    throw error;
  }
}

async function playRound(code: string, hostKey: string): Promise<void> {
  const path = `/api/rooms/${code}`;
  await step("Open its join page and TV page", () =>
    Promise.all([`/r/${code}`, `/tv/${code}`].map((page) => call("GET", page, 200))),
  );
  await step("Give it a word", () =>
    call("POST", `${path}/lists`, 201, hostKey, { name: "Check", words: [{ word: WORD }] }),
  );
  const tv = new Device(path, { role: "tv", hostKey });
  await step("Connect a TV", () => tv.receive("joined"));
  const phone = new Device(path, { role: "player", token: randomUUID(), name: "Checker", tier: "middle" });
  await step("Join as a player", () => phone.receive("joined").then(() => phone.receive(PONG)));
  const { roundId } = await step("Start a round, on the room's alarm", () => {
    tv.send({ type: "start" });
    return phone.receive("player-challenge");
  });
  await step("Answer", async () => {
    phone.send({ type: "submit-answer", id: "1", roundId, answer: WORD });
    if (!(await phone.receive("answer-submitted")).correct) throw new Error("The right answer was called wrong.");
  });
  await step("See the results and the podium on the TV", () =>
    tv.receive("challenge-results").then(() => tv.receive("game-over")),
  );
}

try {
  const settings = { totalQuestions: 1, resultsSeconds: 1 };
  const { code, hostKey } = await step("Make a room", async () =>
    JSON.parse(await call("POST", "/api/rooms", 201, undefined, { settings })),
  );
  try {
    await playRound(code, hostKey);
  } finally {
    const path = `/api/rooms/${code}`;
    await step(`Erase room ${code}`, () => call("DELETE", path, 204, hostKey).then(() => call("GET", path, 404)));
  }
  console.log(`${origin} works.`);
  process.exit(0);
} catch {
  process.exit(1);
}

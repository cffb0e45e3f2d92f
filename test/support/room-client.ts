import { randomUUID } from "node:crypto";
import type { CreatedRoom } from "../../src/protocol/rooms.ts";
import type { Settings } from "../../src/protocol/settings.ts";
import { PROTOCOL_VERSION } from "../../src/protocol/socket.ts";
import type { Api } from "./api.ts";
import { answerTo, type ListedWord } from "./room-answers.ts";
import { type Message, TestSocket } from "./room-socket.ts";

export { answerTo } from "./room-answers.ts";
export type { Message } from "./room-socket.ts";

/** What `startServer` and `startProcess` both give. */
export interface Site {
  api: Api;
  socketUrl(path: string): string;
}

/** A phone or a TV. */
export class RoomClient extends TestSocket {
  /** The `join` that it last sent. */
  greeting: Message;
  customPack: readonly ListedWord[] = [];
  /** Runs before each command, for a test that breaks something between every two. */
  beforeCommand?: () => Promise<unknown>;

  get playerId(): string {
    return this.last("joined")?.playerId;
  }

  /** The latest `room` message. */
  get room(): Message {
    return this.last("room");
  }

  /** The latest `player-challenge`, or on a TV the latest `challenge`. */
  get challenge(): Message {
    return this.last(({ type }) => type === "player-challenge" || type === "challenge");
  }

  /** Resolves, once the room has dealt with it, to the `error` that it drew, if any. */
  async command(type: string, fields: object = {}): Promise<Message> {
    await this.beforeCommand?.();
    const seen = this.messages.length;
    this.send({ type, ...fields });
    await this.flush();
    return this.messages.slice(seen).find((message) => message.type === "error");
  }

  join(fields: object): Promise<Message> {
    this.greeting = { v: PROTOCOL_VERSION, ...fields };
    return this.command("join", this.greeting);
  }

  /** Resolves to the `answer-submitted`, or to an `error`. */
  async submit(
    answer: string,
    roundId: string = this.challenge.roundId,
    id: string = randomUUID(),
    wordNumber?: number,
  ): Promise<Message> {
    await this.beforeCommand?.();
    this.send({ type: "submit-answer", id, roundId, answer, wordNumber });
    return this.next((message) => message.id === id);
  }

  /** The answer to this player's puzzle. */
  get answer(): string {
    return answerTo(this.challenge, this.customPack);
  }

  solve(): Promise<Message> {
    return this.submit(this.answer);
  }

  /** In a race: every word to the line. Resolves to the last verdict. */
  async finishRace(): Promise<Message> {
    const verdict = await this.solve();
    await this.flush();
    return verdict.correct && verdict.distance < 1 ? this.finishRace() : verdict;
  }

  /** Resolves when the room is in this phase. */
  async reach(phase: string): Promise<void> {
    if (this.room?.phase !== phase) await this.next((message) => message.type === "room" && message.phase === phase);
    await this.flush();
  }
}

/** A room, and every socket that a test has opened to it. */
export class TestRoom {
  readonly clients: RoomClient[] = [];
  readonly site: Site;
  readonly code: string;
  readonly hostKey: string;
  readonly path: string;
  customPack: readonly ListedWord[] = [];
  beforeCommand?: () => Promise<unknown>;

  /** For a room that exists already, such as one made in a browser. */
  constructor(site: Site, { code, hostKey }: Pick<CreatedRoom, "code" | "hostKey">) {
    this.site = site;
    this.code = code;
    this.hostKey = hostKey;
    this.path = `/api/rooms/${code}`;
  }

  /** A socket that has not joined. */
  async connect(): Promise<RoomClient> {
    const client = await new RoomClient(this.site.socketUrl(`${this.path}/ws`)).opened();
    client.customPack = this.customPack;
    client.beforeCommand = async () => this.beforeCommand?.();
    this.clients.push(client);
    return client;
  }

  /** Does not throw if the join is refused: see `client.last("error")`. */
  async knock(greeting: object): Promise<RoomClient> {
    const client = await this.connect();
    await client.join(greeting);
    return client;
  }

  /** `fields` may set `tier`, `token`, `hostKey`, `reclaim` and `onTv`. */
  player(name: string, fields: object = {}): Promise<RoomClient> {
    return this.#admit({ role: "player", token: randomUUID(), name, tier: "middle", ...fields });
  }

  tv(fields: object = {}): Promise<RoomClient> {
    return this.#admit({ role: "tv", ...fields });
  }

  hostTv(): Promise<RoomClient> {
    return this.tv({ hostKey: this.hostKey });
  }

  /** The same device on a new socket. A player gives only the token. */
  rejoin({ greeting: { role, token, hostKey } }: RoomClient): Promise<RoomClient> {
    return this.#admit({ role, token, hostKey });
  }

  async setPack(words: readonly (ListedWord & { tier?: string })[]): Promise<void> {
    const { status, body } = await this.site.api("POST", `${this.path}/lists`, {
      token: this.hostKey,
      body: { name: "Our own words", words },
    });
    if (status !== 201) throw new Error(`The list was refused: ${JSON.stringify(body)}`);
    this.customPack = body.words;
    for (const client of this.clients) client.customPack = body.words;
  }

  /** Resolves once every socket has all that the room has sent so far. */
  async flush(): Promise<void> {
    await Promise.all(this.clients.map((client) => client.flush()));
  }

  async close(): Promise<void> {
    await Promise.all(this.clients.map((client) => client.close()));
  }

  async #admit(greeting: object): Promise<RoomClient> {
    const client = await this.knock(greeting);
    if (!client.last("joined")) throw new Error(`The join was refused: ${client.frames}`);
    return client;
  }
}

export async function createRoom(site: Site, settings: Partial<Settings> = {}, extra: object = {}): Promise<TestRoom> {
  const { status, body } = await site.api("POST", "/api/rooms", { body: { settings, ...extra } });
  if (status !== 201) throw new Error(`No room was made: ${JSON.stringify(body)}`);
  return new TestRoom(site, body);
}

import { doHomework } from "../../../src/classroom/homework.ts";
import { Teacher } from "../../../src/classroom/teacher.ts";
import { say } from "../../../src/messages/say.ts";
import { loadScheduler } from "../../../src/profile/schedule.ts";
import { PING_EVERY_MS } from "../../../src/protocol/socket.ts";
import { LiveRoom, RULES } from "../../../src/room/live-room.ts";
import { hashSecret } from "../../../src/secrets.ts";
import { seededRandom } from "../../support/random.ts";
import { sqliteStorage } from "./sqlite.ts";

export { RULES };

const reschedule = await loadScheduler();
export const HOST_KEY = "SECRET-host-key-of-this-room";
export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** A rule that changes its input then throws. */
function deepFrozen(value) {
  if (typeof value !== "object" || value === null || Object.isFrozen(value)) return value;
  for (const key in value) deepFrozen(value[key]);
  return Object.freeze(value);
}

/** The server's end of a device's connection. */
class Socket {
  readyState = WebSocket.OPEN;
  silent = false;
  pingedAt = 0;
  /** What the present event has sent. */
  frames = [];
  #attachment;

  constructor(device) {
    this.device = device;
  }

  get identity() {
    return this.#attachment.identity;
  }

  serializeAttachment = (attachment) => {
    this.#attachment = attachment;
  };
  deserializeAttachment = () => structuredClone(this.#attachment);
  send = (frame) => this.frames.push(frame);

  close(_code, reason) {
    this.readyState = WebSocket.CLOSED;
    this.dismissed = reason;
  }
}

/** The platform under a `LiveRoom`: real SQLite, with a clock, an alarm and sockets that a test controls. */
export class World {
  now = Date.UTC(2026, 11, 24, 18);
  /** Oldest first. */
  sockets = [];
  alarmAt = null;
  saves = 0;
  /** All that has been handed to the reports. */
  marked = [];
  /** Sees each event once it is over. */
  onEvent = (_event) => {};
  storage = sqliteStorage();
  #event;

  constructor({ seed = 1, settings = {}, preview = false, rules = RULES } = {}) {
    this.rules = rules;
    this.random = seededRandom(seed);
    this.reloadState();
    this.#run(() => this.live.create({ hostKeyHash: hashSecret(HOST_KEY), settings, preview }));
  }

  get room() {
    return this.live.stored;
  }

  /** The object is evicted, and wakes with only its storage and its sockets. */
  reloadState() {
    const note = (facts) => Object.assign(this.#event, facts);
    const platform = {
      storage: { ...this.storage, setAlarm: (at) => (this.alarmAt = at) },
      sockets: {
        getWebSockets: () => this.sockets,
        acceptWebSocket: (socket) => this.sockets.push(socket),
        getWebSocketAutoResponseTimestamp: (socket) => new Date(this.#pingedAt(socket, this.now)),
      },
      now: () => this.now,
      random: this.random,
      deleteAll: this.storage.deleteAll,
    };
    this.live = new LiveRoom(platform, {
      tick: (...args) => note(this.rules.tick(...args.map(deepFrozen))),
      step: (...args) => note(this.rules.step(...args.map(deepFrozen))),
      nextWakeAt: (...args) => note({ wakeAt: this.rules.nextWakeAt(...args) }).wakeAt,
      viewsOf: (...args) => note({ viewsFor: this.rules.viewsOf(...args) }).viewsFor,
    });
    this.live.alarmAt = this.alarmAt;
  }

  open(device) {
    const socket = Object.assign(new Socket(device), { openedAt: this.now });
    this.live.connections.accept(socket, this.now, "en");
    this.catchUp();
    return socket;
  }

  /** Gives the command's reply or refusal, in English. */
  send(socket, command) {
    const sender = this.live.connections.find(socket);
    const { reply, refusal } = this.#run(() => this.live.apply(command, sender), { socket, command });
    const said = reply ?? refusal;
    return said && { ...said, ...said.details, message: said.message && say(said.message) };
  }

  close(socket) {
    this.sockets = this.sockets.filter((other) => other !== socket);
    this.#run(() => this.live.close(socket));
  }

  /** Its pings stop, or start again, and neither is an event. */
  setSilent(socket, silent) {
    socket.pingedAt = silent ? this.#pingedAt(socket, this.now) : this.now;
    socket.silent = silent;
  }

  /** Stores a room that the test has changed. */
  save(room) {
    this.#run(() => this.live.save(room));
  }

  /** Calls a method of `Teacher`, as the key's holder. */
  asTeacher(method, ...args) {
    this.catchUp();
    return this.#run(() => new Teacher(this.live.visit(this.room, "en", reschedule))[method](...args)).result;
  }

  homework(link, request) {
    this.catchUp();
    return this.#run(() => doHomework(this.live.visit(this.room, "en", reschedule), link, request)).result;
  }

  /** Replaces the words of the list in play, or starts the room's first. Gives the refusal, if there is one. */
  setPack(words, language = "en") {
    const { id } = this.room.list ?? {};
    const list = { name: "1", language, words };
    const saved = id ? this.asTeacher("changeList", id, list, true) : this.asTeacher("addList", list, true);
    return saved.refused ? saved : undefined;
  }

  /** Every socket goes with no close event, and an alarm that fell due meanwhile is late. */
  restart(downMs = 0) {
    this.sockets = [];
    this.now += downMs;
    this.reloadState();
  }

  /** Time passes, and only the alarm wakes the room. */
  wait(ms) {
    const until = this.now + ms;
    while (this.room && this.alarmAt <= until) this.ringAlarm();
    this.now = until;
  }

  ringAlarm() {
    this.now = Math.max(this.now, this.alarmAt);
    this.#run(() => this.live.ringAlarm());
  }

  catchUp() {
    this.#run(() => this.live.catchUp());
  }

  /** What the rules would be told at that time. */
  context(now = this.now) {
    const present = this.now;
    this.now = now;
    const context = this.live.context();
    this.now = present;
    return context;
  }

  #pingedAt({ openedAt, pingedAt, silent }, now) {
    return silent ? pingedAt : Math.max(pingedAt, now - ((now - openedAt) % PING_EVERY_MS));
  }

  #run(action, sending = {}) {
    const before = this.room;
    const event = { ...sending, before };
    this.#event = event;
    const result = action();
    const { room } = this;
    const deliveries = this.sockets.map((socket) => ({ socket, frames: socket.frames.splice(0) }));
    this.sockets = this.sockets.filter((socket) => !socket.dismissed);
    if (!room || !event.viewsFor) return { result };
    if (!(event.wakeAt > this.now)) throw new Error("stuck: the alarm is set for a moment that has passed");
    if (room !== before) this.saves++;
    this.marked.push(...event.effects);
    const delivered = deliveries.filter(({ socket }) => !socket.dismissed);
    for (const { socket, frames } of delivered) socket.device.receive(frames);
    this.onEvent({ ...event, room, deliveries: delivered });
    return { ...event, result };
  }
}

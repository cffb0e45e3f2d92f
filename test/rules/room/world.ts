import { PING_EVERY_MS } from "../../../src/protocol/socket.ts";
import { ROOM_FORMAT, readRoom } from "../../../src/room/migrations.ts";
import { createRoom, expiresAt, withListInPlay } from "../../../src/room/rules/setup.ts";
import { step, tick } from "../../../src/room/rules/step.ts";
import { nextWakeAt } from "../../../src/room/rules/wake.ts";
import { changeFinder } from "../../../src/room/views/changes.ts";
import { viewsOf } from "../../../src/room/views/views.ts";
import { hashSecret } from "../../../src/secrets.ts";
import { seededRandom } from "../../support/random.ts";

export const RULES = { step, tick, nextWakeAt, viewsOf };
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

/** What the room's object does around the rules, with a clock, an alarm and sockets that a test controls. */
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

  constructor({ seed = 1, settings = {}, preview = false, rules = RULES } = {}) {
    this.rules = rules;
    this.random = seededRandom(seed);
    this.room = createRoom({ hostKeyHash: hashSecret(HOST_KEY), settings, preview }, this.now);
    this.catchUp();
  }

  open(device) {
    const serial = 1 + (this.sockets.at(-1)?.serial ?? 0);
    const identity = { role: "guest" };
    const socket = { device, serial, openedAt: this.now, heardAt: this.now, identity, sent: {}, silent: false };
    this.sockets.push(socket);
    this.catchUp();
    return socket;
  }

  send(socket, command) {
    socket.heardAt = socket.spokeAt = this.now;
    if (command.type === "join") socket.sent = {};
    const context = this.context();
    const sender = context.sockets[this.sockets.indexOf(socket)];
    const outcome = this.rules.step(this.room, deepFrozen(command), sender, context);
    this.#commit(outcome, { socket, command });
    return outcome.reply ?? outcome.refusal;
  }

  close(socket) {
    const closing = { ...this.#infoOf(socket, this.now), closed: true };
    this.sockets = this.sockets.filter((other) => other !== socket);
    this.catchUp(socket.silent ? closing : { ...closing, heardAt: this.now });
  }

  /** Its pings stop, or start again, and neither is an event. */
  setSilent(socket, silent) {
    socket.heardAt = silent ? this.#infoOf(socket, this.now).heardAt : this.now;
    socket.silent = silent;
  }

  setPack(words, language = "en") {
    const used = { ...this.room, lasting: true, lastUsedAt: this.now };
    const next = withListInPlay(used, { id: "0123456789", name: "1", language, words }, true);
    if (next.refused) return next;
    this.#commit(this.rules.tick(deepFrozen(next), this.context()));
  }

  reloadState() {
    const value = JSON.parse(JSON.stringify(this.room));
    this.room = deepFrozen(readRoom({ version: ROOM_FORMAT.version, value }));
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
    this.alarmAt = null;
    this.catchUp();
  }

  catchUp(closing?) {
    const outcome = this.rules.tick(this.room, this.context(this.now, closing));
    if (this.now >= expiresAt(outcome.room)) this.room = null;
    else this.#commit(outcome);
  }

  context(now = this.now, closing?) {
    const sockets = this.sockets.map((socket) => this.#infoOf(socket, now));
    return deepFrozen({ now, random: this.random, sockets: closing ? [closing, ...sockets] : sockets });
  }

  #infoOf({ serial, openedAt, heardAt, spokeAt = openedAt, identity, draft, silent }, now) {
    const pingedAt = silent ? 0 : now - ((now - openedAt) % PING_EVERY_MS);
    return { serial, openedAt, heardAt: Math.max(heardAt, pingedAt), spokeAt, identity, draft, closed: false };
  }

  #commit(outcome, sending = {}) {
    const { room, context, dismissed } = outcome;
    const before = this.room;
    if (room !== before) this.saves++;
    this.marked.push(...(outcome.marked ?? []));
    this.room = deepFrozen(room);
    const wakeAt = this.rules.nextWakeAt(room, context);
    if (!(wakeAt > this.now)) throw new Error("stuck: the alarm is set for a moment that has passed");
    if (this.alarmAt === null || wakeAt < this.alarmAt || this.alarmAt <= this.now) this.alarmAt = wakeAt;

    for (const socket of this.sockets) socket.dismissed = dismissed.get(socket.serial);
    this.sockets = this.sockets.filter((socket) => !socket.dismissed);
    const viewsFor = this.rules.viewsOf(room, context);
    const changesFor = changeFinder(this.now);
    const deliveries = this.sockets.map((socket) => {
      const { identity, draft } = context.sockets.find(({ serial }) => serial === socket.serial);
      Object.assign(socket, { identity, draft });
      const { frames, sent } = changesFor(viewsFor(socket.identity), socket.sent);
      socket.sent = sent;
      socket.device.receive(frames);
      return { socket, frames };
    });
    this.onEvent({ ...sending, ...outcome, before, wakeAt, viewsFor, deliveries });
  }
}

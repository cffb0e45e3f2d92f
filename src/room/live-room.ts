// A room with its storage and its sockets, on any platform that has them. The Durable Object and the simulation both run it.
import { Classroom, type Visit } from "../classroom/classroom.ts";
import type { Random } from "../games/random.ts";
import type { Reschedule } from "../profile/schedule.ts";
import { isRefusal, type Refusal, refusal } from "../protocol/refusal.ts";
import type { Command } from "../protocol/schemas/commands.ts";
import { text } from "../protocol/text.ts";
import { type Connection, Connections, type SocketHost } from "./connections.ts";
import type { RuleContext, SocketInfo } from "./context.ts";
import { DURATIONS_MS } from "./rules/clock.ts";
import { createRoom, expiresAt, type NewRoom } from "./rules/setup.ts";
import { type Step, step, tick } from "./rules/step.ts";
import { nextWakeAt } from "./rules/wake.ts";
import type { Room } from "./state.ts";
import { RoomStore, type Storage } from "./store.ts";
import { viewsOf } from "./views/views.ts";

export const ROOM_NOT_FOUND = refusal(404, "room-not-found", text("close.room-not-found"));

export const RULES = { step, tick, nextWakeAt, viewsOf };

export interface Platform {
  storage: Storage & Pick<DurableObjectStorage, "setAlarm">;
  sockets: SocketHost;
  now(): number;
  random: Random;
  /** Deletes all of the storage, and the alarm. */
  deleteAll(): void;
}

/** Each event is one synchronous stretch: advance, apply, write, set the alarm, send. */
export class LiveRoom {
  readonly store: RoomStore;
  readonly connections: Connections;
  /** When the alarm is set to ring. The platform reads this from storage as the room wakes. */
  alarmAt: number | null = null;
  readonly #platform: Platform;
  readonly #rules: typeof RULES;
  #room: Room | null | undefined;
  #classroom: Classroom | undefined;

  constructor(platform: Platform, rules = RULES) {
    this.#platform = platform;
    this.#rules = rules;
    this.store = new RoomStore(platform.storage);
    this.connections = new Connections(platform.sockets);
  }

  /** The room as it is stored. It is read on first need, so that a room that can't be read can still be erased. */
  get stored(): Room | null {
    if (this.#room !== undefined) return this.#room;
    const room = this.store.load();
    this.#room = room?.isMigrating
      ? this.#saveWith((classroom) => classroom.adopt(room, this.#platform.now()), null)
      : room;
    return this.#room;
  }

  get classroom(): Classroom {
    this.#classroom ??= new Classroom(this.#platform.storage.sql);
    return this.#classroom;
  }

  /** Makes the room, and says whether it could. It can't if its code is taken. */
  create(request: NewRoom): boolean | Refusal {
    if (this.stored) return false;
    const room = createRoom(request, this.#platform.now());
    if (!isRefusal(room)) this.save(room);
    return isRefusal(room) ? room : true;
  }

  context(closing?: SocketInfo): RuleContext {
    const sockets = this.connections.list();
    return {
      now: this.#platform.now(),
      random: this.#platform.random,
      sockets: closing ? [closing, ...sockets] : sockets,
    };
  }

  /** Brings the room up to now, and gives it. An alarm may come late, so any event can find that the room has expired. */
  catchUp(closing?: SocketInfo): Room | null {
    if (!this.stored) return null;
    const outcome = this.#rules.tick(this.stored, this.context(closing));
    if (outcome.context.now >= expiresAt(outcome.room)) this.erase();
    else this.#commit(outcome);
    return this.stored;
  }

  /** Stores a change that was made outside the rules. */
  save(room: Room): void {
    this.#commit(this.#rules.tick(room, this.context()));
  }

  apply(command: Command, sender: Connection): Refusal | undefined {
    if (!this.stored) return ROOM_NOT_FOUND;
    const heardAt = this.#platform.now();
    // A greeting is always answered in full, so what the socket was sent before is forgotten.
    sender.update(command.type === "join" ? { heardAt, sent: {} } : { heardAt });
    const outcome = this.#rules.step(this.stored, command, this.connections.infoOf(sender), this.context());
    this.#commit(outcome, sender);
    return outcome.refusal;
  }

  close(socket: WebSocket): void {
    this.catchUp(this.connections.remove(socket, this.#platform.now()));
  }

  ringAlarm(): void {
    this.alarmAt = null;
    this.catchUp();
  }

  setAlarm(at: number): void {
    this.alarmAt = at;
    this.#platform.storage.setAlarm(at);
  }

  /** Opens the classroom for a request to this room. */
  visit(room: Room, language: string, reschedule: Reschedule): Visit {
    const { now, random } = this.#platform;
    return {
      room,
      classroom: this.classroom,
      now: now(),
      random,
      language,
      reschedule,
      save: (next) => this.save(next),
    };
  }

  erase(): void {
    this.#room = this.alarmAt = null;
    this.#classroom = undefined;
    this.connections.dismissAsErased();
    this.#platform.deleteAll();
  }

  /** Changes the classroom's tables and the room in one transaction. */
  #saveWith(change: (classroom: Classroom) => Room, saved: Room | null): Room {
    const { classroom } = this;
    return this.#platform.storage.transactionSync(() => {
      const room = change(classroom);
      this.store.save(room, saved);
      return room;
    });
  }

  /** The runtime holds back what is sent until what was written is durable, so no acknowledged answer can be lost. */
  #commit(outcome: Step, sender?: Connection): void {
    const { effects, context } = outcome;
    let { room } = outcome;
    const hasStaleReport = room.reports && room.reports.oldestAt + DURATIONS_MS.report <= context.now;
    if (effects.length > 0 || hasStaleReport)
      room = this.#saveWith((classroom) => classroom.file(outcome.room, effects, context.now), this.stored);
    else if (room !== this.stored) this.store.save(room, this.stored);
    this.#room = room;
    const wakeAt = this.#rules.nextWakeAt(room, context);
    // Setting the alarm costs a row, and waking early is harmless, so it only ever moves closer.
    if (this.alarmAt === null || wakeAt < this.alarmAt || this.alarmAt <= context.now) this.setAlarm(wakeAt);
    this.connections.broadcast(outcome, this.#rules.viewsOf(room, context), sender);
  }
}

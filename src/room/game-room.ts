import { DurableObject } from "cloudflare:workers";
import { isDeepStrictEqual } from "node:util";
import type { Env } from "../env.ts";
import { failureOf } from "../failures.ts";
import { secureRandom } from "../games/random.ts";
import { logFailure } from "../log.ts";
import type { Homework } from "../protocol/homework.ts";
import { ENGLISH } from "../protocol/languages.ts";
import { LIMITS } from "../protocol/limits.ts";
import { NewerVersionError } from "../protocol/migrations.ts";
import type { ListSummary, PackWord, WordList } from "../protocol/pack.ts";
import { isRefusal, type Refusal, refusal } from "../protocol/refusal.ts";
import type { RoomSummary } from "../protocol/rooms.ts";
import type { HomeworkRequest } from "../protocol/schemas/homework.ts";
import { CLOSE_MESSAGES } from "../protocol/socket.ts";
import { type Connection, Connections, closeAtOnce } from "./connections.ts";
import { errorMessage, type Frame, parseFrame } from "./frames.ts";
import { LIST_NOT_FOUND, ListStore, newListId } from "./list-store.ts";
import { erasePupils, eraseReport, withoutReport } from "./reports/erasing.ts";
import { closeHomework, doHomework } from "./reports/homework.ts";
import { withOldListFiled } from "./reports/migrations.ts";
import { type Classroom, fileWord } from "./reports/reports.ts";
import { ReportStore } from "./reports/store.ts";
import { answerTeacher, type TeacherReply, type TeacherRequest } from "./reports/teacher-requests.ts";
import { DURATIONS_MS } from "./rules/clock.ts";
import { isTrusted, presentSeats } from "./rules/presence.ts";
import { createRoom, expiresAt, type NewRoom } from "./rules/setup.ts";
import { type Step, step, tick } from "./rules/step.ts";
import { nextWakeAt } from "./rules/wake.ts";
import { FIRST_LIST, listInPlay, phaseOf, type Room, type RuleContext, runningGame, type SocketInfo } from "./state.ts";
import { RoomStore } from "./store.ts";

export const ROOM_NOT_FOUND = refusal(404, "room-not-found", CLOSE_MESSAGES["room-not-found"]);
const WRONG_KEY = refusal(403, "not-host", "This needs the room’s host key.");
const NOT_SEATED = refusal(403, "no-seat", "Only a room’s players can join its league. Join the room first.");
const NOT_PLAYED = refusal(
  403,
  "not-played",
  "This room’s league is for those who have played here. Play a round first.",
);
const TOO_FAST = refusal(429, "rate-limited", `A connection may send ${LIMITS.framesPerSecond} messages a second.`);
const TOO_MANY_REACTIONS = refusal(429, "rate-limited", "That’s a lot of reactions! Wait a second.");
const RETRY_MS = 3_600_000;

function unlock(room: Room | null, keyHash: string): Room | Refusal {
  if (!room) return ROOM_NOT_FOUND;
  return room.hostKeyHash === keyHash ? room : WRONG_KEY;
}

/** A thin shell around the rules. Each event is one synchronous stretch: parse, advance, apply, write, send. */
export class GameRoom extends DurableObject<Env> {
  readonly #store = new RoomStore(this.ctx.storage);
  readonly #lists = new ListStore(this.ctx.storage.sql);
  readonly #reports = new ReportStore(this.ctx.storage.sql);
  readonly #connections = new Connections(this.ctx);
  #loaded: Room | null | undefined;
  #alarmAt: number | null = null;

  constructor(ctx: DurableObjectState, env: Env) {
    super(ctx, env);
    ctx.blockConcurrencyWhile(async () => {
      this.#alarmAt = await ctx.storage.getAlarm();
    });
  }

  /** Read on first need, not in the constructor, so that a room that can't be read can still be erased. */
  get #room(): Room | null {
    if (this.#loaded === undefined) {
      const stored = this.#store.load();
      this.#loaded = stored?.isMigrating
        ? this.#saveWithReports(() => withOldListFiled(stored, this.#reports, this.#context()))
        : stored;
    }
    return this.#loaded;
  }

  /** False if the code is taken. */
  create(request: NewRoom): boolean | Refusal {
    if (this.#room) return false;
    const context = this.#context();
    const room = createRoom(request, context.now);
    if (isRefusal(room)) return room;
    this.#commit(tick(room, context));
    return true;
  }

  summary(): Omit<RoomSummary, "code"> | Refusal {
    const room = this.#catchUp();
    if (!room) return ROOM_NOT_FOUND;
    return { phase: phaseOf(room), playerCount: presentSeats(room, this.#context()).length, locked: room.locked };
  }

  checkKey(keyHash: string): Refusal | undefined {
    return this.#asHost(keyHash, () => undefined);
  }

  pack(keyHash: string): Partial<WordList> | Refusal {
    return this.#asHost(keyHash, (room) => listInPlay(room) ?? { words: [] });
  }

  /** Replaces the words of the list in play, or starts the room's first. */
  setPack(keyHash: string, words: readonly PackWord[], language = ENGLISH): WordList | Refusal {
    return this.#asHost(keyHash, (room) => {
      const { id = newListId(), name = FIRST_LIST.name } = listInPlay(room) ?? {};
      return this.#saveList(room, { id, name, language, words }, true);
    });
  }

  lists(keyHash: string): ListSummary[] | Refusal {
    return this.#asHost(keyHash, (room) => this.#lists.summaries(room));
  }

  list(keyHash: string, id: string): WordList | Refusal {
    return this.#asHost(keyHash, (room) => this.#lists.find(room, id) ?? LIST_NOT_FOUND);
  }

  /** Unless the caller says, it goes into play if no game is running. One that is sent again is kept once. */
  addList(keyHash: string, list: Omit<WordList, "id">, putsInPlay?: boolean): WordList | Refusal {
    return this.#asHost(keyHash, (room) =>
      this.#saveList(
        room,
        { id: this.#lists.idOfSame(room, list) ?? newListId(), ...list },
        putsInPlay ?? !runningGame(room),
      ),
    );
  }

  changeList(keyHash: string, id: string, changes: Partial<WordList>, putsInPlay: boolean): WordList | Refusal {
    return this.#asHost(keyHash, (room) => {
      const list = this.#lists.find(room, id);
      return list ? this.#saveList(room, { ...list, ...changes }, putsInPlay) : LIST_NOT_FOUND;
    });
  }

  deleteList(keyHash: string, id: string): Refusal | undefined {
    return this.#asHost(keyHash, (room) => {
      const list = this.#lists.find(room, id);
      const next = this.#lists.remove(room, id);
      if (isRefusal(next)) return next;
      if (list) closeHomework(this.#reports, list);
      this.#commit(tick(next, this.#context()));
    });
  }

  /** One method for all that a teacher asks, since each needs the same of the room. */
  classroom(keyHash: string, request: TeacherRequest): TeacherReply | Refusal {
    return this.#asHost(keyHash, (room) => {
      const reply = answerTeacher(this.#classroomOf(room), request);
      this.#noteReports(room);
      return reply;
    });
  }

  eraseReport(keyHash: string, reportId: string): Refusal | undefined {
    return this.#asHost(keyHash, (room) => this.#afterErasing(eraseReport(this.#classroomOf(room), reportId)));
  }

  erasePupils(keyHash: string, pupilIds: string[], reportId?: string): Refusal | undefined {
    return this.#asHost(keyHash, (room) =>
      this.#afterErasing(erasePupils(this.#classroomOf(room), pupilIds, reportId)),
    );
  }

  #afterErasing(next: Room | Refusal): Refusal | undefined {
    if (isRefusal(next)) return next;
    this.#commit(tick({ ...next, reports: this.#reports.summary() }, this.#context()));
  }

  /** It brings no game up to date and tells no socket, so a class at its homework costs a live game next to nothing. */
  homework(link: string, request: HomeworkRequest): Homework | Refusal {
    const stored = this.#room;
    if (!stored) return ROOM_NOT_FOUND;
    // An abandoned test, an old report or the room itself may be due to go.
    const isDue = (this.#alarmAt ?? 0) <= Date.now() || runningGame(stored)?.clock.pausedAt;
    const room = isDue ? this.#catchUp() : stored;
    if (!room) return ROOM_NOT_FOUND;
    const reply = doHomework(this.#classroomOf(room), link, request);
    if (!isRefusal(reply)) this.#outlastReports(room);
    return reply;
  }

  /** The league is open to the key, and to the token of a seat that is no stranger's. */
  leagueId(secretHash: string): string | null | Refusal {
    const room = this.#catchUp();
    if (!room) return ROOM_NOT_FOUND;
    if (secretHash === room.hostKeyHash) return room.leagueId ?? null;
    const seat = room.seats.find(({ tokenHash }) => tokenHash === secretHash);
    if (!seat) return NOT_SEATED;
    return isTrusted(room, seat) ? (room.leagueId ?? null) : NOT_PLAYED;
  }

  /** True for the hash of the key, of a seat's token, or of the token of a pupil who has begun homework. */
  knowsSecret(secretHash: string): boolean {
    const room = this.#room;
    if (!room) return false;
    const isSeated = room.seats.some(({ tokenHash }) => tokenHash === secretHash);
    return isSeated || room.hostKeyHash === secretHash || this.#reports.nameCountOf(secretHash) > 0;
  }

  /** Gives the league that the room now has, which is another if someone else has replaced `old` first. */
  replaceLeague(old: string | null, leagueId: string): string | Refusal {
    const room = this.#catchUp();
    if (!room) return ROOM_NOT_FOUND;
    if (room.leagueId && room.leagueId !== old) return room.leagueId;
    this.#commit(tick({ ...room, leagueId, lasting: true }, this.#context()));
    return leagueId;
  }

  /** Reads only the key, so that even a room that is damaged, or of a newer version, can be erased. */
  erase(keyHash: string): Refusal | undefined {
    if (!this.#store.exists()) return ROOM_NOT_FOUND;
    if (this.#store.lease().hostKeyHash !== keyHash) return WRONG_KEY;
    this.#erase();
  }

  override fetch(): Response {
    if (!this.#catchUp()) return closeAtOnce("room-not-found");
    const { 0: client, 1: server } = new WebSocketPair();
    this.#connections.accept(server, Date.now());
    this.#catchUp();
    return new Response(null, { status: 101, webSocket: client });
  }

  override webSocketMessage(socket: WebSocket, data: string | ArrayBuffer): void {
    const connection = this.#connections.find(socket);
    if (!connection) return;
    const admission = connection.admitFrame(typeof data === "string" ? data.length : data.byteLength, Date.now());
    if (admission === "flooding") {
      this.#connections.dismiss(socket, admission);
      return;
    }
    // Parsed even when it is over the rate, since the refusal must say which answer to send again.
    const { command, id } = parseFrame(data);
    try {
      const reason = admission === "admitted" ? this.#apply(command, connection) : TOO_FAST;
      if (reason) this.#connections.refuse(connection, reason, id);
    } catch (error) {
      // Left uncaught, the error's text would be logged, and the sender would wait for a reply for ever.
      logFailure("message-failed", error, { command: isRefusal(command) ? command.code : command.type });
      connection.reply(errorMessage(failureOf(error), id));
    }
  }

  override webSocketClose(socket: WebSocket): void {
    // Unanswered, the client hangs for seconds. Its own code can't be echoed, as 1005 and 1006 throw.
    if (socket.readyState !== WebSocket.CLOSED) socket.close(1000);
    this.#catchUp(this.#connections.remove(socket, Date.now()));
  }

  override webSocketError(socket: WebSocket): void {
    this.#catchUp(this.#connections.remove(socket, Date.now()));
  }

  /** The runtime gives up on an alarm that fails six times, and the room would then outlive its promised erasure. */
  override alarm(): void {
    this.#alarmAt = null;
    try {
      this.#catchUp();
    } catch (error) {
      logFailure("alarm-failed", error);
      const now = Date.now();
      const { expiresAt: endsAt } = this.#store.lease();
      const isNewer = error instanceof NewerVersionError;
      if (endsAt === undefined && !isNewer) this.#store.renewLease(now + DURATIONS_MS.lastingRoom);
      if (isNewer || endsAt === undefined || now < endsAt) this.#setAlarm(now + RETRY_MS);
      else this.#erase();
    }
  }

  #asHost<Result>(keyHash: string, action: (room: Room) => Result): Result | Refusal {
    const room = unlock(this.#catchUp(), keyHash);
    return isRefusal(room) ? room : action(room);
  }

  #classroomOf(room: Room): Classroom {
    const now = Date.now();
    return { room, store: this.#reports, findList: (id) => this.#lists.find(room, id), now, random: secureRandom };
  }

  #noteReports(room: Room): void {
    const reports = this.#reports.summary();
    if (isDeepStrictEqual(reports, room.reports)) this.#outlastReports(room);
    else this.#commit(tick({ ...room, reports, lastUsedAt: Date.now() }, this.#context()));
  }

  /** Changes the reports and the room in one transaction. */
  #saveWithReports(change: () => Room): Room {
    return this.ctx.storage.transactionSync(() => {
      const room = { ...change(), reports: this.#reports.summary() };
      this.#store.save(room);
      return room;
    });
  }

  /** Only a room that nobody has joined for weeks needs this write. */
  #outlastReports(room: Room): void {
    const now = Date.now();
    if (room.preview || expiresAt(room) > now + DURATIONS_MS.report) return;
    this.#commit(tick({ ...room, lastUsedAt: now }, this.#context()));
  }

  #saveList(room: Room, list: WordList, putsInPlay: boolean): WordList | Refusal {
    const context = this.#context();
    const next = this.#lists.save(room, list, putsInPlay, context.now);
    if (isRefusal(next)) return next;
    this.#commit(tick(next, context));
    return list;
  }

  #apply(command: Frame["command"], sender: Connection): Refusal | undefined {
    if (isRefusal(command)) return command;
    const room = this.#room;
    if (!room) return ROOM_NOT_FOUND;
    const heardAt = Date.now();
    if (command.type === "react" && !sender.admitReaction(heardAt)) return TOO_MANY_REACTIONS;
    // A greeting is always answered in full.
    sender.update(command.type === "join" ? { heardAt, sent: {} } : { heardAt });
    const outcome = step(room, command, this.#connections.infoOf(sender), this.#context());
    this.#commit(outcome, sender);
    return outcome.refusal;
  }

  #context(closing?: SocketInfo): RuleContext {
    const sockets = this.#connections.list();
    return { now: Date.now(), random: secureRandom, sockets: closing ? [closing, ...sockets] : sockets };
  }

  /** The room as it is now, or null if there is none. An alarm may come late, so any event can find it expired. */
  #catchUp(closing?: SocketInfo): Room | null {
    if (!this.#room) return null;
    const outcome = tick(this.#room, this.#context(closing));
    if (outcome.context.now >= expiresAt(outcome.room)) this.#erase();
    else this.#commit(outcome);
    return this.#room;
  }

  /** The runtime holds back what is sent until what was written is durable, so no acknowledged answer can be lost. */
  #commit(ruled: Step, sender?: Connection): void {
    const { marked = [], context } = ruled;
    const staleAt = context.now - DURATIONS_MS.report;
    let { room } = ruled;
    if (marked.length > 0 || (room.reports && room.reports.oldestAt <= staleAt)) {
      room = this.#saveWithReports(() => {
        for (const word of marked) fileWord(this.#reports, word, context.now);
        this.#reports.eraseUntouchedSince(staleAt);
        const isGone = !runningGame(room) && !this.#reports.find(room.game?.report?.id ?? "");
        return isGone ? withoutReport(room) : room;
      });
    } else if (room !== this.#room) this.#store.save(room);
    this.#loaded = room;
    const outcome = { ...ruled, room };
    const wakeAt = nextWakeAt(room, context);
    // Setting the alarm costs a row, and waking early is harmless, so it only ever moves closer.
    if (this.#alarmAt === null || wakeAt < this.#alarmAt || this.#alarmAt <= outcome.context.now) {
      this.#setAlarm(wakeAt);
    }
    this.#connections.broadcast(outcome, sender);
  }

  #setAlarm(at: number): void {
    this.#alarmAt = at;
    this.ctx.storage.setAlarm(at);
  }

  #erase(): void {
    this.#loaded = null;
    this.#alarmAt = null;
    this.#connections.dismissAsErased();
    this.ctx.blockConcurrencyWhile(() => this.#store.erase().then(() => this.#reports.forget()));
  }
}

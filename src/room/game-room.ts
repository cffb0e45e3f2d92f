// The Durable Object for one room code: a thin shell that gives a `LiveRoom` the runtime's storage, sockets and alarm.
import { DurableObject } from "cloudflare:workers";
import { cardHolderOf, doHomework, HOMEWORK_CLOSED } from "../classroom/homework.ts";
import { Teacher } from "../classroom/teacher.ts";
import type { Env } from "../env.ts";
import { failureOf } from "../failures.ts";
import { secureRandom } from "../games/random.ts";
import { logFailure } from "../log.ts";
import { screenLanguageOf } from "../messages/say.ts";
import { loadScheduler, type Reschedule } from "../profile/schedule.ts";
import type { CardHolder } from "../protocol/class.ts";
import type { Homework } from "../protocol/homework.ts";
import { NewerVersionError } from "../protocol/migrations.ts";
import { isRefusal, type Refusal, refusal } from "../protocol/refusal.ts";
import type { RoomSummary } from "../protocol/rooms.ts";
import type { HomeworkRequest } from "../protocol/schemas/homework.ts";
import { PING, PONG } from "../protocol/socket.ts";
import { text } from "../protocol/text.ts";
import { hashSecret } from "../secrets.ts";
import { closeAtOnce } from "./connections.ts";
import { parseFrame } from "./frames.ts";
import { LiveRoom, ROOM_NOT_FOUND } from "./live-room.ts";
import { DURATIONS_MS } from "./rules/clock.ts";
import { isTrusted, presentSeats } from "./rules/presence.ts";
import type { NewRoom } from "./rules/setup.ts";
import { phaseOf, runningGame } from "./state.ts";

const WRONG_KEY = refusal(403, "not-host", text("refusal.wrongKey"));
const NOT_SEATED = refusal(403, "no-seat", text("refusal.leagueNeedsSeat"));
const NOT_PLAYED = refusal(403, "not-played", text("refusal.leagueNeedsPlay"));
const RETRY_MS = 3_600_000;

let loading: Promise<Reschedule> | undefined;

/** The review schedule loads once. A request awaits it before it reads anything, and is one synchronous stretch from there. */
function scheduler(): Promise<Reschedule> {
  loading ??= loadScheduler();
  return loading;
}

export class GameRoom extends DurableObject<Env> {
  readonly #live = new LiveRoom({
    storage: this.ctx.storage,
    sockets: this.ctx,
    now: () => Date.now(),
    random: secureRandom,
    deleteAll: () => this.ctx.blockConcurrencyWhile(() => this.ctx.storage.deleteAll()),
  });

  constructor(ctx: DurableObjectState, env: Env) {
    super(ctx, env);
    // The runtime answers pings without waking the object.
    ctx.setWebSocketAutoResponse(new WebSocketRequestResponsePair(PING, PONG));
    ctx.blockConcurrencyWhile(async () => {
      this.#live.alarmAt = await ctx.storage.getAlarm();
    });
  }

  create(request: NewRoom): boolean | Refusal {
    return this.#live.create(request);
  }

  summary(): Omit<RoomSummary, "code"> | Refusal {
    const room = this.#live.catchUp();
    if (!room) return ROOM_NOT_FOUND;
    return {
      phase: phaseOf(room),
      playerCount: presentSeats(room, this.#live.context()).length,
      locked: room.locked,
      needsCard: room.pupils && true,
    };
  }

  /** Calls one of `Teacher`'s methods for the key's holder. With no method, it only checks the key. */
  async asTeacher(
    keyHash: string,
    language: string,
    method?: keyof Teacher,
    ...args: unknown[]
  ): Promise<object | string | undefined> {
    const reschedule = await scheduler();
    const room = this.#live.catchUp();
    if (room?.hostKeyHash !== keyHash) return room ? WRONG_KEY : ROOM_NOT_FOUND;
    if (!method) return undefined;
    const teacher = new Teacher(this.#live.visit(room, language, reschedule));
    return Reflect.apply(teacher[method], teacher, args);
  }

  /** Homework brings the room up to date only if something may be overdue, so a class at work costs a live game little. */
  async homework(link: string, request: HomeworkRequest, language: string): Promise<Homework | Refusal> {
    const reschedule = await scheduler();
    const { stored, alarmAt } = this.#live;
    const isDue = (alarmAt ?? 0) <= Date.now() || (stored && runningGame(stored)?.clock.pausedAt);
    const room = isDue ? this.#live.catchUp() : stored;
    if (!room?.reports) return room ? HOMEWORK_CLOSED : ROOM_NOT_FOUND;
    return doHomework(this.#live.visit(room, language, reschedule), link, request);
  }

  async cardHolder(card: string, language: string): Promise<CardHolder | Refusal> {
    const reschedule = await scheduler();
    const room = this.#live.catchUp();
    return room ? cardHolderOf(this.#live.visit(room, language, reschedule), card) : ROOM_NOT_FOUND;
  }

  /** True for the hash of the key, of a seat's token, of a pupil's card, or of a token that has begun homework. */
  knowsSecret(secretHash: string): boolean {
    const { hostKeyHash, seats = [], pupils = [], reports } = this.#live.stored ?? {};
    if (hostKeyHash === secretHash || seats.some(({ tokenHash }) => tokenHash === secretHash)) return true;
    if (pupils.some(({ card }) => hashSecret(card) === secretHash)) return true;
    return reports !== undefined && this.#live.classroom.reports.nameCountOf(secretHash) > 0;
  }

  /** The room's league, which is open to the key and to the token of a seat that is no stranger's. */
  leagueId(secretHash: string): string | null | Refusal {
    const room = this.#live.catchUp();
    if (!room) return ROOM_NOT_FOUND;
    if (secretHash === room.hostKeyHash) return room.leagueId ?? null;
    const seat = room.seats.find(({ tokenHash }) => tokenHash === secretHash);
    if (!seat) return NOT_SEATED;
    return isTrusted(room, seat) ? (room.leagueId ?? null) : NOT_PLAYED;
  }

  /** Gives the league that the room now has, which is another if someone else has replaced `old` first. */
  replaceLeague(old: string | null, leagueId: string): string | Refusal {
    const room = this.#live.catchUp();
    if (!room) return ROOM_NOT_FOUND;
    if (room.leagueId && room.leagueId !== old) return room.leagueId;
    this.#live.save({ ...room, leagueId, hasBeenUsed: true });
    return leagueId;
  }

  /** Erasing reads only the lease, so that even a room that is damaged, or of a newer version, can go. */
  erase(keyHash: string): Refusal | undefined {
    if (!this.#live.store.exists()) return ROOM_NOT_FOUND;
    if (this.#live.store.lease().hostKeyHash !== keyHash) return WRONG_KEY;
    this.#live.erase();
  }

  override fetch({ url, headers }: Request): Response {
    const language = screenLanguageOf(
      new URL(url).searchParams.get("screenLanguage") ?? headers.get("Accept-Language"),
    );
    if (!this.#live.catchUp()) return closeAtOnce("room-not-found", language);
    const { 0: client, 1: server } = new WebSocketPair();
    this.#live.connections.accept(server, Date.now(), language);
    this.#live.catchUp();
    return new Response(null, { status: 101, webSocket: client });
  }

  override webSocketMessage(socket: WebSocket, data: string | ArrayBuffer): void {
    const { connections } = this.#live;
    const sender = connections.find(socket);
    if (!sender) return;
    const tooFast = sender.admitFrame(typeof data === "string" ? data.length : data.byteLength, Date.now());
    // A frame over the rate is still parsed, since its refusal must say which answer to send again. A flood is not.
    const { command, id } = tooFast?.code === "flooding" ? { command: tooFast, id: undefined } : parseFrame(data);
    try {
      const reason =
        tooFast ??
        (isRefusal(command) ? command : (sender.admit(command, Date.now()) ?? this.#live.apply(command, sender)));
      if (reason) connections.refuse(sender, reason, id);
    } catch (error) {
      // Left uncaught, the error's text would be logged, and the sender would wait for a reply for ever.
      logFailure("message-failed", error, { command: isRefusal(command) ? command.code : command.type });
      const { code, message, retryAfterMs } = failureOf(error);
      sender.reply({ type: "error", code, message, retryAfterMs, id });
    }
  }

  override webSocketClose(socket: WebSocket): void {
    // Unanswered, the client hangs for seconds. Its own code can't be echoed, as 1005 and 1006 throw.
    if (socket.readyState !== WebSocket.CLOSED) socket.close(1000);
    this.#live.close(socket);
  }

  override webSocketError(socket: WebSocket): void {
    this.#live.close(socket);
  }

  /** The runtime gives up on an alarm that fails six times, and the room would then outlive its promised erasure. */
  override alarm(): void {
    try {
      this.#live.ringAlarm();
    } catch (error) {
      logFailure("alarm-failed", error);
      const now = Date.now();
      const { store } = this.#live;
      const isNewer = error instanceof NewerVersionError;
      if (!isNewer && store.lease().expiresAt === undefined) store.renewLease(now + DURATIONS_MS.usedRoom);
      if (isNewer || now < (store.lease().expiresAt ?? now)) this.#live.setAlarm(now + RETRY_MS);
      else this.#live.erase();
    }
  }
}

import { batch, computed, signal } from "@preact/signals";
import { LANGUAGES } from "../../../src/protocol/languages.ts";
import type {
  AnswerMessage,
  BonusWordMessage,
  ErrorMessage,
  ReactionMessage,
  RoomMessage,
  ServerMessage,
} from "../../../src/protocol/messages.ts";
import type { Command, Join, PlayerJoin, SubmitAnswer } from "../../../src/protocol/schemas/commands.ts";
import { CLOSE_CODES, FIRST_FINAL_CLOSE_CODE, PROTOCOL_VERSION } from "../../../src/protocol/socket.ts";
import { callApi, hasCode, messageOf } from "../../net/api.ts";
import { serverNow, syncClock } from "../../net/clock.ts";
import { RoomSocket } from "../../net/room-socket.ts";
import { newToken } from "../../net/token.ts";
import { isRecord, slot } from "../../storage/slot.ts";
import { LANGUAGE, t } from "../../ui/text.ts";
import { tabToken } from "./address.ts";
import { waitBeforeAskingAgain } from "./asking-again.ts";
import { RoomState } from "./room-state.ts";

const NOT_SENT = t("status.notSent");
const NOT_DELIVERED = t("status.notDelivered");
const ERASED: ErrorMessage = {
  type: "error",
  code: "room-not-found",
  erased: true,
  message: t("status.erasedDetail"),
};
const TOO_LATE = t("status.answerTooLate");
/** A link that stalls for longer is replaced, so a bigger gap means that the device's clock has been changed. */
const LONGEST_STALL_MS = 15_000;
const OVERDUE_MS = 1200;
/** A browser is never told why a socket was refused, so every few failures the room is asked over HTTP. */
const ASK_WHY_EVERY = 4;
const QUOTA_WAIT_MS = 300_000;
const closeCodes: Partial<Record<string, number>> = CLOSE_CODES;

export type Verdict = AnswerMessage & Omit<SubmitAnswer, "type">;

/** What every screen of a party is drawn from. */
export interface ScreenProps {
  session: Session;
  room: RoomMessage;
}

function isAnswer(value: unknown): value is SubmitAnswer {
  return isRecord(value) && value.type === "submit-answer";
}

/** One viewer's stay in a room, through any number of sockets. */
export class Session {
  readonly code: string;
  readonly state = new RoomState();
  readonly connected = signal(false);
  /** Why this viewer is not in the room. It can pass by itself if it is "host-must-agree", or while `isAskingAgain`. */
  readonly refusal = signal<ErrorMessage | null>(null);
  /** True while a refused join is being sent again every few seconds. */
  readonly isAskingAgain = signal(false);
  /** A fault on the server's side that keeps the link down, fit to show. */
  readonly outage = signal<string | null>(null);
  readonly problem = signal<{ message: string } | null>(null);
  readonly pending = signal<SubmitAnswer | null>(null);
  readonly verdict = signal<Verdict | null>(null);
  /** The verdict on the latest bonus word. */
  readonly bonusVerdict = signal<(BonusWordMessage & { word: string }) | null>(null);
  /** The latest reaction, for a TV. Subscribe to it, since two can come between one drawing and the next. */
  readonly reaction = signal<ReactionMessage | null>(null);
  readonly me = computed(() =>
    this.state.room.value?.players.find(({ id }) => id === this.state.joined.value?.playerId),
  );
  readonly #tv = computed(() => this.state.room.value?.tvs.find(({ id }) => id === this.state.joined.value?.tvId));
  /** True for a host, and for a stand-in, who can run a game but has no other powers. */
  readonly canRun = computed(() => (this.me.value ?? this.#tv.value)?.host === true);
  readonly isHost = computed(() => this.canRun.value && !this.me.value?.standIn);
  readonly isOwner = computed(() => (this.me.value ?? this.#tv.value)?.owner === true);
  /** Who this player last was. A removed player comes back as the same person. */
  lastSelf: Pick<PlayerJoin, "name" | "tier" | "aids" | "language"> | undefined;
  #socket: RoomSocket;
  readonly #unconfirmed = new Set<Command>();
  #lastSent: Command | undefined;
  #refusedAt = 0;
  #askTimer: ReturnType<typeof setTimeout> | undefined;
  #syncTimer: ReturnType<typeof setTimeout> | undefined;
  #join: Join;
  readonly #bonusWords = new Map<string, string>();

  constructor(code: string, join: Join) {
    this.code = code;
    this.#join = join;
    this.#socket = this.#connect();
    // An answer that has had no verdict outlives a reload.
    const saved = slot("sessionStorage", `answer.${join.token}`, isAnswer);
    this.pending.value = saved.read() ?? null;
    this.pending.subscribe((answer) => (answer ? saved.write(answer) : saved.erase()));
  }

  get hostKey(): string | undefined {
    return this.#join.hostKey ?? undefined;
  }

  get token(): string | undefined {
    return this.#join.token;
  }

  get device(): PlayerJoin["device"] {
    return this.#join.role === "player" ? this.#join.device : undefined;
  }

  /** Greets the room again, as a seat that shares its device. */
  share(device: PlayerJoin["device"]): void {
    if (this.#join.role === "player") this.#join = { ...this.#join, device };
    this.tell(this.#join);
  }

  /** Whether this join asks for an existing seat by its name. */
  get asksForSeat(): boolean {
    return this.#join.role === "player" && this.#join.reclaim === true;
  }

  /** Sends a command once. It is never sent again: by the time a link is back, a Pause or a Start could undo what another host has done. */
  send(command: Command): void {
    if (!this.connected.value) {
      this.warn(NOT_SENT);
      return;
    }
    if (this.#isSecondPress(command)) return;
    this.#lastSent = command;
    this.#unconfirmed.add(command);
    this.#socket.send(command);
    this.#socket.confirm(() => this.#unconfirmed.delete(command));
  }

  /** Sends what is safe to lose, such as a draft. Nothing is said if the link is down. */
  tell(command: Command): void {
    if (this.connected.value) this.#socket.send(command);
  }

  warn(message: string): void {
    this.problem.value = { message };
  }

  /** Sends an answer, and again on each new socket until its verdict comes. The room scores it once. */
  submit(answer: Omit<SubmitAnswer, "type" | "id">): void {
    this.pending.value = { ...answer, type: "submit-answer", id: newToken().slice(0, 8) };
    this.verdict.value = null;
    if (this.connected.value) this.#sendPending();
  }

  submitBonusWord(roundId: string, word: string): void {
    const id = newToken().slice(0, 8);
    this.#bonusWords.set(id, word);
    this.bonusVerdict.value = null;
    this.send({ type: "bonus-word", id, roundId, word });
  }

  /** Ends this session, because another tab has taken its seat. */
  giveWay(): void {
    this.#receiveError({ type: "error", code: "replaced", message: t("close.replaced") });
  }

  close(): void {
    this.#socket.close();
    clearTimeout(this.#syncTimer);
    clearTimeout(this.#askTimer);
  }

  #connect(): RoomSocket {
    return new RoomSocket(this.code, this.hostKey ?? this.#join.token ?? undefined, {
      onOpen: () => this.#socket.send(this.#join),
      onMessage: (message) => batch(() => this.#receive(message)),
      onDrop: (failures) => {
        this.connected.value = false;
        if (failures % ASK_WHY_EVERY === 0 && !this.outage.value) this.#askWhy();
      },
    });
  }

  /** Whether the same command is still on its way. On a slow link, a button that seems dead is pressed again. */
  #isSecondPress(command: Command): boolean {
    const last = this.#lastSent;
    if (!last || !this.#unconfirmed.has(last) || command.type === "react") return false;
    return JSON.stringify(last) === JSON.stringify(command);
  }

  #receive(message: ServerMessage): void {
    if (message.type === "error") this.#receiveError(message);
    else if (message.type === "answer-submitted") this.#receiveVerdict(message);
    else if (message.type === "reaction") this.reaction.value = message;
    else if (message.type === "bonus-word-judged") {
      this.bonusVerdict.value = { ...message, word: this.#bonusWords.get(message.id) ?? "" };
      this.#bonusWords.delete(message.id);
    } else {
      // A message that was held up on its way must not turn the clock back.
      const lateMs = serverNow() - message.now;
      if (message.type === "joined" || lateMs < 0 || lateMs > LONGEST_STALL_MS) syncClock(message.now);
      this.state.take(message);
      const me = this.me.value;
      if (me) this.lastSelf = { name: me.name, tier: me.tier, aids: me.aids, language: me.language };
      this.#syncWhenOverdue();
      if (message.type === "joined") this.#onJoined();
      // Pings don't wake the room, so it has to be told that a silence is over.
      if (message.type === "room" && !(this.me.value?.online ?? this.#tv.value)) this.#socket.send({ type: "sync" });
    }
  }

  /** The room's alarm may be late. While a deadline is past and there is no news, it is asked, at gaps that double. */
  #syncWhenOverdue(graceMs = OVERDUE_MS): void {
    clearTimeout(this.#syncTimer);
    const { endsAt } = this.state;
    if (endsAt === null) return;
    const sync = (): void => {
      this.#socket.send({ type: "sync" });
      this.#syncWhenOverdue(graceMs * 2);
    };
    this.#syncTimer = setTimeout(sync, Math.max(0, endsAt - serverNow()) + graceMs);
  }

  #onJoined(): void {
    this.connected.value = true;
    this.refusal.value = this.outage.value = null;
    this.isAskingAgain.value = false;
    // From here on the token is enough. With the name or the card, a seat that was handed on could be taken straight back.
    if (this.#join.role === "player")
      this.#join = { ...this.#join, name: undefined, card: undefined, reclaim: undefined };
    this.#sendPending();
    if (this.#unconfirmed.size > 0) this.warn(NOT_DELIVERED);
    this.#unconfirmed.clear();
  }

  #sendPending(): void {
    if (!this.pending.value) return;
    this.#socket.send(this.pending.value);
    this.#socket.confirm();
  }

  #receiveVerdict(message: AnswerMessage): void {
    const sent = this.pending.value;
    if (sent?.id !== message.id) return;
    this.pending.value = null;
    this.verdict.value = { ...sent, ...message };
    // The form that would show this verdict has gone with its round.
    if (message.reason === "round-over") this.warn(TOO_LATE);
  }

  #askWhy(): void {
    callApi("GET", `/api/rooms/${encodeURIComponent(this.code)}`).catch((error) => {
      if (!hasCode(error, "over-quota") || this.connected.value) return;
      this.#waitOut({ message: messageOf(error), retryAfterMs: QUOTA_WAIT_MS });
    });
  }

  #waitOut({ message, retryAfterMs }: Pick<ErrorMessage, "message" | "retryAfterMs">): void {
    this.outage.value = message;
    this.#socket.drop(retryAfterMs);
  }

  #receiveError(error: ErrorMessage): void {
    // It says nothing of this seat or answer, so both are tried again.
    const isServersFault = error.code === "server-error" || error.retryAfterMs !== undefined;
    if (isServersFault && (!this.connected.value || this.pending.value)) {
      this.#waitOut(error);
      return;
    }
    const closeCode = closeCodes[error.code];
    if (closeCode !== undefined && closeCode < FIRST_FINAL_CLOSE_CODE) return;
    if (closeCode !== undefined || !this.connected.value) {
      this.#takeRefusal(error);
      return;
    }
    if (error.id === this.pending.value?.id) this.pending.value = null;
    // Whoever holds the right key is never told this.
    if (error.code === "not-host") this.#join = { ...this.#join, hostKey: undefined };
    // Two hosts often press Next or Start together, and a word can be solved just as it is swapped.
    const hasStarted = error.code === "game-running" && this.#lastSent?.type === "start";
    if (!hasStarted && !["stale-round", "stale-word"].includes(error.code)) this.problem.value = error;
  }

  #takeRefusal(error: ErrorMessage): void {
    const earlier = this.refusal.value;
    const isNews = error.code !== earlier?.code;
    // Whoever was in the room, or waiting in it, did not mistype its code.
    const wasHere = this.state.room.value !== null || earlier !== null;
    this.refusal.value = error.code === "room-not-found" && (wasHere || error.erased) ? ERASED : error;
    this.connected.value = false;
    if (isNews) this.#refusedAt = Date.now();
    const waitMs = waitBeforeAskingAgain(error, this.#join, Date.now() - this.#refusedAt);
    this.isAskingAgain.value = waitMs !== undefined;
    if (error.code !== "host-must-agree") this.close();
    if (waitMs === undefined) return;
    if (this.#join.role === "player") this.#join = { ...this.#join, ...this.lastSelf };
    this.#askTimer = setTimeout(() => (this.#socket = this.#connect()), waitMs);
  }
}

/** A new seat's words are in the screen's language, unless `details` names another. */
export function joinAsPlayer(code: string, details: Omit<PlayerJoin, "type" | "v" | "role">): Session {
  const language = LANGUAGES.find((tag) => tag === LANGUAGE);
  return new Session(code, { type: "join", v: PROTOCOL_VERSION, role: "player", language, ...details });
}

/** Joins as a TV. The tab keeps its token, so it is the same TV after a reload. */
export function joinAsTv(code: string, hostKey: string | undefined): Session {
  const saved = tabToken("tv", code);
  const token = saved.read() ?? newToken();
  saved.write(token);
  return new Session(code, { type: "join", v: PROTOCOL_VERSION, role: "tv", token, hostKey });
}

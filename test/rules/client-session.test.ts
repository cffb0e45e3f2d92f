import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { serverNow } from "../../client/net/clock.ts";
import { RoomSocket } from "../../client/net/room-socket.ts";
import { Session } from "../../client/party/session/session.ts";

let sockets: FakeSocket[];

/** The room's end of a link, worked by hand. */
class FakeSocket {
  static OPEN = 1;
  readyState = 0;
  frames = [];
  answersPings = true;

  constructor(url: string) {
    this.url = url;
    sockets.push(this);
  }

  get commands() {
    return this.frames.filter((frame) => frame !== "ping").map((frame) => JSON.parse(frame));
  }

  send(frame: string) {
    this.frames.push(frame);
    if (frame === "ping" && this.answersPings) setTimeout(() => this.onmessage?.({ data: "pong" }), 1);
  }

  close() {
    this.readyState = 3;
  }

  open() {
    this.readyState = 1;
    this.onopen();
    return this;
  }

  say(...messages: object[]) {
    for (const message of messages) this.onmessage({ data: JSON.stringify({ now: Date.now(), ...message }) });
    return this;
  }

  drop(code = 1006) {
    this.readyState = 3;
    this.onclose?.({ code });
  }
}

const latest = () => sockets.at(-1);
const pass = (ms: number) => vi.advanceTimersByTime(ms);

/** How long the next socket takes to come. */
function untilNextSocket(): number {
  const [count, start] = [sockets.length, Date.now()];
  while (sockets.length === count && vi.getTimerCount() > 0) vi.advanceTimersToNextTimer();
  return Date.now() - start;
}

beforeEach(() => {
  sockets = [];
  vi.useFakeTimers();
  // The middle of the spread of retries.
  vi.spyOn(Math, "random").mockReturnValue(0.5);
  const window = new EventTarget();
  for (const name of ["addEventListener", "removeEventListener", "dispatchEvent"]) {
    vi.stubGlobal(name, window[name].bind(window));
  }
  vi.stubGlobal("window", window);
  vi.stubGlobal("document", Object.assign(new EventTarget(), { hidden: false }));
  vi.stubGlobal("location", { origin: "https://game.test" });
  const items = new Map();
  window.sessionStorage = {
    getItem: (key) => items.get(key),
    setItem: (key, value) => items.set(key, value),
    removeItem: (key) => items.delete(key),
  };
  vi.stubGlobal("fetch", vi.fn().mockRejectedValue(new TypeError("Offline")));
  vi.stubGlobal("WebSocket", FakeSocket);
});

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

describe("the socket", () => {
  function connect() {
    const listener = { onOpen: vi.fn(), onMessage: vi.fn(), onDrop: vi.fn() };
    return { link: new RoomSocket("BCDFGH", undefined, listener), ...listener };
  }

  test("pings every 5 s, and keeps a link that answers", () => {
    const { onMessage, onDrop } = connect();
    latest().open();
    pass(60_000);
    expect(sockets).toMatchObject([
      { url: "wss://game.test/api/rooms/BCDFGH/ws?screenLanguage=en", frames: Array(12).fill("ping") },
    ]);
    expect([onMessage.mock.calls, onDrop.mock.calls]).toEqual([[], []]);
  });

  test("replaces a silent link after 10 s, without waiting for it to close", () => {
    const { onDrop } = connect();
    latest().open().say({ type: "joined" }).answersPings = false;
    expect(untilNextSocket()).toBe(10_250);
    expect(onDrop).toHaveBeenCalledOnce();
  });

  test("takes over the join form’s early link, unless it has closed", async () => {
    window.earlySocket = Object.assign(new FakeSocket("early"), { readyState: 1 });
    const { onOpen } = connect();
    await Promise.resolve();
    expect([sockets.length, onOpen.mock.calls.length]).toEqual([1, 1]);
    window.earlySocket = Object.assign(new FakeSocket("early"), { readyState: 3 });
    connect();
    expect(sockets).toHaveLength(3);
  });

  test("gives up on a link that never opens", () => {
    connect();
    expect(untilNextSocket()).toBe(10_250);
  });

  test("waits longer after each failure, and starts again once it is let in", () => {
    connect();
    const retry = () => {
      latest().drop();
      return untilNextSocket();
    };
    expect(Array.from({ length: 6 }, retry)).toEqual([250, 500, 1000, 2000, 4000, 4000]);
    const later = Array.from({ length: 14 }, retry);
    expect(later.slice(-3)).toEqual([4000, 60_000, 60_000]);
    latest().open().say({ type: "error" });
    expect(retry()).toBe(60_000);
    latest().open().say({ type: "joined" });
    expect(retry()).toBe(250);
  });

  test("on being unlocked, probes an open link and replaces a closed one at once", () => {
    connect();
    latest().open().answersPings = false;
    document.dispatchEvent(new Event("visibilitychange"));
    expect(untilNextSocket()).toBe(2750);
    latest().drop();
    dispatchEvent(new Event("online"));
    expect(sockets).toHaveLength(3);
  });

  test.each([
    ["a final close", () => latest().drop(4001)],
    ["being closed", (link) => link.close()],
  ])("never comes back after %s", (_, end) => {
    const { link } = connect();
    latest().open();
    end(link);
    dispatchEvent(new Event("online"));
    expect([sockets.length, vi.getTimerCount()]).toEqual([1, 0]);
  });
});

describe("the session", () => {
  const JOIN = { type: "join", v: 1, role: "player", token: "t", name: "Sam", tier: "teen", hostKey: "key" };
  const JOINED = { type: "joined", playerId: "p1" };
  const roomIn = (phase: string, me = {}) => ({
    type: "room",
    phase,
    settings: { totalQuestions: 5 },
    tvs: [],
    players: [{ id: "p1", online: true, ...me }],
  });
  const error = (code: string, more = {}) => ({ type: "error", code, message: code, ...more });
  const sent = (type: string) => latest().commands.filter((command) => command.type === type);

  function seated(phase = "round") {
    const session = new Session("BCDFGH", JOIN);
    latest().open().say(JOINED, roomIn(phase));
    return session;
  }

  function reconnect() {
    latest().drop();
    untilNextSocket();
    return latest().open();
  }

  test("gives its name once, and after that only its token", () => {
    const session = seated();
    expect([latest().commands, session.me.value.id]).toEqual([[JOIN], "p1"]);
    reconnect();
    expect(sent("join")).toEqual([{ ...JOIN, name: undefined }]);
    expect(session.connected.value).toBe(false);
  });

  test("sends an answer again on each new link, until its verdict comes", () => {
    const session = seated();
    session.submit({ roundId: "r1", answer: "snow" });
    const [answer] = sent("submit-answer");
    reconnect().say(JOINED);
    expect(sent("submit-answer")).toEqual([answer]);
    latest().say({ type: "answer-submitted", id: "another", correct: false });
    expect(session.verdict.value).toBeNull();
    latest().say({ type: "answer-submitted", id: answer.id, correct: true });
    expect(session.verdict.value).toMatchObject({ roundId: "r1", answer: "snow", correct: true });
    reconnect().say(JOINED);
    expect(sent("submit-answer")).toEqual([]);
  });

  test("holds an answer given while the link is down, and says so if it is then too late", () => {
    const session = seated();
    reconnect();
    session.submit({ roundId: "r1", answer: "snow" });
    expect(sent("submit-answer")).toEqual([]);
    latest().say(JOINED);
    latest().say({ type: "answer-submitted", id: sent("submit-answer")[0].id, correct: false, reason: "round-over" });
    expect(session.problem.value.message).toMatch("just after the round ended");
  });

  test("never sends a host’s press again, and says when one may have been lost", () => {
    const session = seated();
    session.send({ type: "pause" });
    pass(1);
    reconnect().say(JOINED);
    expect(session.problem.value).toBeNull();

    latest().answersPings = false;
    session.send({ type: "resume" });
    reconnect();
    session.send({ type: "pause" });
    expect(session.problem.value.message).toMatch("wasn’t sent");
    latest().say(JOINED);
    expect(session.problem.value.message).toMatch("may not have counted");
    expect(latest().commands.map(({ type }) => type)).toEqual(["join"]);
  });

  test("leaves a quiet room to sleep, unless the room shows it as away", () => {
    seated("lobby");
    pass(3_600_000);
    expect(sent("sync")).toEqual([]);
    latest().say(roomIn("lobby", { online: false }));
    expect(sent("sync")).toHaveLength(1);
  });

  test("asks for news once a deadline is overdue, at gaps that double", () => {
    seated();
    latest().say({ type: "player-challenge", endsAt: Date.now() + 60_000 });
    const syncsAfter = (ms: number) => pass(ms) && sent("sync").length;
    expect([61_199, 1, 2399, 1].map(syncsAfter)).toEqual([0, 1, 1, 2]);
    latest().say(roomIn("results"));
    expect(syncsAfter(60_000)).toBe(2);
  });

  test("keeps the room’s time, which a message that was held up does not turn back", () => {
    seated();
    latest().say({ ...JOINED, now: Date.now() - 300_000 });
    latest().say({ ...roomIn("round"), now: Date.now() - 303_000 });
    expect(serverNow()).toBe(Date.now() - 300_000);
  });

  test("forgets the views of a phase that is over, and of a round that it sits out", () => {
    const { state } = seated();
    latest().say({ type: "player-challenge", roundId: "r1" }, { type: "progress", roundId: "r2" });
    expect(state.playerChallenge.value).toBeNull();
    latest().say(roomIn("results"), { type: "challenge-results" }, roomIn("podium"));
    expect(state.results.value).toBeNull();
  });

  test.each(["name-taken", "removed"])("ends when a join is refused with %s", (code) => {
    const session = new Session("BCDFGH", JOIN);
    latest().open().say(error(code));
    expect([session.refusal.value.code, vi.getTimerCount()]).toEqual([code, 0]);
  });

  test("keeps an answer with no verdict through a reload, for its own seat alone", () => {
    const before = seated();
    before.submit({ roundId: "r1", answer: "snow" });
    const [answer] = sent("submit-answer");
    before.close();
    expect(new Session("BCDFGH", { ...JOIN, token: "another" }).pending.value).toBeNull();
    seated();
    expect(sent("submit-answer")).toEqual([answer]);
    latest().say({ type: "answer-submitted", id: answer.id, correct: true });
    expect(seated().pending.value).toBeNull();
  });

  test("tries again after a passing server error, whether joining or answering", () => {
    const session = seated();
    reconnect().say(error("server-error"));
    expect([session.refusal.value, session.outage.value]).toEqual([null, "server-error"]);
    untilNextSocket();
    latest().open().say(JOINED);
    expect(session.outage.value).toBeNull();
    session.submit({ roundId: "r1", answer: "snow" });
    latest().say(error("server-error"));
    untilNextSocket();
    latest().open().say(JOINED);
    expect(sent("submit-answer")).toMatchObject([{ answer: "snow" }]);
  });

  test("waits as long as the server asks", () => {
    seated();
    reconnect().say(error("over-quota", { retryAfterMs: 300_000 }));
    expect(untilNextSocket()).toBe(300_500);
  });

  test("learns over HTTP that Cloudflare is refusing its sockets for the quota, and waits", async () => {
    fetch.mockResolvedValue(new Response("error code: 1027", { status: 429 }));
    const session = seated();
    for (let failures = 0; failures < 3; failures++) reconnect();
    latest().drop();
    await vi.waitFor(() => expect(session.outage.value).toMatch("midnight UTC"), { interval: 1 });
    expect(untilNextSocket()).toBeGreaterThan(300_000);
  });

  test("waits for a host to agree", () => {
    const session = new Session("BCDFGH", JOIN);
    latest().open().say(error("host-must-agree"));
    expect(session.refusal.value.code).toBe("host-must-agree");
    latest().say(JOINED);
    expect(session.refusal.value).toBeNull();
  });

  test("shows a refused command, except a second Next, and drops a key that the room has refused", () => {
    const session = seated();
    latest().say(error("stale-round"), error("gone-quiet"));
    expect([session.problem.value, session.refusal.value]).toEqual([null, null]);
    latest().say(error("not-host"));
    expect([session.problem.value.code, session.hostKey]).toEqual(["not-host", undefined]);
  });
});

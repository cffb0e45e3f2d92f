import assert from "node:assert/strict";
import { pick } from "../../../../src/games/random.ts";
import { LANGUAGES } from "../../../../src/protocol/languages.ts";
import { AIDS, LEVELS } from "../../../../src/protocol/levels.ts";
import { familiarAnagrams } from "../../../../src/words/anagrams.ts";
import { answersOf, assignmentFor, WRONG_GUESSES } from "../answers.ts";
import { Device } from "../device.ts";
import { HOST_KEY, HOUR, SECOND } from "../world.ts";
import { anySettings, anyShortPack } from "./options.ts";

const NAMES = ["Ann", "Bob", "Zoë", "O’Neil", "<b>Hi</b>", "Дима", "Jo", "Kim"];

/** A family, and all that can happen to it. Each method is one thing that does. */
export class Chaos {
  devices = [];

  constructor(world, random) {
    this.world = world;
    this.random = random;
    this.tv = new Device(world, { role: "tv", hostKey: HOST_KEY });
    this.tv.connect();
  }

  any(items) {
    return items.length > 0 ? pick(items, this.random) : undefined;
  }

  #anyConnected() {
    return this.any([this.tv, ...this.devices].filter(({ isConnected, socket }) => isConnected && !socket.silent));
  }

  #anyPlayer() {
    return this.any(
      this.devices.filter((device) => device.isConnected && !device.socket.silent && this.seatOf(device)),
    );
  }

  seatOf({ socket }) {
    return this.world.room.seats.find(({ tokenHash }) => tokenHash === socket.identity.tokenHash);
  }

  /** Now and then an earlier one. */
  #anyRound() {
    const rounds = this.world.room.game?.rounds ?? [];
    return this.random() < 0.9 ? rounds.at(-1) : this.any(rounds);
  }

  answerFor(device, round) {
    const own = assignmentFor(round, this.seatOf(device).id);
    return own ? this.any(answersOf(round, own)) : "unassigned";
  }

  /** Mostly from the host. The rest try it on, or are standing in. */
  #command(type, fields?) {
    (this.random() < 0.8 && this.tv.isConnected ? this.tv : this.#anyConnected())?.do(type, fields);
  }

  #submit(change, times = 1) {
    const [device, round] = [this.#anyPlayer(), this.#anyRound()];
    if (!device || !round) return;
    for (let time = 0; time < times; time++) {
      const right = this.answerFor(device, round);
      device.lastSent = [change(right, time), round.id, device.challenge?.wordNumber];
      const { correct, reason } = device.answer(...device.lastSent);
      const isJudgedWrong = !correct && ["wrong", "other-word", "close", "not-a-word"].includes(reason);
      // The answer may itself be the event that gives its sender a puzzle.
      assert(
        device.lastSent[0] !== right || right === "unassigned" || !isJudgedWrong,
        `scoring: "${right}" was called ${reason}`,
      );
    }
  }

  solve = () => (this.#anyRound()?.gameType === "say-it" ? this.speak() : this.#submit((right) => right));
  otherWord = () => this.#submit((right) => familiarAnagrams(right)[0] ?? right);
  guess = () => this.#submit(() => this.any([...WRONG_GUESSES, "", "zzzz"]));
  slip = () => this.#submit((right) => right.slice(1));
  useUpGuesses = () => this.#submit((_, time) => WRONG_GUESSES[time], 7);

  #inRound(type, fields?, device = this.#anyPlayer()) {
    device?.do(type, {
      id: "a",
      roundId: this.#anyRound()?.id ?? "r0",
      wordNumber: device.challenge?.wordNumber ?? 1,
      ...fields,
    });
  }

  askHelp = () => this.#inRound("ask-help");
  giveLetter = () => {
    this.solve();
    this.askHelp();
    const finished = this.devices.filter(
      ({ isConnected, socket, challenge }) => isConnected && !socket.silent && challenge?.finished,
    );
    const playerId = this.tv.seen("progress")?.helpWanted?.[0] ?? "p1";
    this.#inRound("give-letter", { playerId }, this.random() < 0.8 ? this.any(finished) : undefined);
  };
  /** Mostly from Say It's speaker. */
  speak = () => {
    const { shared } = this.#anyRound() ?? {};
    const speaker = this.devices.find(
      (one) => one.isConnected && !one.socket.silent && this.seatOf(one)?.id === shared?.speakerId,
    );
    const type =
      shared?.stage === "ready" ? "begin-turn" : this.any(["got-it", "got-it", "got-it", "skip-word", "undo-word"]);
    const playerId = this.any(this.world.room.seats)?.id ?? "p0";
    this.#inRound(type, { playerId }, this.random() < 0.9 ? speaker : undefined);
  };
  hideEntry = () =>
    this.#command("hide-entry", { roundId: this.#anyRound()?.id ?? "r0", entryId: this.any(["e1", "e2"]) });
  setIdle = () => this.#inRound("set-idle", { idle: this.random() < 0.5 });
  pass = () => this.#inRound("pass");
  swapWord = () => this.#inRound("swap-word");
  bonusWord = () => this.#inRound("bonus-word", { word: this.any(["tea", "sat", "are", "one", "ten"]) });
  react = () => this.#inRound("react", { reaction: "clap" });
  setAids = () => this.#inRound("set-aids", { aids: AIDS.filter(() => this.random() < 0.5) });
  setLanguage = () => this.#inRound("set-language", { language: this.any([...LANGUAGES, "en", "en", "xx"]) });

  resend = () => {
    const device = this.#anyPlayer();
    if (device?.lastSent) device.answer(...device.lastSent);
  };

  arrive = () => {
    const greeting = { role: "player", name: this.any(NAMES), tier: this.any(LEVELS), reclaim: this.random() < 0.7 };
    const hostKey = this.any([null, null, null, null, HOST_KEY, "SECRET-but-wrong"]);
    const device = new Device(this.world, { ...greeting, hostKey, onTv: this.random() < 0.1 });
    this.devices.push(device);
    device.connect();
  };

  /** Someone is added to a player's phone or tablet. */
  share = () => {
    const first = this.#anyPlayer();
    if (!first) return;
    const { device = { token: `${first.greeting.token}-shared`, atOnce: this.any([1, 1, 2]) } } = first.greeting;
    first.greeting = { ...first.greeting, device };
    first.send(first.greeting);
    this.devices.push(
      new Device(this.world, { role: "player", name: this.any(NAMES), tier: this.any(LEVELS), device }),
    );
    this.devices.at(-1).connect();
  };

  findOwnDevices() {
    for (const device of this.devices.filter(({ greeting }) => greeting.device)) {
      device.greeting = { ...device.greeting, device: undefined };
      if (device.isConnected) device.connect();
    }
  }

  /** Mostly from whoever has been called. */
  takeTurn = () => {
    const { playerId } = this.tv.seen("progress")?.turns?.players.find(({ state }) => state === "called") ?? {};
    const called = this.devices.find((one) => one.isConnected && !one.socket.silent && one.id === playerId);
    this.#inRound("take-turn", { wordNumber: undefined }, this.random() < 0.9 ? called : undefined);
  };
  endTurn = () => this.#inRound("end-turn", { wordNumber: undefined });

  /** A lost phone: its owner asks for the seat from another. */
  reclaim = () => {
    const lost = this.#anyPlayer();
    if (!lost) return;
    const { name } = this.seatOf(lost);
    lost.close();
    this.devices.push(new Device(this.world, { role: "player", name, tier: "teen", reclaim: true }));
    this.devices.at(-1).connect();
  };

  comeBack = () => {
    const device = this.any(
      [this.tv, ...this.devices].filter(({ isConnected, socket }) => !isConnected || socket.silent),
    );
    if (device?.isConnected && this.random() < 0.5) device.pingAgain();
    else device?.connect();
  };

  reload = () => this.#anyConnected()?.connect();
  tryAnotherName = () => this.devices.at(-1)?.connect({ name: this.any(NAMES) });
  greetAgain = () =>
    this.any(this.world.sockets.map((socket) => () => this.world.send(socket, socket.device.greeting)))?.();
  close = () => this.any(this.world.sockets.map((socket) => () => this.world.close(socket)))?.();
  goSilent = () => this.#anyConnected()?.goSilent();
  leave = () => this.#anyPlayer()?.do("leave");
  setTier = () => this.#anyPlayer()?.do("set-tier", { tier: this.any(LEVELS) });
  sync = () => this.#anyConnected()?.do("sync");

  start = () => this.#command("start");
  pause = () => this.#command("pause");
  resume = () => this.#command("resume");
  end = () => this.#command(this.any(["end", "open-lobby"]));
  moveOn = () =>
    this.#command(this.any(["skip", "next", "next"]), {
      roundId: this.#anyRound()?.id ?? "r0",
      stageOnly: this.any([true, false]),
    });
  configure = () => this.#command("configure", { settings: anySettings(this.random) });
  lock = () => this.#command("lock", { locked: this.random() < 0.4 });
  kick = () => this.#command("kick", { playerId: this.any(this.world.room.seats)?.id ?? "p0" });
  makeHost = () => this.#command("make-host", { playerId: this.any(this.world.room.seats)?.id });
  unmakeHost = () => this.#command("unmake-host", { playerId: this.any(this.world.room.seats)?.id });
  readmit = () => this.#command("readmit", { removedId: this.any(this.world.room.removed)?.id ?? "p0" });
  setTeam = () =>
    this.#command("set-team", { playerId: this.any(this.world.room.seats)?.id ?? "p0", team: this.any([1, 2, 7]) });
  clearAway = () => this.#command("clear-away");
  setPack = () => this.world.setPack(anyShortPack(this.random));

  answerClaim = () => {
    const playerId = this.world.room.seats.find(({ claim }) => claim)?.id ?? "p0";
    this.#command("answer-claim", { playerId, allow: this.random() < 0.6 });
  };

  wait = () => this.world.wait(this.any([1, 700, 3 * SECOND, 3 * SECOND, 8 * SECOND, 16 * SECOND, 31 * SECOND]));
  repeatAlarm = () => this.world.catchUp();
  reloadState = () => this.world.reloadState();

  delayAlarm = () => {
    this.world.now += this.any([SECOND, 20 * SECOND, 130 * SECOND]);
  };

  restart = () => {
    const downMs = this.any([0, 0, 5 * SECOND, 90 * SECOND, ...(this.world.room.preview ? [] : [2 * HOUR, 13 * HOUR])]);
    const wereConnected = [this.tv, ...this.devices].filter(({ isConnected }) => isConnected);
    this.world.restart(downMs);
    for (const device of wereConnected) if (this.random() < 0.8) device.connect();
  };
}

const WEIGHTS = {
  ...{ solve: 24, otherWord: 2, guess: 6, slip: 4, useUpGuesses: 1, resend: 6, wait: 16, moveOn: 5, sync: 1 },
  ...{ arrive: 3, reclaim: 2, comeBack: 6, reload: 2, tryAnotherName: 1, greetAgain: 1, close: 3, goSilent: 3 },
  ...{ leave: 1, setTier: 1, kick: 1, makeHost: 1, answerClaim: 2, lock: 1, configure: 1, setPack: 1 },
  ...{ share: 1, takeTurn: 8, endTurn: 1 },
  ...{ unmakeHost: 1, readmit: 1, clearAway: 1, setTeam: 1 },
  ...{
    askHelp: 5,
    giveLetter: 3,
    pass: 1,
    swapWord: 2,
    bonusWord: 2,
    react: 1,
    speak: 1,
    hideEntry: 2,
    setIdle: 1,
    setAids: 1,
    setLanguage: 2,
  },
  ...{ start: 1, pause: 2, resume: 6, end: 1, repeatAlarm: 1, delayAlarm: 2, reloadState: 3, restart: 1 },
};

export const HAPPENINGS = Object.entries(WEIGHTS).flatMap(([name, weight]) => Array(weight).fill(name));

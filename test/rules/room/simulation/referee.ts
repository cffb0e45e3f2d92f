import assert from "node:assert/strict";
import { answerKey } from "../../../../src/words/letters.ts";
import { answersOf, wordOf } from "../answers.ts";
import { checkAudience, checkFrame, checkUnranked, STAGE_CHECKS } from "./leaks.ts";
import { Ledger } from "./ledger.ts";
import { Register } from "./register.ts";
import { Turns } from "./turns.ts";

const ONLOOKER = { role: "tv", tvId: "onlooker", hasKey: false };

function momentOf({ game }) {
  return `${game?.phase} ${game?.rounds.length} ${game?.rounds.at(-1)?.solverIds.length} ${game?.rounds.at(-1)?.gifts?.length} ${game?.rounds.at(-1)?.stageNumber} ${Object.values(game?.rounds.at(-1)?.turns ?? {}).filter(({ end }) => end).length}`;
}

/** Watches every event of a world, and throws at the first broken promise. */
export class Referee {
  #ledger = new Ledger();
  #register = new Register();
  #turns = new Turns();
  #challenge;
  #paused = false;

  /** `tally` counts what was seen, so that a test can tell that the simulation reached it. */
  constructor(world, tally) {
    this.world = world;
    this.count = (what) => tally.set(what, 1 + (tally.get(what) ?? 0));
    world.onEvent = (event) => this.#watch(event);
  }

  #watch(event) {
    const { room, before, reply, refusal, dismissed } = event;
    for (const what of [reply?.reason, refusal?.code, ...dismissed.values()]) if (what) this.count(what);
    for (const what of this.#turns.check(event)) this.count(what);
    this.#checkScores(event);
    this.#checkLeaks(event);
    for (const word of event.effects)
      for (const outcome of this.#register.check(word, event)) this.count(`marked ${outcome}`);
    if (room === before) return;
    // A test is not in the history.
    const endsTest = room.game?.choice === "spelling-test" && room.game.result && !before.game?.result;
    if (endsTest || room.history.gameCount > before.history.gameCount) this.count("games");
    this.#checkSeats(room);
    if (room.game && room.game.shown !== before.game?.shown) this.#checkWords(room.game);
    this.#checkWake(event);
  }

  #checkScores({ room, before, socket, command, reply, viewsFor }) {
    this.#ledger.noteBots(room.game, before.seats);
    // A letter can fall due in the very event that brings the answer.
    for (const round of room.game?.rounds.slice(-1) ?? [])
      this.#ledger.noteProgress({ ...round, roundId: round.id, players: [] });
    const isStaged = room.game?.rounds.some(({ id, shared }) => id === command?.roundId && shared?.stage);
    const isTest = room.game?.rounds.some(
      ({ id, gameType }) => id === command?.roundId && gameType === "spelling-test",
    );
    if (isTest && reply?.type === "answer-submitted")
      this.#register.noteReply(room, socket.identity.playerId, command, reply);
    else if (isStaged && reply?.correct) this.#ledger.noteCreationReply(socket.identity.playerId, command);
    else if (reply?.type === "answer-submitted") {
      const isForgotten = !room.game?.rounds.some(({ id }) => id === command.roundId);
      const own = this.#turns.timingOf(socket.identity.playerId, before);
      const challenge = isForgotten ? "new game" : this.#challenge && { ...this.#challenge, ...own };
      const hasTurns = room.game?.rounds.some(({ id, turns }) => id === command.roundId && turns);
      const tookMs = own && this.world.now - own.startedAt;
      const moment = {
        challenge,
        hasTurns,
        tookMs,
        paused: this.#paused,
        settings: room.settings,
        now: this.world.now,
      };
      this.#ledger.noteReply(socket.identity.playerId, command, reply, moment);
      if (reply.correct) this.count("correct");
    }
    if (room === before) return;
    const views = Object.fromEntries(viewsFor(ONLOOKER).map((view) => [view.type, view]));
    this.#challenge = views.challenge;
    this.#paused = views.room.paused;
    if (views.challenge) this.count(views.challenge.gameType);
    if (views.progress) this.#ledger.noteProgress(views.progress);
    if (views.progress?.gifts?.some(({ fromId }) => fromId)) this.count("gift");
    if (views.challenge?.stage) this.count(`${views.challenge.gameType} ${views.challenge.stage}`);
    if (views.room.awaitsTeacher) this.count("awaits teacher");
    if (views.challenge?.finale) this.count("finale");
    if (views["game-over"] && room.game.result !== before.game?.result) this.#checkPodium(views["game-over"], room);
    if (views.challenge?.pictureWords) this.count("picture word");
    if (views["challenge-results"] && room.game.choice !== "spelling-test")
      this.#ledger.checkResults(views["challenge-results"]);
    if (room.game) this.#ledger.checkTotals(room.game);
  }

  #checkLeaks({ room, refusal, deliveries }) {
    const round = room.game?.phase === "round" ? room.game.rounds.at(-1) : undefined;
    STAGE_CHECKS[room.game?.rounds.at(-1)?.gameType]?.(room.game, deliveries);
    // A child who is not reading yet is shown their own word, and nobody else's.
    const secret =
      round?.assignments.filter(
        ({ id, puzzle }) => !id.startsWith("picture word") && !puzzle.guided && !round.shared?.stage,
      ) ?? [];
    const answers = new Set(
      secret.flatMap((assignment) => answersOf(round, assignment)).map((text) => answerKey(text)),
    );
    // Once a long race has used up its pack, another racer can be on that child's word.
    for (const guided of round?.assignments.filter(({ puzzle }) => puzzle.guided) ?? [])
      for (const text of answersOf(round, guided)) answers.delete(answerKey(text));
    const frames = new Set(deliveries.flatMap(({ frames }) => frames));
    if (refusal) frames.add(JSON.stringify(refusal));
    for (const frame of frames) checkFrame(frame, frame.startsWith('{"type":"dictation"') ? new Set() : answers);
    for (const { socket, frames } of deliveries)
      for (const frame of frames) checkAudience(frame, socket.identity, room);
    if (room.game?.choice === "spelling-test" && room.game.phase !== "lobby") checkUnranked(deliveries);
  }

  #checkPodium({ standings, teamStandings, test }, { settings }) {
    const titles = standings.flatMap(({ award }) => award?.title ?? []);
    assert.equal(new Set(titles).size, titles.length, "awards: two share a title");
    if (!settings.teams || test) return;
    this.count("teams");
    const inTeams = teamStandings.flatMap(({ playerIds }) => playerIds);
    assert.deepEqual(inTeams.sort(), standings.map(({ playerId }) => playerId).sort(), "teams: each player is in one");
  }

  #checkSeats({ seats }) {
    const people = seats.filter(({ bot }) => !bot);
    for (const field of ["id", "tokenHash", "nameKey", "avatarIndex"]) {
      assert.equal(new Set(people.map((seat) => seat[field])).size, people.length, `seats: two share a ${field}`);
    }
  }

  #checkWords({ rounds }) {
    // A race goes round a short pack again.
    const words = rounds
      .filter(({ gameType }) => !["sleigh-race", "spell-it-wrong", "say-it", "stands-for"].includes(gameType))
      .flatMap((round) => {
        const shown = round.assignments.filter(
          ({ id, playerIds }) => !id.startsWith("picture word") && playerIds.length > 0,
        );
        return [...new Set(shown.map((assignment) => wordOf(round, assignment)))];
      });
    assert.equal(new Set(words).size, words.length, `repeat: ${words}`);
  }

  /** Left alone, the game does not move before the room's alarm. Tidying up after hours can wait for a visitor. */
  #checkWake({ room, wakeAt }) {
    const { world } = this;
    const context = world.context(Math.min(wakeAt - 1, world.now + 700_000));
    const early = world.rules.tick(room, context).room;
    if (early.game?.phase === "lobby") return;
    assert.equal(momentOf(early), momentOf(room), "stuck: the game was due to move before the alarm");
  }

  /** However it came by them, each device holds the messages that one arriving now would be sent. */
  checkScreens() {
    const { world } = this;
    world.catchUp();
    const viewsFor = world.rules.viewsOf(world.room, world.context());
    for (const { device, identity } of world.sockets) {
      for (const view of viewsFor(identity)) {
        const { now: _, ...held } = device.seen(view.type);
        assert.equal(JSON.stringify(held), JSON.stringify(view), "screens: a device missed a change");
      }
    }
  }
}

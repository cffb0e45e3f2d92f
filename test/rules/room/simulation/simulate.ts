import assert from "node:assert/strict";
import { runningGame } from "../../../../src/room/state.ts";
import { seededRandom } from "../../../support/random.ts";
import { speakersMove } from "../answers.ts";
import { Device } from "../device.ts";
import { HOST_KEY, MINUTE, RULES, World } from "../world.ts";
import { Chaos, HAPPENINGS } from "./chaos.ts";
import { anySettings, anyShortPack } from "./options.ts";
import { Referee } from "./referee.ts";

const GAMES_PER_ROOM = 4;
const HAPPENINGS_PER_GAME = 30;

/** A game goes on by itself, except where a host has chosen to be waited for. */
function playOut(world, chaos) {
  if (!runningGame(world.room)) return;
  chaos.tv.connect();
  const keeper = new Device(world, { role: "player", name: "Keeper", tier: "teen", hostKey: HOST_KEY });
  keeper.connect();
  // The key's holder plays no test.
  const pupil =
    chaos.seatOf(keeper).role &&
    new Device(world, { ...keeper.greeting, token: `${keeper.greeting.token}-pupil`, name: "Pupil", hostKey: null });
  if (pupil) chaos.tv.do("lock", { locked: false });
  if (pupil) pupil.connect();
  chaos.tv.do("resume");
  const inLineSince = new Map();
  while (runningGame(world.room)) {
    const { phase, clock, rounds } = world.room.game;
    const round = rounds.at(-1);
    assert.equal(clock.pausedAt, null, "stuck: the game paused with a player online");
    if (phase === "results" && clock.durationMs === null) {
      assert.equal(chaos.tv.do("next", { roundId: round.id }), undefined, "stuck: the results can't be left");
      continue;
    }
    if (phase === "round" && round.gameType === "say-it") {
      const [speaker] = world.sockets.filter(
        (socket) => !socket.silent && socket.identity.playerId === round.shared.speakerId,
      );
      if (speaker && chaos.seatOf({ socket: speaker }))
        world.send(speaker, speakersMove(round, chaos.any(world.room.seats).id));
      if (world.room.game.rounds.at(-1).stageNumber === round.stageNumber)
        chaos.tv.do("skip", { roundId: round.id, stageOnly: true, stageNumber: round.stageNumber });
      continue;
    }
    if (phase === "round") {
      const { stageNumber } = round;
      const isHere = (socket) => !socket.silent && chaos.seatOf({ socket });
      const turnOf = ({ identity }) => world.room.game.rounds.at(-1).turns?.[identity.playerId];
      const isCalled = (socket) => turnOf(socket)?.calledAtMs !== undefined && !turnOf(socket).end;
      const inTurn = new Set(world.sockets.filter(isHere));
      while (inTurn.size > 0) {
        const socket =
          [...inTurn].find(isCalled) ?? [...inTurn].find((one) => !turnOf(one) || turnOf(one).beganAtMs !== undefined);
        if (!socket) break;
        inTurn.delete(socket);
        if (turnOf(socket)) world.send(socket, { type: "take-turn", roundId: round.id, stageNumber });
        if (round.shared?.tries > 1)
          world.send(socket, { type: "submit-answer", id: "a", roundId: round.id, answer: "slip" });
        let reply = { distance: 0 };
        while (reply.distance < 1 && world.room.game.rounds.at(-1).id === round.id) {
          const answer = chaos.answerFor({ socket }, world.room.game.rounds.at(-1));
          reply = world.send(socket, { type: "submit-answer", id: "a", roundId: round.id, answer });
        }
        if (turnOf(socket)) world.send(socket, { type: "end-turn", roundId: round.id, stageNumber });
      }
    }
    const stageOf = ({ game }) => `${game.phase} ${game.rounds.length} ${game.rounds.at(-1)?.stageNumber}`;
    // Whoever is in line behind a player who has gone is called in the end, and must then be played for.
    const isInLine = () =>
      world.room.game.phase === "round" &&
      world.sockets.some(
        (socket) =>
          !socket.silent &&
          chaos.seatOf({ socket }) &&
          socket.device
            .seen("progress")
            ?.turns?.players.some(
              ({ playerId, state }) => playerId === socket.identity.playerId && state === "waiting",
            ),
      );
    if (isInLine()) {
      const stage = stageOf(world.room);
      if (!inLineSince.has(stage)) inLineSince.set(stage, world.now);
      assert(world.alarmAt <= (inLineSince.get(stage) ?? 0) + 5 * MINUTE, "stuck: nothing will pass the device on");
      world.ringAlarm();
      continue;
    }
    const giveUpAt = world.now + (phase === "round" && !world.room.preview ? 15_000 : 5 * MINUTE);
    while (stageOf(world.room) === stageOf({ game: { phase, rounds } })) {
      assert(world.alarmAt <= giveUpAt, `stuck: nothing will end this ${phase}`);
      world.ringAlarm();
    }
  }
  keeper.do("leave");
  if (pupil) pupil.do("leave");
}

/** One room's evening. The same seed gives the same evening. */
export function simulate(seed, { rules = RULES, tally = new Map() } = {}) {
  const random = seededRandom(-seed);
  const world = new World({ seed, preview: random() < 0.1, rules });
  const referee = new Referee(world, tally);
  try {
    const chaos = new Chaos(world, random);
    for (let count = chaos.any([1, 2, 3, 5]); count > 0; count--) chaos.arrive();
    for (let count = chaos.any([0, 0, 0, 1, 3]); count > 0; count--) chaos.share();
    for (let game = 0; game < GAMES_PER_ROOM; game++) {
      if (!chaos.tv.isConnected) chaos.tv.connect();
      chaos.tv.do("configure", { settings: anySettings(random) });
      if (random() < 0.3) world.setPack(anyShortPack(random));
      if (chaos.tv.do("start")?.code === "needs-own-devices") chaos.findOwnDevices();
      for (let tries = 0; tries < 5 && !runningGame(world.room) && chaos.tv.do("start"); tries++) chaos.arrive();
      world.wait(chaos.any([0, 3000, 3000]));
      for (let count = 0; count < HAPPENINGS_PER_GAME; count++) {
        chaos[chaos.any(HAPPENINGS)]();
        if (!runningGame(world.room) && random() < 0.3) break;
      }
      referee.checkScreens();
      playOut(world, chaos);
      chaos.resend();
    }
  } catch (error) {
    error.message = `Seed ${seed}: ${error.message}`;
    throw error;
  }
}

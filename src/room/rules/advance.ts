import type { Scene } from "../scene.ts";
import { currentRound, type Game, type Room, runningGame } from "../state.ts";
import { noteAttendance } from "./attendance.ts";
import { deadlineOf, pauseClock } from "./clock.ts";
import { DURATIONS_MS } from "./durations.ts";
import { enterPlayers } from "./entry.ts";
import { endGame, endRound, moveOn } from "./phases.ts";
import { isAnyoneOnline } from "./presence.ts";
import { playRivals } from "./rivals.ts";
import { settleClaims } from "./seats.ts";
import { earlyEndAt } from "./waiting.ts";

function paused(game: Game, now: number): Game {
  return { ...game, clock: pauseClock(game.clock, now) };
}

function moveRivals(room: Room, { now }: Scene): Room {
  const game = runningGame(room);
  const round = currentRound(game);
  if (!game || !round || game.clock.pausedAt !== null) return room;
  const played = playRivals(room, game, round, now);
  return played === game ? room : { ...room, game: played };
}

/** Each new phase is timed from now, not from the old deadline, so a late alarm or a restart skips nothing. */
function followClock(room: Room, scene: Scene): Room {
  const { now } = scene;
  const game = runningGame(room);
  if (!game || game.clock.pausedAt !== null) return room;
  const deadline = deadlineOf(game.clock) ?? Number.POSITIVE_INFINITY;
  const round = currentRound(game);
  if (round && !round.ending) {
    if (now < Math.min(deadline, earlyEndAt(room, game, round, scene) ?? deadline)) return room;
    const results = endRound(room, game, round, now);
    return { ...room, game: isDeserted(room, game, scene) ? paused(results, now) : results };
  }
  if (now < deadline) return room;
  const isOver = game.rounds.length === game.plan.length;
  return isOver || !isDeserted(room, game, scene)
    ? moveOn(room, game, scene)
    : { ...room, game: paused(game, deadline) };
}

function isDeserted(room: Room, game: Game, scene: Scene): boolean {
  if (isAnyoneOnline(room, scene)) return false;
  // Between rounds, a blip such as a restart gets the same grace that it would get within one.
  const justLeft = game.players.some(
    ({ offlineSince }) => offlineSince !== null && scene.now - offlineSince < DURATIONS_MS.grace,
  );
  return game.phase === "round" || !justLeft;
}

/** A family that comes back another day finds its lobby, not an old podium or half a game. */
function tidyUp(room: Room, scene: Scene): Room {
  const { game, lastUsedAt } = room;
  if (!game || game.phase === "lobby") return room;
  const idleSince = Math.max(lastUsedAt, game.clock.startedAt);
  const isPodium = game.phase === "podium";
  if (scene.now - idleSince < (isPodium ? DURATIONS_MS.podium : DURATIONS_MS.abandonedGame)) return room;
  const ended = isPodium ? room : endGame(room, game, idleSince);
  return { ...ended, game: { ...(ended.game ?? game), phase: "lobby" } };
}

const STAGES = [settleClaims, noteAttendance, tidyUp, enterPlayers, moveRivals, followClock];

/** Brings the room up to `scene.now`. It runs around every event, and gives back the same room if nothing is due. */
export function advance(room: Room, scene: Scene): Room {
  const next = STAGES.reduce((advanced, stage) => stage(advanced, scene), room);
  // One change can make another due: a round may start with nobody in it, and a game's end settles claims.
  return next === room ? room : advance(next, scene);
}

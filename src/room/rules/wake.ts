import { PARTY_GAMES } from "../../games/registry.ts";
import type { Scene } from "../scene.ts";
import { currentRound, type Game, type Room, type Round, runningGame } from "../state.ts";
import { deadlineOf } from "./clock.ts";
import { DURATIONS_MS } from "./durations.ts";
import { expiresAt } from "./lifetime.ts";
import { standInPlan } from "./presence.ts";
import { bandsIn, turnOf } from "./table.ts";
import { earlyEndAt, waitingIn } from "./waiting.ts";

type Moment = number | null | undefined;

/**
 * A wake-up that finds everyone still here has cost a row for nothing. Several phones seldom fall silent together, so
 * while several are online and playing, the room looks half as often. Any event in between ends the round on time.
 */
function silenceCheckAt(room: Room, game: Game, round: Round, scene: Scene): Moment {
  const playing = waitingIn(room, game, round, scene.now).awaited.filter(({ offlineSince }) => offlineSince === null);
  const slackMs = playing.length > 1 ? DURATIONS_MS.silence : 0;
  const links = scene.links.map((link) => ({ ...link, heardAt: link.heardAt + slackMs }));
  return earlyEndAt(room, game, round, { ...scene, links });
}

function gameMoments(room: Room, scene: Scene): Moment[] {
  const game = runningGame(room);
  if (!game || game.clock.pausedAt !== null) return [];
  const round = currentRound(game);
  if (!round || round.ending) return [deadlineOf(game.clock)];
  const rules = PARTY_GAMES[round.gameType];
  const offsetsMs = [
    round.rivalMoves[0]?.atMs,
    ...bandsIn(game, round).map(({ tier }) => rules.nextChangeMs?.(turnOf(game, round, tier, scene.now))),
  ];
  return [
    deadlineOf(game.clock),
    silenceCheckAt(room, game, round, scene),
    ...offsetsMs.map((offsetMs) => offsetMs && game.clock.startedAt + offsetMs),
  ];
}

/** The next moment at which `advance` could have work to do. For an idle room, that is its expiry. */
export function nextWakeAt(room: Room, scene: Scene): number {
  const guests = scene.links.filter(({ identity, closed }) => identity.role === "guest" && !closed);
  const moments = [
    ...gameMoments(room, scene),
    ...guests.map(({ openedAt }) => openedAt + DURATIONS_MS.join),
    // While people are arriving, one alarm ahead of the next guest's is a row cheaper than one far off and one back.
    scene.links.some(({ openedAt }) => scene.now - openedAt < DURATIONS_MS.join) ? scene.now + DURATIONS_MS.join : null,
    standInPlan(room, scene)?.at,
    room.locked && room.emptySince === null ? room.lastUsedAt + DURATIONS_MS.lockRollCall : null,
  ];
  return Math.min(expiresAt(room), ...moments.flatMap((at) => (at && at > scene.now ? [at] : [])));
}

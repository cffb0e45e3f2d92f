import type { PlayerView, RoomMessage } from "../../protocol/messages.ts";
import { timingOf } from "../rules/clock.ts";
import { isClaimed, isHost, isLive, isOnline, presentSeats, standInOf } from "../rules/presence.ts";
import { starsOf } from "../rules/scoring.ts";
import { planFor } from "../rules/table.ts";
import type { Scene } from "../scene.ts";
import { phaseOf, type Room, runningGame } from "../state.ts";

export function roomView(room: Room, scene: Scene): RoomMessage {
  const phase = phaseOf(room);
  const game = phase === "lobby" ? null : room.game;
  const running = runningGame(room);
  const standIn = standInOf(room, scene);
  const scores = new Map(game?.players.map(({ id, score }) => [id, score]));
  const seats = presentSeats(room, scene);
  const online = seats.filter((seat) => isOnline(seat, scene));
  const nextGameType = running?.plan[running.rounds.length];

  const players = seats.map(
    (seat): PlayerView => ({
      id: seat.id,
      name: seat.name,
      tier: seat.tier,
      score: scores.get(seat.id) ?? 0,
      online: isOnline(seat, scene),
      host: seat.host || seat === standIn,
      look: seat.look,
      standIn: seat === standIn || undefined,
      onTv: seat.onTv,
      claimed: isClaimed(seat, scene) || undefined,
    }),
  );
  const tvs = scene.links.flatMap((link) =>
    link.identity.role === "tv" && isLive(link, scene.now)
      ? [{ id: link.identity.tvId, host: isHost(room, link.identity) }]
      : [],
  );
  return {
    type: "room",
    phase,
    paused: running !== null && running.clock.pausedAt !== null,
    locked: room.locked,
    settings: room.settings,
    totalQuestions: (running?.plan ?? planFor(room, online)).length,
    customPackSize: room.customPack.length,
    ...starsOf(game),
    players,
    tvs,
    leadIn:
      running?.phase === "lead-in" && nextGameType ? { gameType: nextGameType, ...timingOf(running.clock) } : undefined,
  };
}

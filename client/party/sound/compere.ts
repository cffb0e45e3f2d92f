// The compère's lines. Each is true of the round that has just ended, and none names an answer or a player who is behind.

import type { GameResult } from "../../../src/protocol/game-result.ts";
import type { ResultsMessage, RoomMessage } from "../../../src/protocol/messages.ts";
import { listOf } from "../../ui/format.ts";
import { t } from "../../ui/text.ts";
import type { Take } from "../games/game.ts";
import { gameOf, screensOf } from "../games/registry.ts";
import { awardOf } from "../screens/podium/awards.ts";
import type { Beat } from "../screens/podium/beats.ts";
import { placesOf } from "../screens/podium/places.ts";
import { winnersLine } from "../screens/wording.ts";
import { everyoneIn, type Person } from "../session/room-state.ts";

/** A lead of no more points than this is a whisker. */
const WHISKER = 10;

/** The one player who has most, and by how much. */
function leaderBy(players: Person[], scoreOf: (player: Person) => number): { name: string; by: number } | undefined {
  const [first, second] = [...players].sort((a, b) => scoreOf(b) - scoreOf(a));
  const by = first && second ? scoreOf(first) - scoreOf(second) : 0;
  return first && by > 0 ? { name: first.name, by } : undefined;
}

/** News of a new leader. With teams, no one player leads. */
function leadNews(room: RoomMessage, { points, finale }: ResultsMessage, take: Take): string | undefined {
  if (room.teams || finale) return undefined;
  const players = everyoneIn(room);
  const before = leaderBy(players, ({ id, score }) => score - (points[id] ?? 0));
  const now = leaderBy(players, ({ score }) => score);
  if (!before || !now || now.name === before.name) return undefined;
  const { name } = now;
  return now.by <= WHISKER ? t(`compere.whisker.${take}`, { name }) : t(`compere.newLeader.${take}`, { name });
}

function solveNews(room: RoomMessage, results: ResultsMessage, take: Take): string | undefined {
  const { placements, points, gameType } = results;
  const playerCount = Object.keys(points).length;
  const first = placements.find(({ place, helped }) => place === 1 && !helped);
  const name = everyoneIn(room).find(({ id }) => id === first?.playerId)?.name;
  if (gameOf(gameType).hasManyWords) return name && t(`compere.race.${take}`, { name });
  if (placements.length === 0) return results.skipped ? undefined : t(`compere.tricky.${take}`);
  if (placements.some(({ helped }) => helped)) return t(`compere.helped.${take}`);
  if (playerCount > 1 && placements.length === playerCount) return t(`compere.everyone.${take}`);
  return name && t(`compere.first.${take}`, { name });
}

export function remarkOn(room: RoomMessage, results: ResultsMessage, take: Take): string | undefined {
  if (results.warmUp) return undefined;
  const own = screensOf(results.gameType)?.remark?.(results, room, take);
  const solved = gameOf(results.gameType).hasStages ? undefined : solveNews(room, results, take);
  return own ?? leadNews(room, results, take) ?? solved;
}

/** Reads out a beat of the podium, as the screen has it. The winner is not named until their own beat. */
export function beatAloud(beat: Beat, result: GameResult): string {
  if (beat.kind === "award") return `${beat.player.name}: ${awardOf(beat.player).title}`;
  if (beat.rank === 1) return winnersLine(result);
  const entrants = placesOf(result).steps.find(({ rank }) => rank === beat.rank)?.entrants ?? [];
  return `${beat.rank === 2 ? t("podium.inSecond") : t("podium.inThird")} ${listOf(entrants.map(({ name }) => name))}`;
}

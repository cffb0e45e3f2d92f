import type { GameResult } from "../../../src/protocol/game-result.ts";
import type { ResultsMessage } from "../../../src/protocol/messages.ts";
import { listOf } from "../../ui/format.ts";
import { t } from "../../ui/text.ts";
import { gameOf } from "../games/registry.ts";
import { hasPlace } from "./podium/places.ts";
import { teamOf } from "./teams/teams.ts";

export function starNews(results: ResultsMessage): string {
  const { teamStar, goldStar, skipped, warmUp, gameType, points, placements } = results;

  if (warmUp) return t("stars.warmUpOver");
  const everyone = placements.length < Object.keys(points).length ? t("stars.goldForThoseWhoPlayed") : t("stars.gold");
  if (goldStar) return gameOf(gameType).goldStarNews ?? everyone;
  if (teamStar) return t("stars.earned");
  return skipped ? t("stars.skipped") : t("stars.none");
}

/** "Ann, Ben and Cat", or how many they are. Each name is isolated, in case it runs right to left. */
export function namesOf(players: readonly { name: string }[], most = 3): string {
  if (players.length > most) return t("amount.players", { count: players.length });
  return listOf(players.map(({ name }) => `\u2068${name}\u2069`));
}

export function winnersLine({ standings, teamStandings }: GameResult): string {
  const hasWon = (entrant: { rank: number; score: number }): boolean => entrant.rank === 1 && hasPlace(entrant);
  const names =
    teamStandings?.filter(hasWon).map(({ team }) => teamOf(team).name) ??
    standings.filter(hasWon).map(({ name }) => name);
  const [first, second] = names;
  const count = names.length;
  if (first === undefined) return t("winners.none");
  if (teamStandings) {
    if (count > 2) return t("winners.manyTeams", { count });
    return second ? t("winners.twoTeams", { first, second }) : t("winners.team", { team: first });
  }
  if (count > 2) return t("winners.many", { count });
  if (second) return t("winners.two", { first, second });
  // The preview's player is named "You".
  return first.toLowerCase() === t("players.you").toLowerCase()
    ? t("winners.you", { you: first })
    : t("winners.one", { name: first });
}

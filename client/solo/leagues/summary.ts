import type { LeagueSummary } from "../../../src/protocol/league.ts";
import { callApi } from "../../net/api.ts";
import { t } from "../../ui/text.ts";

export async function fetchLeagues(token: string | null, date: string): Promise<LeagueSummary[]> {
  if (!token) return [];
  return (await callApi("GET", `/api/leagues?date=${date}`, { token })).leagues;
}

export function playedLine({ memberCount, playedCount }: LeagueSummary): string {
  if (memberCount === undefined) return t("league.cantBeReachedJustNow");
  return memberCount === 1
    ? t("league.onlyYouSoFar")
    : t("league.playedOfMembersDoneToday", { played: playedCount ?? 0, members: memberCount });
}

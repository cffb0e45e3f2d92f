import type { Stats } from "../../src/protocol/profile.ts";
import { api } from "../net/api.ts";
import { localDate } from "../ui/format.ts";

/** A profile's stats as of this device's date and hour, which decide whether its streak still stands. */
export function fetchStats(token: string, now = new Date()): Promise<Stats> {
  return api("GET", `/api/user/stats?today=${localDate(now)}&hour=${now.getHours()}`, { token });
}

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { LeagueTable } from "../../../src/protocol/league.ts";
import { callApi } from "../../net/api.ts";
import { localDate } from "../../ui/format.ts";
import { t } from "../../ui/text.ts";
import { myRoom } from "../session/my-rooms.ts";
import styles from "./common.module.css";

const SETTLE_MS = 300;
/** The wait between looks grows while nothing happens, so that a lobby left on all day makes few requests. */
const REFRESH_MS = { shortest: 5000, longest: 300_000, shareOfQuiet: 1 / 30 };
const SIGNS_OF_LIFE = ["visibilitychange", "pointerdown", "keydown"];

interface LeagueWeekProps {
  code: string;
  /** The most rows to show, on a screen that can't scroll. */
  most?: number;
  /** The table is fetched again when this changes. */
  freshAs?: number;
}

/** The week of a room's league, kept current. Null if the league is closed, out of reach, or not this device's to see. */
function useLeagueWeek(code: string, freshAs?: number): LeagueTable | null {
  const [week, setWeek] = useState<LeagueTable | null>(null);
  const room = myRoom(code);
  const token = room?.hostKey ?? room?.seats[0]?.token ?? room?.tvSeat?.token;

  useEffect(() => {
    if (!token) return setWeek(null);
    let isWanted = true;
    let [lookedAt, stirredAt, shown] = [0, Date.now(), ""];

    async function look(): Promise<void> {
      const waitMs = Math.min((Date.now() - stirredAt) * REFRESH_MS.shareOfQuiet, REFRESH_MS.longest);
      if (document.hidden || Date.now() - lookedAt < waitMs) return;
      const askedAt = Date.now();
      lookedAt = askedAt;
      const path = `/api/rooms/${code}/league?date=${localDate()}` as const;
      const reply = await callApi("GET", path, { token }).catch(() => null);
      if (!isWanted || lookedAt !== askedAt) return;
      if (JSON.stringify(reply) !== shown) stir();
      shown = JSON.stringify(reply);
      setWeek(reply?.week ?? null);
    }

    function stir(): void {
      stirredAt = Date.now();
    }

    const [first, later] = [setTimeout(look, SETTLE_MS), setInterval(look, REFRESH_MS.shortest)];
    for (const name of SIGNS_OF_LIFE) document.addEventListener(name, stir);
    return () => {
      isWanted = false;
      clearTimeout(first);
      clearInterval(later);
      for (const name of SIGNS_OF_LIFE) document.removeEventListener(name, stir);
    };
  }, [code, token, freshAs]);

  return week;
}

/** The room's league, in its lobby. */
export function LeagueWeek({ code, most, freshAs }: LeagueWeekProps): JSX.Element | null {
  const week = useLeagueWeek(code, freshAs);
  if (!week) return null;
  const { rows } = week;
  const shown = rows.slice(0, most);
  return (
    <section class={`card ${styles.league}`} aria-label={t("league.dailyLeague")}>
      <h2 class={styles.leagueTitle}>{t("league.dailyGhotidleThisWeek")}</h2>
      <ol class="plain-list">
        {shown.map(({ memberId, name, rank, points }) => (
          <li key={memberId}>
            {rank === 1 && points > 0 && "👑 "}
            <span dir="auto">{name}</span> <b>{points}</b>
          </li>
        ))}
        {rows.length > shown.length && (
          <li class="muted">{t("league.andMoreMembers", { count: rows.length - shown.length })}</li>
        )}
      </ol>
    </section>
  );
}

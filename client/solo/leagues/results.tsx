import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { MAX_GUESSES } from "../../../src/protocol/ghotidle.ts";
import { LEAGUE_DAYS_KEPT, type LeagueEntry, type LeagueRow, type LeagueView } from "../../../src/protocol/league.ts";
import { Button } from "../../ui/button.tsx";
import { addDays, formatDate, listOf, monthAfter, weekdayIndex } from "../../ui/format.ts";
import { MiniBoard } from "../../ui/ghotidle/mini-board.tsx";
import { Loading } from "../../ui/notices.tsx";
import { t } from "../../ui/text.ts";
import { Ranking } from "../ranking.tsx";
import { Stepper, useLeagueOn } from "./earlier.tsx";
import styles from "./leagues.module.css";

function outcomeOf({ solved, guesses, hinted }: LeagueEntry): string {
  if (!solved) return hinted ? t("league.stumpedWithAHint") : t("league.stumped");
  return hinted ? t("league.solvedGuessesHint", { guesses }) : t("league.solvedInGuesses", { guesses });
}

/** A name that keeps its own direction of writing inside a sentence. */
function isolated(name: string): string {
  return `\u2068${name}\u2069`;
}

function Entry({ entry, isOwn }: { entry: LeagueEntry; isOwn: boolean }): JSX.Element {
  const { name, rows } = entry;
  const hasWords = rows.some(({ guess }) => guess);
  return (
    <li class={styles.entry} data-own={isOwn || undefined}>
      <b>
        <bdi>{name}</bdi>
      </b>
      <span>{outcomeOf(entry)}</span>
      <MiniBoard rows={rows.map(({ letters }) => letters)} />
      {hasWords && (
        <small class="muted" translate={false}>
          {rows.map(({ guess = "…" }) => guess).join(" → ")}
        </small>
      )}
    </li>
  );
}

const DAY_AND_MONTH = { month: "long", day: "numeric" } as const;

function Entries({
  league: { entries, members, you },
  isToday,
}: {
  league: LeagueView;
  isToday: boolean;
}): JSX.Element {
  const hasFinished = (id: string): boolean => entries.some(({ memberId }) => memberId === id);
  const waiting = members.filter(({ memberId }) => memberId !== you && !hasFinished(memberId));
  return (
    <>
      {entries.length === 0 ? (
        <p class="muted">{isToday ? t("league.noResultIsInYet") : t("league.noResultCameIn")}</p>
      ) : (
        <ul class={`plain-list ${styles.entries}`}>
          {entries.map((entry) => (
            <Entry key={entry.memberId} entry={entry} isOwn={entry.memberId === you} />
          ))}
        </ul>
      )}
      {isToday && waiting.length > 0 && (
        <p class="muted">{t("league.stillToCome", { names: waiting.map(({ name }) => isolated(name)).join(", ") })}</p>
      )}
      {isToday && !hasFinished(you) && (
        <>
          <a class="button primary" href="/ghotidle">
            {t("league.todaysGhotidle")}
          </a>
          {entries.length > 0 && <p class="muted centered">{t("league.theirGuessesShowOnce")}</p>}
        </>
      )}
    </>
  );
}

/** One day's results: today's, or an earlier day's. */
export function Day({ league }: { league: LeagueView }): JSX.Element {
  const [earlier, setEarlier] = useState<string | null>(null);
  const { value, problem, retry } = useLeagueOn(league, earlier);
  const date = earlier ?? league.date;
  const [before, after] = [addDays(date, -1), addDays(date, 1)];
  // The league counts the days that it keeps by UTC's date, which may be a day ahead.
  const hasEarlier = before >= (league.firstDate ?? date) && before > addDays(league.date, -LEAGUE_DAYS_KEPT);
  const name = !earlier
    ? t("league.today")
    : after === league.date
      ? t("league.yesterday")
      : formatDate(date, { weekday: "long" });
  return (
    <section class="card stack" aria-labelledby="league-day">
      <Stepper
        unit="day"
        title={t("league.dayTitle", { day: name, date: formatDate(date, DAY_AND_MONTH) })}
        titleId="league-day"
        onEarlier={hasEarlier ? () => setEarlier(before) : undefined}
        onLater={earlier ? () => setEarlier(after < league.date ? after : null) : undefined}
      />
      {value && earlier && <Winners names={solversOf(value)} unit="day" />}
      {value ? <Entries league={value} isToday={!earlier} /> : <Loading error={problem} onRetry={retry} />}
    </section>
  );
}

/** Those who solved a day's puzzle in the fewest guesses. */
function solversOf({ entries }: LeagueView): string[] {
  return entries.filter(({ solved, guesses }) => solved && guesses === entries[0]?.guesses).map(({ name }) => name);
}

function Winners({ names, unit }: { names: string[]; unit: "day" | Span }): JSX.Element | null {
  if (names.length === 0) return null;
  const listed = listOf(names.map(isolated));
  return (
    <p class={styles.winners}>
      <span aria-hidden="true">👑</span>{" "}
      {names.length > 1 ? t(`league.shared.${unit}`, { names: listed }) : t(`league.took.${unit}`, { name: listed })}
    </p>
  );
}

function Days({ row, from }: { row: LeagueRow; from: string }): JSX.Element {
  const nameOf = (index: number, weekday: "narrow" | "long"): string => formatDate(addDays(from, index), { weekday });
  const played = row.days.flatMap((points, index) => (points === null ? [] : `${nameOf(index, "long")} ${points}`));
  return (
    <span class={styles.days} role="img" aria-label={played.join(", ") || t("league.noDaysPlayed")}>
      {row.days.map((points, index) => (
        <span key={index} data-played={points !== null || undefined}>
          {points ?? nameOf(index, "narrow")}
        </span>
      ))}
    </span>
  );
}

type Span = "week" | "month";

function Table({ league, span, isOver }: { league: LeagueView; span: Span; isOver: boolean }): JSX.Element {
  const { from, rows } = league[span];
  const entries = rows.map((row) => ({ ...row, you: row.memberId === league.you }));
  const leaders = rows.filter(({ rank, points }) => rank === 1 && points > 0).map(({ name }) => name);
  return (
    <>
      {isOver && <Winners names={leaders} unit={span} />}
      <Ranking<LeagueRow>
        board={{ entries: rows.some(({ played }) => played > 0) ? entries : [], you: null }}
        measure={t("league.points")}
        resultOf={({ points }) => points}
        detailOf={(row) =>
          span === "week" ? (
            <Days row={row} from={from} />
          ) : (
            <span class={styles.played}>{t("league.daysPlayed", { count: row.played })}</span>
          )
        }
      >
        {isOver ? t(`league.noResult.${span}`) : t(`league.noResultYet.${span}`)}
      </Ranking>
    </>
  );
}

/** The first date of the week or month that is `step` after the one with this date in it. */
function startOf(span: Span, date: string, step = 0): string {
  return span === "week" ? addDays(date, 7 * step - weekdayIndex(date)) : `${monthAfter(date.slice(0, 7), step)}-01`;
}

/** A week's or a month's table: the present one, or an earlier one with its winner. */
export function Tables({ league }: { league: LeagueView }): JSX.Element {
  const [{ span, earlier }, show] = useState<{ span: Span; earlier: string | null }>({ span: "week", earlier: null });
  const { value, problem, retry } = useLeagueOn(league, earlier);
  const from = startOf(span, earlier ?? league.date);
  const { firstDate } = league;

  // A period is asked for by its last date, since its first may be before the first daily.
  function step(by: number): void {
    const last = addDays(startOf(span, from, by + 1), -1);
    show({ span, earlier: last < league.date ? last : null });
  }

  const titles = {
    week: earlier
      ? t("league.weekOfDate", { date: formatDate(from, DAY_AND_MONTH).replace(" ", "\u00a0") })
      : t("league.thisWeek"),
    month: formatDate(from, { month: "long", year: "numeric" }),
  };
  return (
    <section class="card stack" aria-label={t("league.table")}>
      <div class="choices" data-rapid>
        <Button
          label={t("league.weeks")}
          aria-pressed={span === "week"}
          onClick={() => show({ span: "week", earlier: null })}
        />
        <Button
          label={t("league.months")}
          aria-pressed={span === "month"}
          onClick={() => show({ span: "month", earlier: null })}
        />
      </div>
      <Stepper
        unit={span}
        title={titles[span]}
        titleId="league-table"
        onEarlier={firstDate && firstDate < from ? () => step(-1) : undefined}
        onLater={earlier ? () => step(1) : undefined}
      />
      {value ? (
        <Table league={value} span={span} isOver={earlier !== null} />
      ) : (
        <Loading error={problem} onRetry={retry} />
      )}
      <p class={`muted ${styles.smallPrint}`}>{t("league.firstGuessEarnsMost", { most: MAX_GUESSES })}</p>
    </section>
  );
}

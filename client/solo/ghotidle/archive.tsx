import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { PlayedDate } from "../../../src/protocol/profile.ts";
import { MonthPicker } from "../../ui/fields.tsx";
import { addDays, formatDate, weekdayIndex } from "../../ui/format.ts";
import { Loading } from "../../ui/notices.tsx";
import { t } from "../../ui/text.ts";
import { useLoaded } from "../use-loaded.ts";
import styles from "./archive.module.css";
import { ChoiceLink } from "./choice.tsx";
import { fetchHistory, fetchTodaysDaily } from "./requests.ts";
import { today } from "./today.tsx";

const WEEKDAYS = t("ghotidle.weekdaysFromMonday").split(" ");

interface Calendar {
  first: string;
  last: string;
  played: PlayedDate[];
}

async function fetchCalendar(): Promise<Calendar> {
  const [{ date, number }, { dailies }] = await Promise.all([fetchTodaysDaily(today.value), fetchHistory()]);
  return { first: addDays(date, 1 - number), last: date, played: dailies };
}

function datesIn(month: string): string[] {
  return Array.from({ length: 31 }, (_, days) => addDays(`${month}-01`, days)).filter((day) => day.startsWith(month));
}

function outcomeOf(date: string, played?: PlayedDate): [mark: string, label: string] {
  if (!played) return ["", t("ghotidle.dayNotPlayed", { date })];
  if (played.status === "won") return [`✓${played.guesses}`, t("ghotidle.dayWon", { date, guesses: played.guesses })];
  return played.status === "lost"
    ? ["✕", t("ghotidle.dayLost", { date })]
    : ["…", t("ghotidle.dayUnfinished", { date })];
}

function Day({ date, calendar: { first, last, played } }: { date: string; calendar: Calendar }): JSX.Element {
  const day = Number(date.slice(8));
  if (date < first || date > last) return <span class={`${styles.day} muted`}>{day}</span>;
  const game = played.find((each) => each.date === date);
  const [mark, label] = outcomeOf(formatDate(date, { month: "long", day: "numeric" }), game);
  return (
    <ChoiceLink to={{ kind: "date", date }} class={styles.day} data-status={game?.status} aria-label={label}>
      {day}
      {mark && <small data-mark={mark} />}
    </ChoiceLink>
  );
}

export function Archive(): JSX.Element {
  const { value: calendar, problem: error, retry: reload } = useLoaded(fetchCalendar);
  const [shownMonth, showMonth] = useState<string | null>(null);
  if (!calendar) return <Loading error={error} onRetry={reload} />;

  const [first, last] = [calendar.first.slice(0, 7), calendar.last.slice(0, 7)];
  const month = shownMonth ?? last;
  return (
    <>
      <MonthPicker month={month} first={first} last={last} onMonth={showMonth} />
      <div class={styles.days} style={{ "--first-column": weekdayIndex(`${month}-01`) + 1 }}>
        {WEEKDAYS.map((name) => (
          <b key={name} class="muted" aria-hidden="true">
            {name}
          </b>
        ))}
        {datesIn(month).map((date) => (
          <Day key={date} date={date} calendar={calendar} />
        ))}
      </div>
      <p class="muted">{t("ghotidle.pastPuzzlesJustFun")}</p>
    </>
  );
}

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { CalendarDay } from "../../src/protocol/admin.ts";
import { useReply, useRequest } from "../net/use-request.ts";
import { announce } from "../ui/announce.ts";
import { Button } from "../ui/button.tsx";
import { MonthPicker } from "../ui/fields.tsx";
import { formatDate, localDate, weekdayIndex } from "../ui/format.ts";
import { Modal } from "../ui/modal.tsx";
import { Problem } from "../ui/notices.tsx";
import { Word } from "../ui/tile.tsx";
import shared from "./admin.module.css";
import type { Catalog } from "./api.ts";
import { adminApi } from "./api.ts";
import styles from "./calendar.module.css";
import { Awaiting, dayText, isSpoiler, SpoilerSwitch } from "./fields.tsx";

function longDate(date: string): string {
  return `${formatDate(date, { weekday: "long" })} ${dayText(date, "long")}`;
}

interface DayDialogProps {
  catalog: Catalog;
  day: CalendarDay;
  onClose: () => void;
}

function DayDialog({ catalog, day, onClose }: DayDialogProps): JSX.Element {
  const { date, number, begun, puzzle } = day;
  const [chosenId, setChosenId] = useState("");
  const request = useRequest();
  const movable = catalog.puzzles.filter(({ shipped, status }) => !shipped && status !== "begun");
  const isFree = !begun && puzzle.shipped;

  async function schedule(id: number | string, newDate: string | null): Promise<void> {
    await adminApi("PUT", `/puzzles/${String(id)}/date`, { date: newDate });
    announce(newDate ? `Scheduled for ${longDate(newDate)}.` : "Taken off the calendar.");
    catalog.refresh();
    onClose();
  }

  const leaveTo = (go: () => void) => (): void => {
    onClose();
    go();
  };

  return (
    <Modal title={longDate(date)} onClose={onClose}>
      <p class="muted">
        Daily {number} {puzzle.shipped ? "is a built-in puzzle." : "is one of yours."}{" "}
        {begun && "It has begun, so it is settled."}
      </p>
      {!isSpoiler(puzzle, date) && (
        <button
          type="button"
          class={`${shared.puzzleCard} ${styles.dayCard}`}
          onClick={leaveTo(() => catalog.show(puzzle.id))}
        >
          <Word text={puzzle.phonetic} tone={puzzle.shipped ? undefined : "gold"} />
          <span class={shared.puzzleAnswer}>{puzzle.answer}</span>
        </button>
      )}
      {isFree && movable.length > 0 && (
        <form class="stack" onSubmit={request.submit(() => schedule(chosenId, date))}>
          <label class="field">
            Put one of yours in its place
            <select required value={chosenId} onChange={(event) => setChosenId(event.currentTarget.value)}>
              <option value="">Choose a puzzle</option>
              {movable.map(({ id, phonetic, answer, date: booked }) => (
                <option key={id} value={id}>
                  {`${phonetic} (${answer})${booked ? `, now on ${dayText(booked)}` : ""}`}
                </option>
              ))}
            </select>
          </label>
          <Button label="Schedule" type="submit" class="primary" aria-disabled={request.busy} />
        </form>
      )}
      <Problem message={request.error} />
      {isFree && <Button label="Write a puzzle for this day" onClick={leaveTo(() => catalog.edit({ date }))} />}
      {!begun && !puzzle.shipped && (
        <Button
          label="Take it off this day"
          aria-disabled={request.busy}
          onClick={request.submit(() => schedule(puzzle.id, null))}
        />
      )}
    </Modal>
  );
}

function Day({ day, onOpen }: { day: CalendarDay; onOpen: () => void }): JSX.Element {
  const { date, begun, puzzle } = day;
  const weekday = weekdayIndex(date);
  return (
    <li style={{ "--column": weekday + 1 }}>
      <button
        type="button"
        class={`${styles.day} ${begun ? styles.begun : ""} ${puzzle.shipped ? "" : styles.mine}`}
        aria-current={date === localDate() ? "date" : undefined}
        onClick={onOpen}
      >
        <span class="visually-hidden">{longDate(date)}:</span>
        <span class={styles.dayDate} aria-hidden="true">
          <b>{Number(date.slice(8))}</b> <small>{formatDate(date, { weekday: "short" })}</small>
        </span>{" "}
        {isSpoiler(puzzle, date) ? (
          <span class={styles.daySurprise}>Surprise</span>
        ) : (
          <span class={styles.dayPuzzle}>{puzzle.phonetic}</span>
        )}{" "}
        <small class={styles.dayNote}>
          {[!puzzle.shipped && "Yours", begun && "Settled"].filter(Boolean).join(" · ")}
        </small>
      </button>
    </li>
  );
}

export function Calendar({ catalog }: { catalog: Catalog }): JSX.Element {
  const [month, setMonth] = useState(catalog.firstOpenDate.slice(0, 7));
  const [opened, setOpened] = useState<CalendarDay>();
  const reply = useReply(`${month} ${catalog.revision}`, () => adminApi("GET", `/calendar?month=${month}`));

  return (
    <section class="stack">
      <div class={shared.sectionHead}>
        <MonthPicker month={month} first={catalog.firstDate.slice(0, 7)} onMonth={setMonth} />
        <SpoilerSwitch />
      </div>
      <p class="muted">
        Pick a day to give it a puzzle of yours. A day is settled once it has begun anywhere on Earth.
      </p>
      <Awaiting reply={reply} />
      <ol class={`plain-list ${styles.month}`}>
        {reply.value?.days.map((day) => (
          <Day key={day.date} day={day} onOpen={() => setOpened(day)} />
        ))}
      </ol>
      {opened && <DayDialog catalog={catalog} day={opened} onClose={() => setOpened(undefined)} />}
    </section>
  );
}

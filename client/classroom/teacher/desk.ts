// All that the class page shows, fetched together.
import { useEffect } from "preact/hooks";
import type { ClassList } from "../../../src/protocol/class.ts";
import type { ListSummary, WordList } from "../../../src/protocol/pack.ts";
import type { Report, ReportSummary } from "../../../src/protocol/reports.ts";
import { type Reply, useReply } from "../../net/use-request.ts";
import { rememberClass } from "../classes.ts";
import { askRoom, code, ROOM, shareableOrigin } from "./room.ts";

/** A pupil who was away may sit the week's test later, so several can count. */
const WEEKS_REPORTS = 6;

export interface Desk extends ClassList {
  origin: string;
  lists: ListSummary[];
  reports: ReportSummary[];
  /** The list in play, with its tests and homework, newest first. */
  week?: { list: WordList & ListSummary; reports: Report[] };
  refresh(): void;
}

async function weekOf(summary: ListSummary, all: readonly ReportSummary[]): Promise<Desk["week"]> {
  const own = all.filter(({ listId }) => listId === summary.id);
  const tests = own.filter(({ kind }) => kind === "test").slice(0, WEEKS_REPORTS);
  const wanted = [...tests, ...own.filter(({ kind }) => kind === "homework")];
  const [list, reports] = await Promise.all([
    askRoom("GET", `${ROOM}/lists/${summary.id}`),
    Promise.all(wanted.map(({ id }) => askRoom("GET", `${ROOM}/reports/${id}`))),
  ]);
  return { list: { ...summary, ...list }, reports };
}

async function askForAll(): Promise<Omit<Desk, "refresh">> {
  const [{ lists }, { reports }, classList, origin] = await Promise.all([
    askRoom("GET", `${ROOM}/lists`),
    askRoom("GET", `${ROOM}/reports?brief=1`),
    askRoom("GET", `${ROOM}/pupils`),
    shareableOrigin(),
  ]);
  rememberClass(code, classList.name ?? code);
  const inPlay = lists.find((list) => list.inPlay);
  return { ...classList, origin, lists, reports, week: inPlay && (await weekOf(inPlay, reports)) };
}

/** It is fetched again when the teacher comes back to the page, as from the board. */
export function useDesk(): { desk?: Desk; reply: Reply<unknown> } {
  const reply = useReply("", askForAll);
  useEffect(() => {
    const refresh = (): void => void (document.hidden || reply.retry());
    document.addEventListener("visibilitychange", refresh);
    return () => document.removeEventListener("visibilitychange", refresh);
  }, []);
  return { desk: reply.value && { ...reply.value, refresh: reply.retry }, reply };
}

// What the key's holder can ask about reports and homework.
import type { Refusal } from "../../protocol/refusal.ts";
import type { ReportSummary } from "../../protocol/reports.ts";
import { LIST_NOT_FOUND } from "../list-store.ts";
import { closeHomework, freePupil, openHomework } from "./homework.ts";
import { type Classroom, readReport, readReports, readSummaries } from "./reports.ts";

export type TeacherRequest =
  | { type: "summaries" }
  | { type: "reports"; fromId?: string }
  | { type: "report"; reportId: string }
  | { type: "free-pupil"; reportId: string; pupilId: string }
  | { type: "open-homework" | "close-homework"; listId: string };

/** Several reports, one, or nothing to say. */
export type TeacherReply = { reports: ReportSummary[]; next?: string } | ReportSummary | undefined;

export function answerTeacher(classroom: Classroom, request: TeacherRequest): TeacherReply | Refusal {
  const { store, findList, now } = classroom;
  switch (request.type) {
    case "summaries":
      return { reports: readSummaries(classroom) };
    case "reports":
      return readReports(classroom, request.fromId);
    case "report":
      return readReport(classroom, request.reportId);
    case "free-pupil":
      return freePupil(store, request.reportId, request.pupilId);
    default: {
      const list = findList(request.listId);
      if (!list) return LIST_NOT_FOUND;
      if (request.type === "open-homework") return openHomework(store, list, now);
      closeHomework(store, list);
    }
  }
}

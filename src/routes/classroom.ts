// Reports and homework.
import type { ReportSummary } from "../protocol/reports.ts";
import { homeworkRequestSchema, pupilIdsSchema } from "../protocol/schemas/homework.ts";
import type { TeacherReply, TeacherRequest } from "../room/reports/teacher-requests.ts";
import { readJson, requiredToken, shareableOrigin } from "./http/request.ts";
import { keyHashOf, roomOf } from "./http/room.ts";
import { accepted, type RouteContext, router } from "./http/router.ts";

async function asTeacher(c: RouteContext, request: TeacherRequest): Promise<Response> {
  const { code, room } = roomOf(c);
  const reply: TeacherReply = accepted(await room.classroom(keyHashOf(c), request));
  // The room knows only the link's secret. That goes in the fragment, which a browser sends to no server.
  const withUrl = ({ homeworkUrl: secret, ...report }: ReportSummary): ReportSummary => ({
    ...report,
    homeworkUrl: secret && `${shareableOrigin(c)}/homework/${code}#${secret}`,
  });
  if (!reply) return c.body(null, 204);
  return c.json("reports" in reply ? { ...reply, reports: reply.reports.map(withUrl) } : withUrl(reply));
}

async function erasePupils(c: RouteContext, pupilIds: string[], reportId?: string): Promise<Response> {
  accepted(await roomOf(c).room.erasePupils(keyHashOf(c), pupilIds, reportId));
  return c.body(null, 204);
}

export const classroomRoutes = router()
  .get("/:code/reports", (c) => {
    const { brief = "", from } = c.req.query();
    return asTeacher(c, ["1", "true"].includes(brief) ? { type: "summaries" } : { type: "reports", fromId: from });
  })
  .get("/:code/reports/:reportId", (c) => asTeacher(c, { ...c.req.param(), type: "report" }))
  .delete("/:code/reports/:reportId", async (c) => {
    accepted(await roomOf(c).room.eraseReport(keyHashOf(c), c.req.param("reportId")));
    return c.body(null, 204);
  })
  .post("/:code/reports/:reportId/erase-pupils", async (c) =>
    erasePupils(c, (await readJson(c, pupilIdsSchema)).pupilIds, c.req.param("reportId")),
  )
  .delete("/:code/reports/:reportId/pupils/:pupilId", (c) =>
    erasePupils(c, [c.req.param("pupilId")], c.req.param("reportId")),
  )
  .delete("/:code/pupils/:pupilId", (c) => erasePupils(c, [c.req.param("pupilId")]))
  .post("/:code/reports/:reportId/pupils/:pupilId/free", (c) => asTeacher(c, { ...c.req.param(), type: "free-pupil" }))
  .put("/:code/lists/:listId/homework", (c) => asTeacher(c, { ...c.req.param(), type: "open-homework" }))
  .delete("/:code/lists/:listId/homework", (c) => asTeacher(c, { ...c.req.param(), type: "close-homework" }))

  .post("/:code/homework", async (c) => {
    const link = requiredToken(c);
    return c.json(accepted(await roomOf(c).room.homework(link, await readJson(c, homeworkRequestSchema))));
  });

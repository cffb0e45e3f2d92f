// A class list, its reports and its homework.
import type { Term } from "../protocol/class.ts";
import type { ReportSummary } from "../protocol/reports.ts";
import {
  cardSchema,
  classNameSchema,
  homeworkRequestSchema,
  newKeySchema,
  newPupilsSchema,
  pupilChangesSchema,
  pupilIdsSchema,
} from "../protocol/schemas/homework.ts";
import { hashSecret, newSecret } from "../secrets.ts";
import { languageOf, readJson, requiredToken, shareableOrigin } from "./http/request.ts";
import { asTeacher, roomOf } from "./http/room.ts";
import { accepted, type RouteContext, router, writtenJson } from "./http/router.ts";

/** The room knows only a homework link's secret. That goes in the fragment, which a browser sends to no server. */
function homeworkUrl(c: RouteContext, secret: string): string {
  return `${shareableOrigin(c)}/homework/${roomOf(c).code}#${secret}`;
}

function withUrl<Report extends ReportSummary>(c: RouteContext, report: Report): Report {
  return { ...report, homeworkUrl: report.homeworkUrl && homeworkUrl(c, report.homeworkUrl) };
}

export const classroomRoutes = router()
  .get("/:code/reports", async (c) => {
    const { brief = "", from } = c.req.query();
    const reply = await (["1", "true"].includes(brief) ? asTeacher(c, "summaries") : asTeacher(c, "reports", from));
    return c.json({ ...reply, reports: reply.reports.map((report) => withUrl(c, report)) });
  })
  .get("/:code/reports/:id", async (c) => c.json(withUrl(c, await asTeacher(c, "report", c.req.param("id")))))
  .delete("/:code/reports/:id", async (c) => {
    await asTeacher(c, "eraseReport", c.req.param("id"));
    return c.body(null, 204);
  })
  .post("/:code/reports/:id/erase-pupils", async (c) => {
    await asTeacher(c, "eraseFromReport", (await readJson(c, pupilIdsSchema)).pupilIds, c.req.param("id"));
    return c.body(null, 204);
  })
  .delete("/:code/reports/:id/pupils/:pupilId", async (c) => {
    await asTeacher(c, "eraseFromReport", [c.req.param("pupilId")], c.req.param("id"));
    return c.body(null, 204);
  })
  .get("/:code/term", async (c) => writtenJson<Term>(c, await asTeacher(c, "termJson")))
  .put("/:code/class", async (c) => c.json(await asTeacher(c, "nameClass", (await readJson(c, classNameSchema)).name)))
  .post("/:code/key", async (c) => {
    const { hostKey = newSecret() } = await readJson(c, newKeySchema);
    await asTeacher(c, "replaceKey", hashSecret(hostKey));
    return c.json({ hostKey });
  })
  .get("/:code/pupils", async (c) => c.json(await asTeacher(c, "classList")))
  .post("/:code/pupils", async (c) => {
    const request = await readJson(c, newPupilsSchema);
    return c.json(await asTeacher(c, "addPupils", request), request.dryRun ? 200 : 201);
  })
  .delete("/:code/pupils", async (c) => {
    await asTeacher(c, "eraseClass");
    return c.body(null, 204);
  })
  .get("/:code/pupils/:id", async (c) => c.json(await asTeacher(c, "pupilPage", c.req.param("id"))))
  .patch("/:code/pupils/:id", async (c) =>
    c.json(await asTeacher(c, "changePupil", c.req.param("id"), await readJson(c, pupilChangesSchema))),
  )
  .post("/:code/pupils/:id/card", async (c) => c.json(await asTeacher(c, "replaceCard", c.req.param("id"))))
  .delete("/:code/pupils/:pupilId", async (c) => {
    await asTeacher(c, "erasePupils", [c.req.param("pupilId")]);
    return c.body(null, 204);
  })
  .post("/:code/reports/:id/pupils/:pupilId/free", async (c) => {
    await asTeacher(c, "freePupil", c.req.param("id"), c.req.param("pupilId"));
    return c.body(null, 204);
  })
  .put("/:code/lists/:id/homework", async (c) =>
    c.json(withUrl(c, await asTeacher(c, "openHomework", c.req.param("id")))),
  )
  .delete("/:code/lists/:id/homework", async (c) => {
    await asTeacher(c, "closeHomework", c.req.param("id"));
    return c.body(null, 204);
  })
  .get("/:code/lists/:id/worksheet", async (c) => {
    const part = Math.max(0, Math.trunc(Number(c.req.query("part"))) || 0);
    return c.json(await asTeacher(c, "worksheet", c.req.param("id"), part));
  })
  .post("/:code/card", async (c) => {
    const { card } = await readJson(c, cardSchema);
    const holder = accepted(await roomOf(c).room.cardHolder(card, languageOf(c)));
    const homework = holder.homework.map(({ name, url }) => ({ name, url: homeworkUrl(c, url) }));
    return c.json({ name: holder.name, className: holder.className, homework });
  })
  .post("/:code/homework", async (c) => {
    const link = requiredToken(c);
    const request = await readJson(c, homeworkRequestSchema);
    return c.json(accepted(await roomOf(c).room.homework(link, request, languageOf(c))));
  });

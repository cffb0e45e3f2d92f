import type { JSX } from "preact";
import { storageWorks } from "../../../storage/stored.ts";
import { t } from "../../../ui/text.ts";
import { myRoom } from "../../session/my-rooms.ts";
import type { Session } from "../../session/session.ts";

interface ClassroomLinkProps {
  session: Session;
  label?: string;
  reportId?: string;
}

/** Opens the classroom pages. It uses a new tab, so that the room keeps its host. The key goes along only if the browser has not kept it. */
export function ClassroomLink({
  session,
  label = t("lesson.homeworkAndReports"),
  reportId,
}: ClassroomLinkProps): JSX.Element {
  const { code, hostKey } = session;
  const key = storageWorks.value && myRoom(code)?.hostKey ? "" : `#host=${hostKey}`;
  return (
    <a
      class="button small"
      href={`/class/${code}${reportId ? `/${reportId}` : ""}${key}`}
      target="_blank"
      rel="noopener"
    >
      {label}
    </a>
  );
}

export function ReportsLink({ session }: { session: Session }): JSX.Element {
  return <ClassroomLink session={session} label={t("lesson.reports")} />;
}

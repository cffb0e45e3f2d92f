import type { JSX } from "preact";
import { mountPage, Page } from "../../ui/page.tsx";
import { t } from "../../ui/text.ts";
import { CardsScreen } from "./cards.tsx";
import { Overview } from "./overview.tsx";
import { PupilScreen } from "./pupil-page.tsx";
import { PupilsScreen } from "./pupils.tsx";
import { ReportScreen } from "./report.tsx";
import { code, hostKey } from "./room.ts";
import { SheetScreen } from "./sheet.tsx";
import { TermScreen } from "./term.tsx";
import { WorksheetsScreen } from "./worksheets.tsx";

/** At /class/CODE, and with the name of a page or a report's id after that. */
function Screen(): JSX.Element {
  const [part, id = ""] = location.pathname.split("/").slice(3);
  if (!hostKey) return <p class="notice">{t("classroom.hostOnly", { code })}</p>;
  if (!part) return <Overview />;
  if (part === "sheet") return <SheetScreen />;
  if (part === "term") return <TermScreen />;
  if (part === "cards") return <CardsScreen pupilId={id} />;
  if (part === "worksheets") return <WorksheetsScreen listId={id} />;
  if (part === "pupils") return id ? <PupilScreen id={id} /> : <PupilsScreen />;
  return <ReportScreen id={part} />;
}

mountPage(
  <Page title={t("classroom.title")} wide>
    <Screen />
  </Page>,
);

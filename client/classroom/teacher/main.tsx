import type { JSX } from "preact";
import { mountPage, Page } from "../../ui/page.tsx";
import { t } from "../../ui/text.ts";
import { Overview } from "./overview.tsx";
import { ReportScreen } from "./report.tsx";
import { code, hostKey } from "./room.ts";

/** At /class/CODE, and with a report's id after that. */
function Screen(): JSX.Element {
  const reportId = location.pathname.split("/")[3];
  if (hostKey) return reportId ? <ReportScreen id={reportId} /> : <Overview />;
  return <p class="notice">{t("classroom.hostOnly", { code })}</p>;
}

mountPage(
  <Page title={t("classroom.title")} wide>
    <Screen />
  </Page>,
);

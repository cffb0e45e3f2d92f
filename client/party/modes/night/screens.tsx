import { t } from "../../../ui/text.ts";
import { LeadIn } from "../../screens/lead-in.tsx";
import type { ModeScreens } from "../mode.ts";
import { single } from "../single/screens.ts";
import { StartingGrid } from "./grid.tsx";
import { NightList } from "./night-list.tsx";

export const night: ModeScreens = {
  ...single,
  LeadIn: (props) =>
    props.leadIn.finale ? (
      <LeadIn {...props} eyebrow={t("night.finaleEyebrow")} stakes={t("night.stakes")} />
    ) : (
      <LeadIn {...props} />
    ),
  Standings: StartingGrid,
  Options: NightList,
};

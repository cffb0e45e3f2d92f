import type { JSX } from "preact";
import { rich, t } from "../../../ui/text.ts";
import { gameOf } from "../../games/registry.ts";
import { LeadIn } from "../../screens/how-to.tsx";
import styles from "../../screens/scores.module.css";
import { Standings } from "../../screens/scores.tsx";
import { namesOf } from "../../screens/wording.ts";
import { everyoneIn } from "../../session/room-state.ts";
import type { ModeScreens, StandingsProps } from "../mode.ts";
import { single } from "../single/screens.ts";
import { NightList } from "./night-list.tsx";

function CrownNews({ room, results: { crown } }: StandingsProps): JSX.Element | null {
  const winners = everyoneIn(room).filter(({ id }) => crown?.playerIds.includes(id));
  if (!crown || winners.length === 0) return null;
  return (
    <p class={styles.crown} role="status">
      {rich("night.crown", {
        icon: <span aria-hidden="true">👑</span>,
        game: gameOf(crown.gameType).name,
        names: <b translate={false}>{namesOf(winners)}</b>,
      })}
    </p>
  );
}

function NightStandings(props: StandingsProps): JSX.Element {
  const { finale, placements, skipped } = props.results;
  return (
    <>
      <CrownNews {...props} />
      <Standings {...props} />
      {finale && (placements.length > 0 || !skipped) && <p class={`muted ${styles.note}`}>{t("night.raceDecides")}</p>}
    </>
  );
}

export const night: ModeScreens = {
  ...single,
  LeadIn: ({ leadIn }) =>
    leadIn.finale ? (
      <LeadIn leadIn={leadIn} eyebrow={t("night.finaleEyebrow")} stakes={t("night.stakes")} />
    ) : (
      <LeadIn leadIn={leadIn} />
    ),
  Standings: NightStandings,
  Options: NightList,
};

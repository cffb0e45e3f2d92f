// Looking back through a league's days, weeks and months.

import type { JSX } from "preact";
import type { LeagueView } from "../../../src/protocol/league.ts";
import { callApi } from "../../net/api.ts";
import type { Reply } from "../../net/use-request.ts";
import { Button } from "../../ui/button.tsx";
import { t } from "../../ui/text.ts";
import { useLoaded } from "../use-loaded.ts";
import styles from "./leagues.module.css";

/** The league as of an earlier date or, with null, the present one. It has no value until that very date has loaded. */
export function useLeagueOn(
  present: LeagueView,
  date: string | null,
): Pick<Reply<LeagueView>, "value" | "problem" | "retry"> {
  const { value, problem, retry } = useLoaded(
    async (token) => (date ? callApi("GET", `/api/leagues/${present.id}?date=${date}`, { token }) : null),
    `${date} ${JSON.stringify(present.members)}`,
  );
  if (!date) return { value: present, retry };
  return { value: value?.date === date ? value : undefined, problem, retry };
}

interface StepperProps {
  unit: "day" | "week" | "month";
  title: string;
  titleId: string;
  /** Absent where there is nothing more to see. */
  onEarlier?(): void;
  onLater?(): void;
}

/** A heading between arrows that step back and forth. */
export function Stepper({ unit, title, titleId, onEarlier, onLater }: StepperProps): JSX.Element {
  const arrow = (label: string, name: string, onClick?: () => void): JSX.Element => (
    <Button label={label} class="quiet small" aria-label={name} aria-disabled={!onClick} onClick={onClick} />
  );
  return (
    <div class={styles.stepper} data-rapid>
      {arrow("←", t(`league.previous.${unit}`), onEarlier)}
      <h3 id={titleId} aria-live="polite">
        {title}
      </h3>
      {arrow("→", t(`league.next.${unit}`), onLater)}
    </div>
  );
}

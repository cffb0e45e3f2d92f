import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../ui/button.tsx";
import { formatDate, localDate } from "../../ui/format.ts";
import { t } from "../../ui/text.ts";
import { choiceOf } from "../games/registry.ts";
import type { ScreenProps, Session } from "../session/session.ts";
import { Loaded, lazy } from "../session/updates.tsx";
import { RoomDialog } from "./alerts.tsx";
import styles from "./common.module.css";
import { winnersLine } from "./wording.ts";

const MOST_NAMES = 4;

/** Everyone who tied, or how many they are. */
function Names({ names }: { names: string[] }): JSX.Element {
  const text =
    names.length > MOST_NAMES
      ? t("amount.players", { count: names.length })
      : names.map((name) => `\u2068${name}\u2069`).join(", ");
  return (
    <span class={styles.names} translate={false}>
      {text}
    </span>
  );
}

interface HistoryProps {
  session: Session;
  most?: number;
  /** The family's tree. */
  children: ComponentChildren;
}

/** `most` cuts both lists short, where there is no scrolling. Players who tie then share a line, so none is left out. */
export function FamilyHistory({ session, most, children }: HistoryProps): JSX.Element | null {
  const history = session.state.history.value;
  if (!history?.gameCount) return null;
  const tiedOn = (count: number): string[] => history.wins.filter(({ wins }) => wins === count).map(({ name }) => name);
  const winners = most
    ? [...new Set(history.wins.map(({ wins }) => wins))].map((wins) => ({ wins, names: tiedOn(wins) }))
    : history.wins.map(({ name, wins }) => ({ wins, names: [name] }));
  return (
    <section class={`${styles.history} card stack`}>
      <div class={styles.tree}>{children}</div>
      <h2>
        {t("history.starsInGames", {
          stars: t("amount.stars", { count: history.stars }),
          games: t("amount.games", { count: history.gameCount }),
        })}
      </h2>
      {winners.length > 0 && (
        <ul class="plain-list" aria-label={t("history.wins")}>
          {winners.slice(0, most).map(({ names, wins }) => (
            <li key={names[0]}>
              <Names names={names} />
              <span>{t("amount.wins", { count: wins })}</span>
            </li>
          ))}
        </ul>
      )}
      <ul class="plain-list muted" aria-label={t("history.pastGames")}>
        {history.games.slice(0, most).map(({ endedAt, gameType, winners, stars }) => (
          <li key={endedAt}>
            <span>
              {formatDate(localDate(new Date(endedAt)), { day: "numeric", month: "short", year: "numeric" })} ·{" "}
              {gameType === "mixed" ? t("history.mixed") : choiceOf(gameType).name} · ★{stars}
            </span>
            <Names names={winners} />
          </li>
        ))}
      </ul>
    </section>
  );
}

const podium = lazy(() => import("./podium/podium.tsx"));

/** The scores from the last podium, for whoever missed them. */
export function LastGameButton(props: ScreenProps): JSX.Element | null {
  const [isOpen, setOpen] = useState(false);
  const last = props.session.state.history.value?.last;
  if (!last) return null;
  return (
    <>
      <Button label={t("history.lastGame")} class="small quiet" onClick={() => setOpen(true)} />
      {isOpen && (
        <RoomDialog
          {...props}
          title={t("history.lastGameTitle", { winners: winnersLine(last) })}
          onClose={() => setOpen(false)}
        >
          <Loaded part={podium}>{({ FinalStandings }) => <FinalStandings {...props} result={last} />}</Loaded>
        </RoomDialog>
      )}
    </>
  );
}

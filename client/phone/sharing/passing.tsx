// The screens between turns. They are drawn from the list of turns, and hold nothing of anyone's puzzle.
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { RoundHeader, TurnView } from "../../../src/protocol/messages.ts";
import { gameOf } from "../../party/games/registry.ts";
import { useSpoken } from "../../party/games/shared/parts.tsx";
import { ConfirmButton } from "../../party/host/confirm-button.tsx";
import { Avatar, Chip, Chips } from "../../party/screens/players.tsx";
import { TurnNews } from "../../party/screens/turn-news.tsx";
import type { ScreenProps, Session } from "../../party/session/session.ts";
import { announce } from "../../ui/announce.ts";
import { Button } from "../../ui/button.tsx";
import { t } from "../../ui/text.ts";
import { seatsHere } from "./company.ts";
import styles from "./sharing.module.css";

export function turnOf({ state, me }: Session): TurnView | undefined {
  return state.progress.value?.turns?.players.find(({ playerId }) => playerId === me.value?.id);
}

export function sendTurn(
  session: Session,
  type: "take-turn" | "end-turn",
  { roundId, stageNumber }: RoundHeader,
): void {
  session.send({ type, roundId, stageNumber });
}

/** In a game of secrets, every turn that is over looks the same. */
function outcomeOf(seat: Session, stage: RoundHeader): "solved" | "done" | "timeUp" | "missed" | undefined {
  const { state } = turnOf(seat) ?? {};
  const own = seat.state.playerChallenge.value;
  if (state !== "over") return state === "missed" ? state : undefined;
  if (own?.timeUp) return "timeUp";
  return own?.solved && !gameOf(stage.gameType).hasStages ? "solved" : "done";
}

function Line({ stage }: { stage: RoundHeader }): JSX.Element {
  return (
    <Chips>
      {seatsHere.value.map((seat) => {
        const [player, outcome] = [seat.me.value, outcomeOf(seat, stage)];
        const badge = outcome && t(`sharing.outcome.${outcome}`);
        return player && <Chip key={player.id} player={player} lit={outcome === "solved"} badge={badge} />;
      })}
    </Chips>
  );
}

export function PassTo({ session, stage }: { session: Session; stage: RoundHeader }): JSX.Element | null {
  const player = session.me.value;
  const name = player?.name ?? "";
  const title = t("sharing.passTo", { name });
  useSpoken(session, title);
  useEffect(() => announce(title), [title]);
  if (!player) return null;
  return (
    <>
      <Line stage={stage} />
      <div class={styles.handOver}>
        <Avatar player={player} />
        <h1>{title}</h1>
        <p class="muted">{gameOf(stage.gameType).hasStages ? t("sharing.lookAway") : t("sharing.ownClock")}</p>
      </div>
      <div class={`stack ${styles.press}`}>
        <Button
          label={t("sharing.itsMe", { name })}
          class="primary"
          onClick={() => sendTurn(session, "take-turn", stage)}
        />
        <ConfirmButton
          label={t("sharing.skip", { name })}
          verb={t("sharing.confirmSkip")}
          onConfirm={() => sendTurn(session, "end-turn", stage)}
        >
          {t("sharing.skipDetail", { name })}
        </ConfirmButton>
      </div>
    </>
  );
}

/** For a device on which nobody has anything to do until the next stage. */
export function AllDone({ stage, ...props }: ScreenProps & { stage: RoundHeader }): JSX.Element {
  return (
    <>
      <Line stage={stage} />
      <div class={styles.handOver}>
        <h1>{t("sharing.waiting")}</h1>
        <TurnNews {...props} />
      </div>
    </>
  );
}

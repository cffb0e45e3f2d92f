import type { JSX } from "preact";
import type { Command } from "../../../src/protocol/schemas/commands.ts";
import { Button } from "../../ui/button.tsx";
import { t } from "../../ui/text.ts";
import { gameOf } from "../games/registry.ts";
import { modeOf } from "../modes/registry.ts";
import type { ScreenProps, Session } from "../session/session.ts";

export function commandButton(session: Session, label: string, command: Command, isMain = false): JSX.Element {
  const look = isMain ? "primary" : "small";
  return (
    <Button label={label} class={look} data-autofocus={isMain || undefined} onClick={() => session.send(command)} />
  );
}

export function StartButton({ session, room }: ScreenProps): JSX.Element {
  const { again } = modeOf(room).labels;
  return commandButton(session, room.phase === "podium" ? again : t("host.start"), { type: "start" }, true);
}

export function PauseButton({ session, room }: ScreenProps): JSX.Element {
  return room.paused
    ? commandButton(session, t("host.resume"), { type: "resume" }, true)
    : commandButton(session, t("host.pause"), { type: "pause" });
}

export function SkipButton({ session, room }: ScreenProps): JSX.Element | null {
  const { state } = session;
  const challenge = state.challenge.value ?? state.playerChallenge.value ?? state.progress.value?.turns;
  const roundId = (challenge ?? session.state.progress.value)?.roundId;
  const maySkip = session.isHost.value || room.settings.roundSeconds === null;
  if (room.phase !== "round" || !roundId || !maySkip) return null;
  if (!challenge || !gameOf(challenge.gameType).hasStages)
    return commandButton(session, t("host.skip"), { type: "skip", roundId });
  // Skipping the whole round would throw away what the players have made.
  const { stageNumber } = challenge;
  const moveOn = (): void => session.send({ type: "skip", roundId, stageOnly: true, stageNumber });
  return <Button label={t("host.moveOn")} class="small" data-meant-for={stageNumber} onClick={moveOn} />;
}

export function PauseAndSkip(props: ScreenProps): JSX.Element {
  return (
    <div class="choices">
      <PauseButton {...props} />
      <SkipButton {...props} />
    </div>
  );
}

export function NextButton({ session, room }: ScreenProps): JSX.Element | null {
  const results = session.state.results.value;
  if (!results || room.paused) return null;
  const isLast = results.questionNumber === results.totalQuestions;
  const { next, last } = modeOf(room).labels;
  const label = results.warmUp ? t("host.firstRound") : isLast ? last : next;
  return commandButton(session, label, { type: "next", roundId: results.roundId }, true);
}

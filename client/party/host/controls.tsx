import type { ComponentProps, JSX } from "preact";
import { useState } from "preact/hooks";
import type { RoomMessage } from "../../../src/protocol/messages.ts";
import type { Command } from "../../../src/protocol/schemas/commands.ts";
import { storageWorks } from "../../storage/stored.ts";
import { Button } from "../../ui/button.tsx";
import { Confirm } from "../../ui/modal.tsx";
import { choiceOf, GAME_CHOICES, gameOf, gamesIn } from "../games/registry.ts";
import { myRoom } from "../session/my-rooms.ts";
import type { ScreenProps, Session } from "../session/session.ts";
import { DialogButton } from "./dialogs.tsx";
import styles from "./host.module.css";
import { hasUnkeptWords } from "./pack/draft.ts";

function commandButton(session: Session, label: string, command: Command, isMain = false): JSX.Element {
  const look = isMain ? "primary" : "small";
  return (
    <Button label={label} class={look} data-autofocus={isMain || undefined} onClick={() => session.send(command)} />
  );
}

export function GamePicker({ session, room }: ScreenProps): JSX.Element {
  return (
    <fieldset>
      <legend class="visually-hidden">Game</legend>
      <div class={`choices ${styles.gamePicker}`}>
        {GAME_CHOICES.map((gameType) => (
          <Button
            label={choiceOf(gameType).name}
            detail={choiceOf(gameType).tagline}
            key={gameType}
            aria-pressed={gameType === room.settings.gameType}
            onClick={() => session.send({ type: "configure", settings: { gameType } })}
          />
        ))}
      </div>
    </fieldset>
  );
}

/** What will be played, and why it is shorter than was asked for, if it is. */
export function gameSummary({ settings, totalQuestions, plan, list }: RoomMessage): string {
  const { name: game, needs = "a player with a phone", isTest } = choiceOf(settings.gameType);
  if (totalQuestions === 0) return `${game} needs ${needs}`;
  if (isTest) {
    const from = (settings.pack === "custom" && list?.name) || `the ${settings.pack} pack`;
    return `${game}, ${totalQuestions} ${totalQuestions === 1 ? "word" : "words"} from \u2068${from}\u2069`;
  }
  // Not `counted`, whose number format takes a slow phone a while to load, just as its player is being seated.
  const summary = `${game}, ${totalQuestions} ${totalQuestions === 1 ? "round" : "rounds"}`;
  return !plan && totalQuestions < settings.totalQuestions
    ? `${summary}: there are too few words for ${settings.totalQuestions}`
    : summary;
}

export function StartButton({ session, room }: ScreenProps): JSX.Element {
  const again = choiceOf(room.settings.gameType).isTest ? "Start a new test" : "Play again";
  return commandButton(session, room.phase === "podium" ? again : "Start", { type: "start" }, true);
}

interface ClassroomLinkProps {
  session: Session;
  label?: string;
  reportId?: string;
}

/** In a tab of its own, so that the room keeps its host. The key goes along only if the browser has not kept it. */
export function ClassroomLink({ session, label = "Homework and reports", reportId }: ClassroomLinkProps): JSX.Element {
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

export function SetUpButtons({ session, room }: ScreenProps): JSX.Element {
  const isHost = session.isHost.value;
  const inLobby = room.phase === "lobby";
  return (
    <>
      {!inLobby && commandButton(session, "Back to the lobby", { type: "open-lobby" })}
      {isHost && inLobby && <DialogButton name="options" />}
      {isHost && inLobby && session.hostKey && (
        <DialogButton name="pack" detail={hasUnkeptWords(session.code) ? "changes not kept" : undefined} />
      )}
      {inLobby && session.hostKey && choiceOf(room.settings.gameType).isTest && <ClassroomLink session={session} />}
      {session.hostKey && hasSpellingList(room) && <ClassroomLink session={session} label="Spelling reports" />}
    </>
  );
}

/** The setting can be left on in a game that doesn't have it, whose words are on no list. */
function hasSpellingList(room: RoomMessage): boolean {
  return (
    room.settings.spellingList &&
    gamesIn(room).some(({ options }) => options.some(({ setting }) => setting === "spellingList"))
  );
}

export function PauseButton({ session, room }: ScreenProps): JSX.Element {
  return room.paused
    ? commandButton(session, "Resume", { type: "resume" }, true)
    : commandButton(session, "Pause", { type: "pause" });
}

export function SkipButton({ session, room }: ScreenProps): JSX.Element | null {
  const challenge = session.state.challenge.value ?? session.state.playerChallenge.value;
  const roundId = (challenge ?? session.state.progress.value)?.roundId;
  const maySkip = session.isHost.value || room.settings.roundSeconds === null;
  if (room.phase !== "round" || !roundId || !maySkip) return null;
  if (!challenge || !gameOf(challenge.gameType).hasStages)
    return commandButton(session, "Skip", { type: "skip", roundId });
  // Skipping the whole round would throw away what the players have made.
  const { wordNumber }: { roundId: string; wordNumber?: number } = challenge;
  const moveOn = (): void => session.send({ type: "skip", roundId, stageOnly: true, wordNumber });
  return <Button label="Move on" class="small" data-meant-for={wordNumber} onClick={moveOn} />;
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
  const [next, last] = gameOf(results.gameType).isTest ? ["Next word", "Finish"] : ["Next round", "See the podium"];
  const label = results.warmUp ? "First round" : isLast ? last : next;
  return commandButton(session, label, { type: "next", roundId: results.roundId }, true);
}

interface ConfirmButtonProps extends Pick<ComponentProps<typeof Confirm>, "verb" | "onConfirm" | "children"> {
  label: string;
  /** The dialog's title, and the button's name for a screen reader. */
  name?: string;
}

/** A button that asks first. The children say what confirming will do. */
export function ConfirmButton({ label, name = label, onConfirm, ...confirm }: ConfirmButtonProps): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  const close = (): void => setAsking(false);
  const confirmThenClose = (): unknown => Promise.resolve(onConfirm()).then(close);
  return (
    <>
      <Button label={label} class="small quiet" aria-label={name} onClick={() => setAsking(true)} />
      {isAsking && (
        <Confirm {...confirm} title={`${name}?`} keep="No, go back" onConfirm={confirmThenClose} onClose={close} />
      )}
    </>
  );
}

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Aid, Level } from "../../src/protocol/levels.ts";
import type { PictureChallengeMessage, RoomMessage } from "../../src/protocol/messages.ts";
import type { PlayerJoin } from "../../src/protocol/schemas/commands.ts";
import { newToken } from "../net/token.ts";
import type { GameScreens, PlayProps } from "../party/games/game.ts";
import { namesOfGames } from "../party/games/registry.ts";
import { PictureWordPlay } from "../party/games/shared/picture-word.tsx";
import { ConfirmButton } from "../party/host/confirm-button.tsx";
import { modeOf } from "../party/modes/registry.ts";
import { AidSwitches } from "../party/screens/aids.tsx";
import { RoomDialog } from "../party/screens/alerts.tsx";
import { Avatar, LevelPicker, Name } from "../party/screens/players.tsx";
import { nameTakenNote } from "../party/screens/status.tsx";
import { codeInAddress, tabToken } from "../party/session/address.ts";
import { myRoom, rememberRoom } from "../party/session/my-rooms.ts";
import type { ScreenProps, Session } from "../party/session/session.ts";
import { joinAsPlayer } from "../party/session/session.ts";
import { Button } from "../ui/button.tsx";
import { t } from "../ui/text.ts";
import { AS_TYPED } from "../ui/typing.ts";
import { focusMainControl } from "./remote.ts";
import styles from "./tv.module.css";

// A seat on the TV is an ordinary player, on a second socket from the same page.
const code = codeInAddress();
const savedToken = tabToken("tv-seat", code);
const seat = signal<Session | null>(null);

function sit(
  introduction: Pick<PlayerJoin, "name" | "tier" | "aids" | "hostKey" | "reclaim">,
  withToken?: string,
): void {
  // A TV has no second tab to start afresh in, so a seat that has ended gives up its token.
  const token = withToken ?? ((!seat.value?.refusal.value && savedToken.read()) || newToken());
  savedToken.write(token);
  seat.value?.close();
  seat.value = joinAsPlayer(code, { token, onTv: true, ...introduction });
}

if (savedToken.read()) sit({});

function seated(): Session | null {
  return seat.value?.me.value && !seat.value.refusal.value ? seat.value : null;
}

function SeatForm({ usualName, ...dialog }: ScreenProps & { usualName: string; onClose(): void }): JSX.Element {
  const { hostKey } = dialog.session;
  // A name is there already, since a remote can't easily type one.
  const [name, setName] = useState(usualName);
  const [level, setLevel] = useState<Level>();
  const [aids, setAids] = useState<Aid[]>([]);
  const error = level && seat.value?.refusal.value;
  return (
    <RoomDialog {...dialog} title={t("tvSeat.play")}>
      <p class="muted">{t("tvSeat.detail", { games: namesOfGames((game) => game.hasTvSeat) })}</p>
      <label class="field">
        {t("tvSeat.name")}
        <input
          value={name}
          dir="auto"
          {...AS_TYPED}
          autocapitalize="words"
          onInput={(event) => setName(event.currentTarget.value)}
        />
      </label>
      <AidSwitches aids={aids} onChange={setAids} />
      <LevelPicker
        onChoose={(chosen) => {
          setLevel(chosen);
          sit({ name, tier: chosen, aids, hostKey });
        }}
      />
      {error && (
        <p class="notice error" role="alert">
          {error.code === "name-taken" && seat.value ? nameTakenNote(seat.value) : error.message}
        </p>
      )}
      {error?.code === "name-taken" && !seat.value?.isAskingAgain.value && (
        <Button label={t("joining.takeSeatBack")} onClick={() => sit({ name, tier: level, hostKey, reclaim: true })} />
      )}
    </RoomDialog>
  );
}

/** Remembers the seat beyond this tab, and takes it up again if the room shows it empty. */
function useRememberedSeat(room: RoomMessage): void {
  const playerId = seated()?.me.value?.id;
  const kept = myRoom(code)?.tvSeat;
  const isEmpty = room.players.some(({ id, online }) => id === kept?.playerId && !online);
  useEffect(() => {
    const token = savedToken.read();
    if (playerId && token) rememberRoom(code, { tvSeat: { token, playerId } });
  }, [playerId]);
  useEffect(() => {
    if (isEmpty && !seat.value) sit({}, kept?.token);
  }, [isEmpty]);
}

/** Takes or gives up the TV's seat. It shows in the lobby, and whenever a seat that was on a TV is empty. */
export function SeatButton(props: ScreenProps): JSX.Element | null {
  const { room } = props;
  const [isAsking, setAsking] = useState(false);
  const session = seated();
  const absent = room.players.find(({ onTv, online }) => onTv && !online);
  useRememberedSeat(room);
  useEffect(() => {
    setAsking(false);
    if (session) focusMainControl();
  }, [session]);
  if (session) {
    return room.phase !== "lobby" ? null : (
      <ConfirmButton
        label={t("tvSeat.leave")}
        verb={t("tvSeat.confirmLeave")}
        onConfirm={() => session.send({ type: "leave" })}
      >
        {t("tvSeat.leaveDetail", { name: session.me.value?.name ?? "" })}
      </ConfirmButton>
    );
  }
  return (
    <>
      {(room.phase === "lobby" || absent) && !modeOf(room).isCalm && (
        <Button label={t("tvSeat.play")} class="small quiet" onClick={() => setAsking(true)} />
      )}
      {isAsking && (
        <SeatForm {...props} usualName={absent?.name ?? t("tvSeat.usualName")} onClose={() => setAsking(false)} />
      )}
    </>
  );
}

interface SeatStripProps extends Pick<GameScreens, "Play"> {
  session: Session;
  challenge: PlayProps["challenge"] | PictureChallengeMessage;
}

function SeatStrip({ session, challenge, Play }: SeatStripProps): JSX.Element | null {
  const me = session.me.value;
  const { roundId, help } = challenge;
  const isPaused = session.state.room.value?.paused;
  // The remote goes to the child for each word, and back to them after a pause, wherever a grown-up left it.
  useEffect(focusMainControl, [isPaused, "wordNumber" in challenge && challenge.wordNumber]);
  if (!me) return null;
  return (
    <section class={styles.seat} data-seat aria-label={t("tvSeat.tilesOf", { name: me.name })} hidden={isPaused}>
      <Avatar player={me} />
      <Name player={me} />
      {challenge.pictureWord ? (
        <PictureWordPlay session={session} challenge={challenge} onTv />
      ) : (
        <Play session={session} challenge={challenge} onTv />
      )}
      <div class={styles.seatTools}>
        {help && (
          <Button
            label={t("tvSeat.helpMe")}
            class="small"
            aria-disabled={help === "asked"}
            onClick={() => help === "offered" && session.send({ type: "ask-help", roundId })}
          />
        )}
        <ConfirmButton
          label={t("tvSeat.pass")}
          name={t("round.pass")}
          verb={t("round.confirmPass")}
          onConfirm={() => session.send({ type: "pass", roundId })}
        >
          {t("tvSeat.passDetail", { name: me.name })}
        </ConfirmButton>
      </div>
    </section>
  );
}

/** Gives the seat's strip of tiles, if it is playing. The round's screen calls it, so that the stage makes room whenever the strip comes or goes. */
export function useSeatStrip(): ((Play: GameScreens["Play"]) => JSX.Element) | undefined {
  const session = seated();
  const challenge = session?.state.playerChallenge.value;
  if (!session || !challenge || challenge.finished) return undefined;
  return (Play) => <SeatStrip key={`seat ${challenge.roundId}`} session={session} challenge={challenge} Play={Play} />;
}

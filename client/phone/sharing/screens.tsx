// What a device with several players shows: both at once, the one whose turn it is, or a screen for them all.
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { RoundHeader } from "../../../src/protocol/messages.ts";
import type { GameType } from "../../../src/protocol/settings.ts";
import { gameOf } from "../../party/games/registry.ts";
import { PauseAndSkip } from "../../party/host/controls.tsx";
import { useAnnouncements } from "../../party/screens/announcements.ts";
import { Avatar } from "../../party/screens/players.tsx";
import type { ScreenProps, Session } from "../../party/session/session.ts";
import { showToast } from "../../ui/announce.ts";
import { Button } from "../../ui/button.tsx";
import { t } from "../../ui/text.ts";
import { Header } from "../header.tsx";
import { InGame, PausedCard } from "../in-game.tsx";
import phone from "../phone.module.css";
import { companions, session as firstSeat, lostSeatNews } from "../seat.ts";
import { seatsHere } from "./company.ts";
import { Pair, SeatingChoice } from "./pair.tsx";
import { AllDone, PassTo, sendTurn, turnOf } from "./passing.tsx";
import { SharedResults } from "./results.tsx";
import { Seats as SeatList } from "./seats.tsx";
import styles from "./sharing.module.css";

export { AddPlayer } from "./add-player.tsx";

type Props = ScreenProps & { onMenu(): void };

function isPair(): boolean {
  return seatsHere.value.length === 2 && firstSeat.value?.device?.atOnce === 2;
}

export function Seats({ room }: Pick<ScreenProps, "room">): JSX.Element {
  return (
    <>
      <SeatList room={room} />
      {isPair() && <SeatingChoice />}
    </>
  );
}

function stageOf({ state }: Session): RoundHeader | undefined {
  return state.progress.value?.turns ?? state.playerChallenge.value ?? state.results.value ?? undefined;
}

/** The page speaks for its leading seat. This does the same for each of the others. */
function Voice({ seat }: { seat: Session }): null {
  const problem = seat.problem.value;
  useEffect(() => {
    if (problem) showToast(t("sharing.problemOf", { name: seat.me.value?.name ?? "", problem: problem.message }));
  }, [problem]);
  return null;
}

function Announced({ seat }: { seat: Session }): null {
  useAnnouncements(seat.state);
  return null;
}

/** A screen that belongs to no one player. */
function Together({ children, ...props }: Props & { watched?: RoundHeader; children: ComponentChildren }): JSX.Element {
  return (
    <>
      <Header {...props}>
        <p class={styles.everyone}>
          {seatsHere.value.map(({ me, token }) => me.value && <Avatar key={token} player={me.value} />)}
          <small class={`muted ${styles.code}`}>{t("status.room", { code: props.session.code })}</small>
        </p>
      </Header>
      <div class={phone.main}>{children}</div>
    </>
  );
}

/** One player's own screen. A turn in which they have nothing to send ends by their press. */
function Own({ seat, session, room, onMenu }: Props & { seat: Session }): JSX.Element {
  const own = seat.state.playerChallenge.value;
  return (
    <>
      <Header session={seat} room={room} onMenu={onMenu} />
      <div class={phone.main} data-large-print={seat.me.value?.aids?.includes("largePrint") || undefined}>
        <InGame session={seat} room={seat.state.room.value ?? room} lead={session} />
        {own?.turn === "playing" && own.finished && !room.paused && (
          <Button label={t("sharing.passOn")} class="primary" onClick={() => sendTurn(seat, "end-turn", own)} />
        )}
      </div>
      {seat !== session && <Announced seat={seat} />}
    </>
  );
}

/** Whose screen to show in a stage with no turns: that of the one who has something to do, if anyone has. */
function onStage(seats: readonly Session[]): Session | undefined {
  const open = seats.filter(
    ({
      state: {
        playerChallenge: { value: own },
      },
    }) => own && !own.turn && !(own.pictureWord && gameOf(own.gameType).hasStages),
  );
  return open.find(({ state }) => !state.playerChallenge.value?.finished) ?? open[0];
}

function InRound(props: Props): JSX.Element {
  const { session, room } = props;
  const seats = seatsHere.value;
  const playing = seats.find(({ state }) => state.playerChallenge.value?.turn === "playing");
  const called = seats.find((seat) => turnOf(seat)?.state === "called");
  const shown = playing ?? (seats.some(turnOf) ? undefined : onStage([session, ...seats]));
  if (shown) return <Own key={shown.token} seat={shown} {...props} />;
  const stage = (called ? [called] : seats).map(stageOf).find(Boolean);
  return (
    <Together {...props} watched={stage && { ...stage, ...(called && turnOf(called)?.timing) }}>
      {room.paused || !stage ? (
        <>
          <h1 class="visually-hidden">{stage ? gameOf(stage.gameType).name : t("ui.loading")}</h1>
          {room.paused && <PausedCard session={session} room={room} />}
        </>
      ) : called ? (
        <PassTo key={called.token} session={called} stage={stage} />
      ) : (
        <>
          <AllDone session={session} room={room} stage={stage} />
          {session.canRun.value && <PauseAndSkip session={session} room={room} />}
        </>
      )}
    </Together>
  );
}

/** `body` is the leading seat's own lobby or game, and `alone` is the whole of its usual screen. */
function Screen({ body, alone, ...props }: Props & { body: JSX.Element; alone: JSX.Element }): JSX.Element {
  const { session, room } = props;
  const seats = seatsHere.value;
  // A phase is announced a moment before its game is, and the panes must not come and go in between.
  const game = useRef<GameType | undefined>(undefined);
  game.current = room.leadIn?.gameType ?? seats.map(stageOf).find(Boolean)?.gameType ?? game.current;
  const hasTurns =
    room.phase === "round" && seats.some((seat) => turnOf(seat) || seat.state.playerChallenge.value?.turn);
  if (companions.value.length === 0 && !hasTurns) return alone;
  if (room.phase !== "round" && room.phase !== "results") return <Together {...props}>{body}</Together>;
  if (companions.value.some(({ me }) => !me.value))
    return (
      <Together {...props}>
        <p class="muted centered" role="status">
          {t("ui.loading")}
        </p>
      </Together>
    );
  if (isPair() && !hasTurns && game.current && !gameOf(game.current).hasStages)
    return <Pair {...props} seats={seats} />;
  if (room.phase === "round") return <InRound {...props} />;
  return (
    <Together {...props}>
      {room.paused && <PausedCard session={session} room={room} />}
      <SharedResults session={session} room={room} />
    </Together>
  );
}

export function SharedScreen(props: Props & { body: JSX.Element; alone: JSX.Element }): JSX.Element {
  const news = lostSeatNews.value;
  useEffect(() => {
    if (news) showToast(news);
    lostSeatNews.value = undefined;
  }, [news]);
  return (
    <>
      <Screen {...props} />
      {seatsHere.value.map((seat) => seat !== props.session && <Voice key={seat.token} seat={seat} />)}
    </>
  );
}

import type { JSX } from "preact";
import { gameOf, isShowing } from "../party/games/registry.ts";
import { modeScreensOf } from "../party/modes/screens.ts";
import { BonusWordsFound } from "../party/screens/bonus-words.tsx";
import { Keepsake } from "../party/screens/scenery.tsx";
import { Clock } from "../party/screens/status.tsx";
import { TurnNews } from "../party/screens/turn-news.tsx";
import type { ScreenProps } from "../party/session/session.ts";
import { Loaded } from "../party/session/updates.tsx";
import { listOf } from "../ui/format.ts";
import { rich, t } from "../ui/text.ts";
import { HelpNews } from "./kindness.tsx";
import { useSeatStrip } from "./seat.tsx";
import { Stage } from "./stage.tsx";
import styles from "./tv.module.css";

export function Round({ session, room }: ScreenProps): JSX.Element | null {
  const challenge = session.state.challenge.value;
  const dictation = session.state.dictation.value;
  const seatStrip = useSeatStrip();
  if (!challenge) return null;
  const progress = session.state.progress.value?.roundId === challenge.roundId ? session.state.progress.value : null;
  const game = gameOf(challenge.gameType);
  const hasPictureWord = (id: string): boolean =>
    !!challenge.pictureWords?.some(({ playerIds }) => playerIds.includes(id));
  const seated = room.players.filter(({ id, onTv }) => onTv && !hasPictureWord(id));
  const tally = <b>{`${progress?.answered}/${progress?.total}`}</b>;
  const sittingOut = game.hasTvSeat ? [] : seated.map(({ name }) => name);
  return (
    <>
      <Loaded part={game.screens}>
        {({ TvRound, Play }) => (
          <Stage>
            <TvRound
              key={challenge.roundId}
              room={room}
              challenge={challenge}
              progress={progress?.players ?? []}
              helpWanted={progress?.helpWanted}
              hasTurns={progress?.turns !== undefined}
              dictation={dictation?.roundId === challenge.roundId ? dictation : undefined}
              tvId={session.state.joined.value?.tvId}
            />
            <TurnNews session={session} room={room} />
            {seatStrip?.(Play)}
            {sittingOut.length > 0 && (
              <p class="notice">{t("tv.sittingOut", { game: game.name, names: listOf(sittingOut) })}</p>
            )}
          </Stage>
        )}
      </Loaded>
      <div class={styles.rail}>
        <Clock timing={challenge} calm={isShowing(challenge)} />
        {progress && !game.hasStages && (
          <p class={`muted ${styles.answered}`}>
            {game.hasManyWords ? rich("round.playersFinished", { tally }) : rich("round.playersAnswered", { tally })}
          </p>
        )}
        <Keepsake {...room.tree} ornaments={room.tree.ornaments + (progress?.ornaments ?? 0)} />
      </div>
      {progress && <HelpNews key={challenge.roundId} room={room} progress={progress} />}
    </>
  );
}

export function Results({ session, room }: ScreenProps): JSX.Element | null {
  const results = session.state.results.value;
  if (!results) return null;
  const { StarNews, Standings } = modeScreensOf(room);
  const star = results.goldStar ? "gold" : "silver";
  return (
    <>
      <div key={results.roundId} class={styles.results}>
        <Loaded part={gameOf(results.gameType).screens}>
          {({ TvReveal }) => (
            <Stage>
              <TvReveal room={room} results={results} />
              <BonusWordsFound room={room} results={results} />
            </Stage>
          )}
        </Loaded>
        {!results.warmUp && !results.finale && Standings && (
          <Stage>
            <Standings room={room} results={results} />
          </Stage>
        )}
      </div>
      <div class={`${styles.rail} ${styles.calm}`}>
        <Clock timing={results} calm />
        {StarNews && <StarNews results={results} />}
        <Keepsake {...room.tree} arriving={results.teamStar ? star : undefined} />
      </div>
    </>
  );
}

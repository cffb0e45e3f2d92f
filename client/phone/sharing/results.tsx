import type { JSX } from "preact";
import type { ResultsMessage } from "../../../src/protocol/messages.ts";
import { gameOf } from "../../party/games/registry.ts";
import { Avatar, Name } from "../../party/screens/players.tsx";
import type { ScreenProps } from "../../party/session/session.ts";
import { Loaded } from "../../party/session/updates.tsx";
import { LANGUAGE, t } from "../../ui/text.ts";
import { Fold } from "../fold.tsx";
import { OwnAnswer, RoundNews } from "../in-game.tsx";
import { seatsHere } from "./company.ts";
import styles from "./sharing.module.css";

function wordOf(
  { answers, pictureAnswers = [], ownAnswer, gameType }: ResultsMessage,
  playerId: string,
): string | undefined {
  const { hasManyWords, hasStages } = gameOf(gameType);
  const listed = hasManyWords || hasStages ? pictureAnswers : [...pictureAnswers, ...answers];
  return ownAnswer ?? listed.find(({ playerIds }) => playerIds.includes(playerId))?.answer;
}

/** A line with a player's word and time, which opens on all that their own phone would show. */
function Answer({ session, room }: ScreenProps): JSX.Element | null {
  const [me, results] = [session.me.value, session.state.results.value];
  if (!me || !results) return null;
  const [word, tookMs] = [wordOf(results, me.id), results.solvedInMs?.[me.id]];
  if (!word && !(gameOf(results.gameType).hasManyWords && me.id in results.points)) return null;
  const seconds = ((tookMs ?? 0) / 1000).toLocaleString(LANGUAGE, {
    minimumFractionDigits: 1,
    maximumFractionDigits: 1,
  });
  const title = (
    <span class={styles.row}>
      <Avatar player={me} /> <Name player={me} />{" "}
      <b class={styles.word} translate={false} dir="auto">
        {word}
      </b>{" "}
      {tookMs !== undefined && <small>{t("unit.seconds", { seconds })}</small>}
    </span>
  );
  return (
    <Fold title={title}>
      <OwnAnswer session={session} room={room} results={results} />
    </Fold>
  );
}

/** A round's results, for everyone on this device together. */
export function SharedResults({ session, room }: ScreenProps): JSX.Element | null {
  const results = session.state.results.value;
  if (!results) return null;
  const game = gameOf(results.gameType);
  return (
    <>
      <h1 class="centered">{game.name}</h1>
      {game.hasStages && (
        <Loaded part={game.screens}>
          {({ Reveal }) => <Reveal key={results.roundId} room={room} results={results} playerId="" />}
        </Loaded>
      )}
      <div key={results.roundId} class={`stack ${styles.seats}`}>
        {seatsHere.value.map((seat) => (
          <Answer key={seat.token} session={seat} room={room} />
        ))}
      </div>
      <RoundNews session={session} room={room} results={results} />
    </>
  );
}

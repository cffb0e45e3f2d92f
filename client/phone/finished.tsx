import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { gameOf, screensOf } from "../party/games/registry.ts";
import { hasAid } from "../party/games/shared/parts.tsx";
import { Avatar, Name } from "../party/screens/players.tsx";
import { Keepsake } from "../party/screens/scenery.tsx";
import type { ScreenProps, Session } from "../party/session/session.ts";
import { theme } from "../themes/registry.ts";
import { Button } from "../ui/button.tsx";
import { ordinal } from "../ui/format.ts";
import { rich, t } from "../ui/text.ts";
import { Tile } from "../ui/tile.tsx";
import { dealt, lettersOf, placedTiles, takenBack } from "../ui/tile-rack/arrangement.ts";
import { TileRack } from "../ui/tile-rack/tile-rack.tsx";
import styles from "./round.module.css";
import type { OwnChallenge } from "./round-tools.tsx";

const ASKERS_SHOWN = 2;

function Outcome({ challenge }: { challenge: OwnChallenge }): JSX.Element {
  const { solved, passed, timeUp, place, points } = challenge;
  const unsolved = timeUp ? t("sharing.timeUp") : passed ? t("finished.passed") : t("finished.noGuesses");
  const GamesOwn = screensOf(challenge.gameType)?.Finished;
  if (GamesOwn && (solved || gameOf(challenge.gameType).hidesVerdicts) && !challenge.pictureWord)
    return <GamesOwn challenge={challenge} />;
  return (
    <section class={`stack centered ${styles.outcome}`} role="status">
      <span class={styles.outcomeTile} aria-hidden="true">
        <Tile letter={solved ? "✓" : "…"} tone={solved ? "green" : undefined} />
      </span>
      <h2>{solved ? t("finished.solved") : unsolved}</h2>
      {points !== undefined && (
        <p class={styles.place}>
          {place === undefined
            ? t("finished.helped", { points })
            : t("round.placeAndPoints", { place: ordinal(place), points })}
        </p>
      )}
      <p class={`muted ${styles.waiting}`}>{solved ? t("finished.waitingSolved") : t("finished.waitingUnsolved")}</p>
    </section>
  );
}

/** Offers a button for each player who wants a letter. It lies over the top of the screen, so that no tile moves when someone asks. */
function GiveALetter({ session, room, roundId }: ScreenProps & { roundId: string }): JSX.Element {
  const wanted = session.state.progress.value?.helpWanted ?? [];
  const askers = room.players.filter(({ id }) => wanted.includes(id)).slice(0, ASKERS_SHOWN);
  return (
    <div class={styles.askers} aria-live="polite">
      {askers.map((player) => (
        <button
          key={player.id}
          type="button"
          class="button primary"
          aria-label={t("gift.give", { name: player.name })}
          onClick={() => session.send({ type: "give-letter", roundId, playerId: player.id })}
        >
          {rich("gift.giveButton", {
            player: (
              <>
                <Avatar player={player} /> <Name player={player} />
              </>
            ),
          })}
        </button>
      ))}
    </div>
  );
}

interface BonusWordsProps {
  session: Session;
  roundId: string;
  bonus: NonNullable<OwnChallenge["bonus"]>;
}

function BonusWords({ session, roundId, bonus }: BonusWordsProps): JSX.Element {
  const [tiles, setTiles] = useState(() => dealt(bonus.tiles));
  const [isSent, setSent] = useState(false);
  const verdict = isSent ? session.bonusVerdict.value : null;
  const found = bonus.count > 0 ? t("bonus.count", { count: bonus.count }) : theme.value.bonusLine;

  // Until its verdict comes the word stays, to send again if the link has dropped.
  useLayoutEffect(() => {
    if (verdict) setTiles(takenBack(tiles));
  }, [verdict]);

  function send(): void {
    const word = lettersOf(tiles, placedTiles(tiles)).join("");
    if (!word) return;
    session.submitBonusWord(roundId, word);
    setSent(true);
  }

  return (
    <section class={`stack centered ${styles.bonus}`}>
      <h2>{t("bonus.findWords")}</h2>
      <TileRack tiles={tiles} onChange={setTiles} large={hasAid(session, "largePrint")} typing onSubmit={send} />
      <p class={verdict?.correct ? styles.found : "muted"} role="status">
        {verdict?.message ?? found}
      </p>
      <Button label={t("bonus.add")} class="primary" data-rapid onClick={send} />
    </section>
  );
}

/** What a player who has finished the round can see and do while the others play on. */
export function Finished({ session, room, challenge }: ScreenProps & { challenge: OwnChallenge }): JSX.Element {
  const { roundId, bonus } = challenge;
  return (
    <div class={styles.finished} hidden={room.paused} data-bonus={bonus && ""}>
      {session.state.progress.value?.roundId === roundId && (
        <GiveALetter session={session} room={room} roundId={roundId} />
      )}
      <div class={styles.news}>
        <Outcome challenge={challenge} />
        {bonus && (
          <div class={styles.tree}>
            <Keepsake {...room.tree} ornaments={room.tree.ornaments + bonus.count} />
          </div>
        )}
      </div>
      {bonus && <BonusWords session={session} roundId={roundId} bonus={bonus} />}
    </div>
  );
}

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { GameResult } from "../../../../src/protocol/messages.ts";
import { Button } from "../../../ui/button.tsx";
import { counted } from "../../../ui/format.ts";
import { Word } from "../../../ui/tile.tsx";
import { gameOf } from "../../games/registry.ts";
import type { ScreenProps } from "../../session/session.ts";
import { Loaded, lazy } from "../../session/updates.tsx";
import { RoomDialog } from "../alerts.tsx";
import { PuzzleLinks } from "../puzzle-links.tsx";
import { Tree } from "../scenery.tsx";
import { namesOf } from "../wording.ts";
import styles from "./keepsakes.module.css";

type ResultProps = ScreenProps & { result: GameResult };

const recap = lazy(() => import("./recap.tsx"));

/** The ways to keep something of a game: its picture, and its creations as puzzles. */
export function KeepsakeButtons({ result, ...props }: ResultProps): JSX.Element {
  const [opened, setOpened] = useState<"picture" | "puzzles">();
  const close = (): void => setOpened(undefined);
  return (
    <>
      <div class="row centered">
        <Button label="Keep a picture" class="small" onClick={() => setOpened("picture")} />
        {result.creations && <Button label="Send one to a friend" class="small" onClick={() => setOpened("puzzles")} />}
      </div>
      {opened === "picture" && (
        <RoomDialog {...props} title="A picture to keep" onClose={close}>
          <Loaded part={recap}>{({ Recap }) => <Recap {...props} result={result} />}</Loaded>
        </RoomDialog>
      )}
      {opened === "puzzles" && (
        <RoomDialog {...props} title="Send a spelling, as a puzzle" onClose={close}>
          <PuzzleLinks creations={result.creations ?? []} />
        </RoomDialog>
      )}
    </>
  );
}

function Crowns({ result: { crowns = [], standings } }: { result: GameResult }): JSX.Element | null {
  const won = crowns
    .map(({ gameType, playerIds }) => ({
      gameType,
      players: standings.filter((one) => playerIds.includes(one.playerId)),
    }))
    .filter(({ players }) => players.length > 0);
  if (won.length === 0) return null;
  return (
    <ul class={`plain-list ${styles.crowns}`} aria-label="Crowns">
      {won.map(({ gameType, players }) => (
        <li key={gameType}>
          <span class="muted">👑 {gameOf(gameType).name}</span> <b translate={false}>{namesOf(players)}</b>
        </li>
      ))}
    </ul>
  );
}

function Favourite({ result: { favourite, standings } }: { result: GameResult }): JSX.Element | null {
  if (!favourite) return null;
  const author = standings.filter(({ playerId }) => playerId === favourite.authorId);
  return (
    <figure class={styles.favourite}>
      <Word text={favourite.phonetic} tone="gold" />
      <figcaption class="muted">
        The favourite: “{favourite.word}”{author.length > 0 && `, by ${namesOf(author)}`}
      </figcaption>
    </figure>
  );
}

/** What is left to show for a game: the family's tree, the crowns and the favourite creation. */
export function Keepsakes(props: ResultProps): JSX.Element {
  const { room, result } = props;
  const { stars, goldStars } = result;
  return (
    <div class={styles.keepsakes} data-full={(result.crowns ?? result.favourite) && ""}>
      <div class={styles.tree}>
        <Tree {...room.tree} />
      </div>
      <p class={styles.stars}>
        {stars > 0 ? `★ Together you earned ${counted(stars, "star")}` : "No stars this time"}
        {goldStars > 0 && `, ${goldStars}\u00a0gold`}
        {room.tree.stars > stars && <span class="muted"> Your tree has {counted(room.tree.stars, "star")} in all</span>}
      </p>
      <Crowns result={result} />
      <Favourite result={result} />
      {result.rounds > 0 && <KeepsakeButtons {...props} />}
    </div>
  );
}

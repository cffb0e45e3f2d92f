import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { GameResult } from "../../../../src/protocol/game-result.ts";
import { Button } from "../../../ui/button.tsx";
import { t } from "../../../ui/text.ts";
import { Word } from "../../../ui/tile.tsx";
import type { ScreenProps } from "../../session/session.ts";
import { Loaded, lazy } from "../../session/updates.tsx";
import { RoomDialog } from "../alerts.tsx";
import { PuzzleLinks } from "../puzzle-links.tsx";
import { Keepsake } from "../scenery.tsx";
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
        <Button label={t("podium.keepPicture")} class="small" onClick={() => setOpened("picture")} />
        {result.creations && (
          <Button label={t("podium.sendToFriend")} class="small" onClick={() => setOpened("puzzles")} />
        )}
      </div>
      {opened === "picture" && (
        <RoomDialog {...props} title={t("podium.pictureTitle")} onClose={close}>
          <Loaded part={recap}>{({ Recap }) => <Recap {...props} result={result} />}</Loaded>
        </RoomDialog>
      )}
      {opened === "puzzles" && (
        <RoomDialog {...props} title={t("podium.puzzlesTitle")} onClose={close}>
          <PuzzleLinks creations={result.creations ?? []} />
        </RoomDialog>
      )}
    </>
  );
}

function Favourite({ result: { favourite, standings } }: { result: GameResult }): JSX.Element | null {
  if (!favourite) return null;
  const author = standings.filter(({ playerId }) => playerId === favourite.authorId);
  return (
    <figure class={styles.favourite}>
      <Word text={favourite.phonetic} tone="gold" />
      <figcaption class="muted">
        {author.length > 0
          ? t("podium.favouriteBy", { word: favourite.word, author: namesOf(author) })
          : t("podium.favourite", { word: favourite.word })}
      </figcaption>
    </figure>
  );
}

/** What is left to show for a game: the family's stars, and the favourite creation. */
export function Keepsakes(props: ResultProps): JSX.Element {
  const { room, result } = props;
  const { stars } = result;
  return (
    <div class={styles.keepsakes} data-full={result.favourite && ""}>
      <div class={styles.tree}>
        <Keepsake {...room.tree} />
      </div>
      <p class={styles.stars}>
        {stars > 0 ? t("podium.earned", { count: stars }) : t("podium.noStars")}
        {room.tree.stars > stars && <span class="muted"> {t("podium.starsInAll", { count: room.tree.stars })}</span>}
      </p>
      <Favourite result={result} />
      {result.rounds > 0 && <KeepsakeButtons {...props} />}
    </div>
  );
}

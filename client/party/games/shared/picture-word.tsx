// The scramble that a player gets in place of a round's puzzle, if they are not reading yet or it is not in their language.
import type { JSX } from "preact";
import type { PictureChallengeMessage, ResultsMessage } from "../../../../src/protocol/messages.ts";
import type { PlayProps } from "../game.ts";
import styles from "./by-level.module.css";
import { Clue, Hint, SolvingWord } from "./parts.tsx";
import { TileAnswer } from "./tile-answer.tsx";

type PictureProps = Omit<PlayProps, "challenge"> & { challenge: PictureChallengeMessage };
type Revealed = NonNullable<ResultsMessage["pictureAnswers"]>[number];

export function PictureWordPlay({ session, challenge, onTv }: PictureProps): JSX.Element {
  const { roundId, tiles, guide, hint, picture, language } = challenge;
  return (
    <>
      <Clue session={session} hint={hint} picture={picture} language={language} onTv={onTv} />
      {onTv && !guide && <Hint hint={hint} language={language} />}
      <TileAnswer
        session={session}
        roundId={roundId}
        letters={tiles}
        guide={guide}
        language={language}
        movable
        onTv={onTv}
      />
    </>
  );
}

export function PictureAnswer({ revealed }: { revealed: Revealed }): JSX.Element {
  return (
    <div class={styles.pictureWord}>
      <Hint hint={null} picture={revealed.picture} />
      <SolvingWord from={revealed.tiles} to={revealed.solvedTiles} answer={revealed.answer} />
    </div>
  );
}

/** A player's own answer, on their phone. */
export function OwnPictureAnswer({ revealed }: { revealed: Revealed }): JSX.Element {
  return (
    <section class={`card ${styles.ownAnswer}`}>
      <PictureAnswer revealed={revealed} />
    </section>
  );
}

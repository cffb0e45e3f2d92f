// The reveal, on the TV and on every phone. It follows the round's clock, so all screens turn each piece together.

import type { JSX } from "preact";
import type { Timing } from "../../../../src/protocol/messages.ts";
import { type Guess, REVEAL_MS, type RevealedCreation } from "../../../../src/protocol/spell-it-wrong.ts";
import { Confetti } from "../../../ui/confetti.tsx";
import { listOf } from "../../../ui/format.ts";
import { Example } from "../../../ui/ghotidle/explanation.tsx";
import { Picture } from "../../../ui/picture.tsx";
import { rich, t } from "../../../ui/text.ts";
import { Word } from "../../../ui/tile.tsx";
import { useMsUntil } from "../../../ui/timing.ts";
import { Avatar, Name } from "../../screens/players.tsx";
import type { Person } from "../../session/room-state.ts";
import styles from "./reveal.module.css";

/** The most guesses shown. More would push the creation off the screen. */
const MOST_GUESSES = 6;

/** How many pieces have turned. The count goes one past the last piece when the word itself is shown. */
export function turnedCount({ components }: RevealedCreation, durationMs: number | null, leftMs: number): number {
  const sinceGuessesMs = (durationMs ?? 0) - leftMs - REVEAL_MS.guesses;
  return Math.max(0, Math.min(components.length + 1, 1 + Math.floor(sinceGuessesMs / REVEAL_MS.eachPiece)));
}

export function Who({ id, players }: { id: string; players: readonly Person[] }): JSX.Element {
  const player = players.find((other) => other.id === id);
  if (!player) return <span>{t("spellWrong.someoneGone")}</span>;
  return (
    <span class={styles.who}>
      <Avatar player={player} /> <Name player={player} />
    </span>
  );
}

export function GuessBubbles({
  guesses,
  players,
}: {
  guesses: readonly Guess[];
  players: readonly Person[];
}): JSX.Element {
  const more = guesses.length - MOST_GUESSES;
  return (
    <ul class={`plain-list ${styles.guesses}`} aria-label={t("spellWrong.guesses")}>
      {guesses.slice(0, MOST_GUESSES).map(({ playerId, guess, correct }, index) => (
        <li key={playerId} data-correct={correct || undefined} style={{ "--index": index }}>
          <b translate={false}>
            {correct ? t("spellWrong.gotIt") : guess ? t("spellWrong.wrongGuess", { guess }) : t("spellWrong.rareWord")}
          </b>
          <Who id={playerId} players={players} />
        </li>
      ))}
      {more > 0 && <li>{t("spellWrong.andMore", { count: more })}</li>}
    </ul>
  );
}

function readersNews({ guesses }: RevealedCreation, players: readonly Person[]): string {
  const names = guesses.flatMap(({ playerId, correct }) =>
    correct ? (players.find(({ id }) => id === playerId)?.name ?? t("spellWrong.someone")) : [],
  );
  if (names.length === 0) return t("spellWrong.nobodyGotIt");
  return names.length > 3
    ? t("spellWrong.manyGotIt", { count: names.length })
    : t("spellWrong.namesGotIt", { names: listOf(names), count: names.length });
}

interface RevealProps {
  creation: RevealedCreation;
  timing: Timing;
  players: readonly Person[];
  /** On the author's own phone. */
  isOwn?: boolean;
}

/** Everything has its place from the start, so that nothing jumps as it appears. */
export function CreationReveal({ creation, timing, players, isOwn }: RevealProps): JSX.Element {
  const { phonetic, components, word, picture, guesses, authorId, authorPoints } = creation;
  const turned = turnedCount(creation, timing.durationMs, useMsUntil(timing.endsAt) ?? timing.remainingMs ?? 0);
  const isOut = turned > components.length;
  const wrong = guesses.filter(({ correct }) => !correct);
  return (
    <section class={styles.reveal}>
      {wrong.length > 0 ? (
        <GuessBubbles guesses={wrong} players={players} />
      ) : (
        <p class="muted">{guesses.length > 0 ? t("spellWrong.noWrongGuess") : t("spellWrong.noGuess")}</p>
      )}
      <ol
        class={`plain-list ${styles.pieces}`}
        aria-label={t("spellWrong.piecesOf", { spelling: phonetic })}
        translate={false}
      >
        {components.map((piece, index) => (
          <li
            key={index}
            data-turned={index < turned || undefined}
            style={{ "--share": piece.letters.length / phonetic.length }}
          >
            <Word text={piece.letters} tone={index < turned ? "gold" : undefined} />
            <p>
              <b class={styles.sound}>{piece.sound}</b>
              <span>{rich("spellWrong.asIn", { example: <Example {...piece} /> })}</span>
            </p>
          </li>
        ))}
      </ol>
      <div class={styles.ending} data-out={isOut || undefined} role="status">
        <div class={styles.answer}>
          <span class={styles.picture}>
            <Picture emoji={picture} />
          </span>
          <Word key={isOut} text={word} tone="green" tumble />
        </div>
        <p class={styles.bow}>
          {rich("spellWrong.takeABow", {
            author: <Who id={authorId} players={players} />,
            points: <b>+{authorPoints}</b>,
          })}
        </p>
        <p class="muted">{readersNews(creation, players)}</p>
      </div>
      {isOut && isOwn && <Confetti />}
    </section>
  );
}

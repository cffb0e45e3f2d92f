import type { JSX } from "preact";
import type { RevealedCreation, SpellResults } from "../../../../src/protocol/spell-it-wrong.ts";
import { Picture } from "../../../ui/picture.tsx";
import { rich, t } from "../../../ui/text.ts";
import { Word } from "../../../ui/tile.tsx";
import type { Person } from "../../session/room-state.ts";
import { everyoneIn } from "../../session/room-state.ts";
import type { TvRoundProps } from "../game.ts";
import { WhoIsDone } from "../shared/who-is-done.tsx";
import { CreationReveal, Who } from "./reveal.tsx";
import styles from "./tv.module.css";

/** With more creations than this, their cards are drawn small. */
const MOST_LARGE = 4;

type Listed = RevealedCreation & Partial<SpellResults["creations"][number]>;

/** Lists a round's creations. The favourites come first, once there are votes. */
export function Creations({
  creations,
  players,
}: {
  creations: readonly Listed[];
  players: readonly Person[];
}): JSX.Element {
  if (creations.length === 0) return <p class="muted centered">{t("spellWrong.noneShown")}</p>;
  return (
    <ul
      class={`plain-list ${styles.creations}`}
      aria-label={t("spellWrong.spellings")}
      data-many={creations.length > MOST_LARGE || undefined}
    >
      {[...creations]
        .sort((a, b) => (b.votes ?? 0) - (a.votes ?? 0))
        .map(({ id, phonetic, word, picture, authorId, votes, favourite }) => (
          <li key={id} data-favourite={favourite || undefined}>
            <b class={styles.phonetic} translate={false} style={{ "--count": Math.max(9, phonetic.length) }}>
              {phonetic}
            </b>
            <span>
              <Picture emoji={picture} />{" "}
              {rich("spellWrong.wordBy", {
                word: <span translate={false}>{word}</span>,
                author: <Who id={authorId} players={players} />,
              })}
            </span>
            {votes ? (
              <b class={styles.votes}>
                {favourite ? t("spellWrong.favourite", { count: votes }) : t("amount.votes", { count: votes })}
              </b>
            ) : null}
          </li>
        ))}
    </ul>
  );
}

export function TvRound({ room, challenge, progress }: TvRoundProps<"spell-it-wrong">): JSX.Element {
  const players = room.players.filter(({ id }) => challenge.words.some(({ playerIds }) => playerIds.includes(id)));
  const doneIds = progress.filter(({ answered }) => answered).map(({ playerId }) => playerId);
  if (challenge.stage === "reveal")
    return (
      <CreationReveal
        key={challenge.wordNumber}
        creation={challenge.creation}
        timing={challenge}
        players={everyoneIn(room)}
      />
    );
  if (room.paused) return <h2 class={styles.title}>{t("game.spell-it-wrong.name")}</h2>;
  if (challenge.pictureWords && players.length === 0) return <h2 class={styles.title}>{t("language.ownScramble")}</h2>;
  if (challenge.stage === "read") {
    // A count and no names, as the one who never guesses would be the author.
    return (
      <section key={challenge.wordNumber} class="stack centered">
        <p class="muted">
          {t("spellWrong.spellingOf", { number: challenge.creationNumber, total: challenge.creationCount })}
        </p>
        <Word text={challenge.phonetic} tumble />
        <h2 class={styles.title}>{t("spellWrong.whatDoesItSay")}</h2>
        <p class="muted">
          {doneIds.length === 0 ? t("spellWrong.guessOnPhone") : t("spellWrong.guessesIn", { count: doneIds.length })}
        </p>
      </section>
    );
  }
  return (
    <section class="stack centered">
      <h2 class={styles.title}>{challenge.stage === "vote" ? t("spellWrong.voteNow") : t("spellWrong.writeNow")}</h2>
      {challenge.stage === "vote" ? (
        <div class={styles.ballot} data-few={challenge.creations.length <= MOST_LARGE || undefined}>
          <Creations creations={challenge.creations} players={everyoneIn(room)} />
        </div>
      ) : (
        <>
          <Word text="GHOTI" tumble />
          <p class={styles.example}>{rich("spellWrong.ghotiExample", { gh: <b>gh</b>, o: <b>o</b>, ti: <b>ti</b> })}</p>
        </>
      )}
      <WhoIsDone players={players} doneIds={doneIds} />
    </section>
  );
}

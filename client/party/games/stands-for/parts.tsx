// What Stands For's TV and phones both draw.

import type { JSX } from "preact";
import { ENGLISH } from "../../../../src/protocol/languages.ts";
import type { ResultsMessage, RoomMessage } from "../../../../src/protocol/messages.ts";
import type { Entry } from "../../../../src/protocol/stands-for.ts";
import { Picture } from "../../../ui/picture.tsx";
import { LANGUAGE, t } from "../../../ui/text.ts";
import { Word } from "../../../ui/tile.tsx";
import { Credit, personIn } from "../shared/person.tsx";
import { promptIn } from "./lines.ts";
import styles from "./parts.module.css";

/** An entry of more letters than this is set smaller. */
const LONGEST_LARGE = 40;
/** A ballot of up to this many entries has room to draw them large. */
const MOST_LARGE_NOTES = 4;

export function Prompt({ prompt }: { prompt: string }): JSX.Element {
  return <h2 class={styles.prompt}>{prompt}</h2>;
}

export function Pictures({ pictures }: Pick<Entry, "pictures">): JSX.Element {
  return (
    <span class={styles.pictures}>
      {pictures.slice(0, 4).map((emoji, index) => (
        <span key={index} style={{ "--index": index }}>
          <Picture emoji={emoji} />
        </span>
      ))}
    </span>
  );
}

/** One entry on a placard, which turns over as it arrives. */
export function Placard({ text, pictures, language = ENGLISH }: Omit<Entry, "id">): JSX.Element {
  return (
    <div class={styles.placard} data-long={text.length > LONGEST_LARGE || undefined}>
      {pictures.length > 0 && <Pictures pictures={pictures} />}
      <p translate={false} dir="auto" lang={language}>
        {text}
      </p>
    </div>
  );
}

/** The entries side by side, as notes on a board. */
export function Ballot({ entries }: { entries: readonly Entry[] }): JSX.Element {
  return (
    <ul
      class={`plain-list ${styles.notes} ${styles.ballot}`}
      aria-label={t("standsFor.entries")}
      data-few={entries.length <= MOST_LARGE_NOTES || undefined}
    >
      {entries.map(({ id, text, pictures }) => (
        <li key={id}>
          <b translate={false} dir="auto">
            {text}
          </b>
          <Pictures pictures={pictures} />
        </li>
      ))}
    </ul>
  );
}

/** The authors take their bow, the favourite first. */
export function Outcome({ room, results }: { room: RoomMessage; results: ResultsMessage<"stands-for"> }): JSX.Element {
  const { entries, unshownCount } = results;
  return (
    <>
      <p class={styles.reminder}>{promptIn(results)}</p>
      {entries.length === 0 && <p class="muted centered">{t("standsFor.noneShown")}</p>}
      <ul class={`plain-list ${styles.notes} ${styles.bows}`} aria-label={t("standsFor.entries")}>
        {[...entries]
          .sort((a, b) => b.votes - a.votes)
          .map(({ id, text, pictures, authorId, votes, favourite }) => (
            <li key={id} data-favourite={favourite || undefined}>
              <b translate={false} dir="auto">
                {text}
              </b>
              {favourite && <Pictures pictures={pictures} />}
              <span class={styles.byline}>
                <Credit player={personIn(room, authorId)} />
                {votes > 0 && (
                  <span>
                    {favourite ? t("standsFor.favourite", { count: votes }) : t("amount.votes", { count: votes })}
                  </span>
                )}
              </span>
            </li>
          ))}
      </ul>
      {unshownCount > 0 && <p class="muted centered">{t("standsFor.notShown", { count: unshownCount })}</p>}
    </>
  );
}

/** The rules, acted out: three letters become a phrase, which wins a vote. */
export function Example({ step }: { step: number }): JSX.Element {
  const phrase = t("standsFor.example");
  return (
    <div class={styles.example}>
      {step === 0 ? (
        <Word text={phrase.split(" ").map((word) => word.charAt(0))} tumble />
      ) : (
        <Placard
          language={LANGUAGE}
          text={phrase}
          pictures={step === 1 ? ["🐻", "👒", "🧦"] : ["🐻", "👒", "🧦", "😂"]}
        />
      )}
    </div>
  );
}

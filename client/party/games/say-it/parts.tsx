// What Say It's TV and phones both draw.

import type { JSX } from "preact";
import { ENGLISH } from "../../../../src/protocol/languages.ts";
import type { ResultsMessage, RoomMessage } from "../../../../src/protocol/messages.ts";
import type { GotWord, SayItStage, SayItStyle } from "../../../../src/protocol/say-it.ts";
import { Picture } from "../../../ui/picture.tsx";
import { t } from "../../../ui/text.ts";
import { Avatar } from "../../screens/players.tsx";
import { Credit, personIn } from "../shared/person.tsx";
import styles from "./parts.module.css";

const STYLE_PICTURES: Record<SayItStyle, string> = { describe: "💬", act: "🎭", noises: "📢", "one-word": "☝️" };
/** The most words of a turn that are shown. Earlier ones make way. */
const MOST_GOT = 8;

export function StyleSign({ style }: { style: SayItStyle }): JSX.Element {
  return (
    <p class={styles.sign} data-style={style}>
      <span class={styles.signPicture}>
        <Picture emoji={STYLE_PICTURES[style]} />
      </span>
      <span>
        <b>{t(`sayIt.style.${style}`)}</b> <small>{t(`sayIt.rule.${style}`)}</small>
      </span>
    </p>
  );
}

/** The words that have been said, as cards thrown on a table. */
export function GotCards({ got, room }: { got: readonly GotWord[]; room: RoomMessage }): JSX.Element {
  const cards = got.map(({ word, picture, guesserId, language = ENGLISH }, index) => (
    <li key={index} style={{ "--tilt": `${((index * 7) % 9) - 4}deg` }}>
      <span class={styles.cardPicture}>
        <Picture emoji={picture ?? "⭐"} />
      </span>
      <b translate={false} lang={language}>
        {word}
      </b>
      <Credit player={personIn(room, guesserId)} />
    </li>
  ));
  return (
    <ul class={`plain-list ${styles.cards}`} aria-label={t("sayIt.wordsGot")}>
      {cards.slice(-MOST_GOT)}
    </ul>
  );
}

/** The family's words in this round, on their way to its record. */
export function RecordMeter({ total, record }: Pick<SayItStage, "total" | "record">): JSX.Element {
  const goal = record === 0 ? t("sayIt.noRecord") : t("sayIt.record", { record });
  return (
    <div class={styles.meter}>
      <b key={total}>{t("sayIt.total", { count: total })}</b>
      <span class={styles.bar} aria-hidden="true">
        <span style={{ width: `${(100 * total) / (record === 0 ? total + 6 : Math.max(total, record))}%` }} />
      </span>
      <span>{record > 0 && total > record ? t("sayIt.newRecord") : goal}</span>
    </div>
  );
}

export function Outcome({ room, results }: { room: RoomMessage; results: ResultsMessage<"say-it"> }): JSX.Element {
  const { turns, total, record } = results;
  if (turns.length === 0) return <p class="muted centered">{t("sayIt.nobodySpoke")}</p>;
  return (
    <>
      <RecordMeter total={total} record={record || total} />
      <ul class={`plain-list ${styles.turns}`} aria-label={t("sayIt.turns")}>
        {turns.map(({ speakerId, style, got }) => (
          <li key={speakerId}>
            <Credit player={personIn(room, speakerId)} />
            <Picture emoji={STYLE_PICTURES[style]} />
            <span class={styles.said} translate={false}>
              {got.map(({ word }) => word).join(" · ") || t("sayIt.goodTry")}
            </span>
            <b>{got.length}</b>
          </li>
        ))}
      </ul>
    </>
  );
}

/** The rules, acted out: one player has a cow, the others shout, and one of them is right. */
export function Example({ step }: { step: number }): JSX.Element {
  return (
    <div class={styles.example}>
      <span class={styles.actor}>
        <span class={styles.secret}>
          <Picture emoji="🐮" />
        </span>
        <Avatar player={{ look: 0 }} />
      </span>
      {[t("sayIt.exampleWrong"), t("sayIt.exampleRight")].map((shout, index) => (
        <span key={shout} class={styles.actor} data-right={(index === 1 && step === 2) || undefined}>
          {step > 0 && (
            <b class={styles.shout} style={{ "--index": index }}>
              {shout} {index === 1 && step === 2 && "✓"}
            </b>
          )}
          <Avatar player={{ look: index + 1 }} />
        </span>
      ))}
    </div>
  );
}

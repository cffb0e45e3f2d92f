import type { JSX } from "preact";
import { ENGLISH } from "../../../../src/protocol/languages.ts";
import type { PlayerChallengeMessage } from "../../../../src/protocol/messages.ts";
import { Button } from "../../../ui/button.tsx";
import { listOf } from "../../../ui/format.ts";
import { Picture } from "../../../ui/picture.tsx";
import { t } from "../../../ui/text.ts";
import { Avatar, Name } from "../../screens/players.tsx";
import type { ScreenProps } from "../../session/session.ts";
import type { PlayProps } from "../game.ts";
import { useSpoken } from "../shared/parts.tsx";
import { personIn } from "../shared/person.tsx";
import { GotCards, RecordMeter, StyleSign } from "./parts.tsx";
import styles from "./phone.module.css";

type Props = ScreenProps & { challenge: PlayerChallengeMessage<"say-it"> };

/** With more guessers than this, their faces are drawn small. */
const MOST_LARGE_FACES = 6;

function GetReady({ session, challenge: { roundId, style } }: Props): JSX.Element {
  useSpoken(session, t("sayIt.spokenTurn", { style: t(`sayIt.style.${style}`), rule: t(`sayIt.rule.${style}`) }));
  const me = session.me.value;
  return (
    <div class={`${styles.screen} ${styles.middle}`}>
      <h2 class={styles.loud}>{me?.sharesDevice ? t("sharing.passTo", { name: me.name }) : t("sayIt.yourTurn")}</h2>
      <StyleSign style={style} />
      <p class="muted">{t("sayIt.hidePhone")}</p>
      <Button
        label={t("sayIt.go")}
        class={`primary ${styles.go}`}
        onClick={() => session.send({ type: "begin-turn", roundId })}
      />
    </div>
  );
}

/** The secret word. Nothing here is ever spoken, since the room would hear it. */
function Card({ word, picture, avoid = [], pictureOnly, language = ENGLISH }: Props["challenge"]): JSX.Element {
  return (
    <section class={styles.card} aria-label={t("sayIt.secretWord")} data-wordless={pictureOnly}>
      {picture && (
        <span class={styles.picture}>
          <Picture emoji={picture} />
        </span>
      )}
      <h2 class={pictureOnly ? "visually-hidden" : styles.word} translate={false} lang={language}>
        {word}
      </h2>
      {avoid.length > 0 && <p class={styles.avoid}>{t("sayIt.avoid", { words: avoid.join(" · ") })}</p>}
    </section>
  );
}

function Speak({ session, room, challenge }: Props): JSX.Element {
  const { roundId, wordNumber = 0, guesserIds, canUndo, pictureOnly, style, got } = challenge;
  // Avoiding a word means nothing to a speaker who may say none.
  const avoid = style === "act" || style === "noises" ? [] : challenge.avoid;
  // Each button is meant for one word, so the second half of a double tap can't give the next one away.
  return (
    <div class={`${styles.screen} ${styles.speaking}`}>
      <StyleSign style={style} />
      <Card key={wordNumber} {...challenge} avoid={avoid} />
      <fieldset class={styles.faces} data-many={guesserIds.length > MOST_LARGE_FACES || undefined}>
        <legend>{t("sayIt.whoSaidIt")}</legend>
        <div>
          {guesserIds.map((playerId) => (
            <button
              key={playerId}
              type="button"
              class="button"
              data-meant-for={wordNumber}
              onClick={() => session.send({ type: "got-it", roundId, wordNumber, playerId })}
            >
              <Avatar player={personIn(room, playerId)} />
              <Name player={personIn(room, playerId)} />
            </button>
          ))}
        </div>
      </fieldset>
      <div class={styles.tools}>
        <Button
          label={pictureOnly ? "↩" : `↩ ${t("sayIt.undo")}`}
          class="quiet"
          aria-label={t("sayIt.undo")}
          aria-disabled={!canUndo}
          data-meant-for={wordNumber}
          onClick={() => canUndo && session.send({ type: "undo-word", roundId, wordNumber })}
        />
        <b role="status">{t("sayIt.gotCount", { count: got.length })}</b>
        <Button
          label={pictureOnly ? "⏭" : `${t("sayIt.skip")} ⏭`}
          aria-label={t("sayIt.skipWord")}
          data-meant-for={wordNumber}
          onClick={() => session.send({ type: "skip-word", roundId, wordNumber })}
        />
      </div>
    </div>
  );
}

/** A guesser's phone keeps their eyes on the speaker. With no TV, it also keeps the score. */
function Listen({ session, room, challenge }: Props): JSX.Element {
  const { stage, speakerId, guesserIds, style, got } = challenge;
  const speaker = personIn(room, speakerId);
  const isGuessing = guesserIds.includes(session.me.value?.id ?? "");
  // With teams, a shared phone may be in front of both those who guess and those who must keep quiet.
  const isMixed = session.me.value?.sharesDevice && room.teams;
  const guessers = listOf(guesserIds.map((id) => personIn(room, id).name));
  const call = isMixed
    ? t("sharing.guessing", { names: guessers })
    : isGuessing
      ? t("sayIt.shout")
      : t("sayIt.otherTeam");
  const hasTv = room.tvs.length > 0;
  return (
    <div class={`${styles.screen} ${styles.middle}`}>
      <span class={hasTv || got.length === 0 ? styles.speaker : "visually-hidden"}>
        {isGuessing || isMixed ? <Avatar player={speaker} /> : <Picture emoji="🤫" />}
      </span>
      <h2 class={styles.loud}>{stage === "ready" ? t("sayIt.upNext", { name: speaker.name }) : call}</h2>
      {stage === "speak" && <p class="muted">{t("sayIt.watch", { name: speaker.name })}</p>}
      {!hasTv && (
        <>
          <StyleSign style={style} />
          <RecordMeter {...challenge} />
          {got.length > 0 && (
            <div class={styles.got}>
              <GotCards got={got.slice(-3)} room={room} />
            </div>
          )}
        </>
      )}
    </div>
  );
}

export function Play({ session, challenge }: PlayProps<"say-it">): JSX.Element {
  const room = session.state.room.value;
  if (!room) return <div />;
  const isSpeaker = challenge.speakerId === session.me.value?.id;
  // A speaker whose seat has moved to the TV is sent no word.
  const speaking = challenge.word === undefined ? Listen : Speak;
  const Screen = !isSpeaker ? Listen : challenge.stage === "ready" ? GetReady : speaking;
  return <Screen session={session} room={room} challenge={challenge} />;
}

// The screens that may be told the word: the teacher's own phone, and a TV that holds the key.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { DictationMessage } from "../../../../src/protocol/messages.ts";
import { Button } from "../../../ui/button.tsx";
import { dictate } from "../../../ui/dictation.tsx";
import { hasVoice } from "../../../ui/read-aloud.tsx";
import { t } from "../../../ui/text.ts";
import { Chip, Chips } from "../../screens/players.tsx";
import type { TvRoundProps } from "../game.ts";
import { Prompt } from "./prompt.tsx";
import styles from "./test.module.css";

type Props = TvRoundProps<"spelling-test">;

/** Each word is said as it comes, and again after a pause. */
function useVoice({ room, dictation }: Props, isWanted: boolean): void {
  const isOn = isWanted && room.settings.speakWords && !room.paused;
  useEffect(() => {
    if (dictation && isOn && hasVoice(dictation.language)) dictate(dictation);
  }, [dictation?.roundId, room.paused]);
}

function SayAgain({ dictation }: { dictation: DictationMessage }): JSX.Element {
  if (!hasVoice(dictation.language)) return <p class="muted">{t("test.noVoice")}</p>;
  return <Button label={t("test.sayWord")} data-autofocus data-rapid onClick={() => dictate(dictation)} />;
}

/** Who has handed in, and never how they did. */
function Pupils({ room, challenge, progress }: Props): JSX.Element {
  const pupilIds = challenge.words[0]?.playerIds ?? [];
  return (
    <Chips>
      {room.players
        .filter(({ id }) => pupilIds.includes(id))
        .map((player) => {
          const isDone = progress.some(({ playerId }) => playerId === player.id);
          return <Chip key={player.id} player={player} lit={isDone} badge={isDone ? t("test.doneBadge") : undefined} />;
        })}
    </Chips>
  );
}

export function Hosting(props: Props): JSX.Element {
  const { room, dictation } = props;
  // One voice is enough, and the TV's is the louder.
  useVoice(props, !room.tvs.some(({ owner }) => owner));
  return (
    <>
      {dictation && (
        <section class={`card stack centered ${styles.reveal}`} aria-label={t("test.theWord")}>
          <p class="muted">{t("test.keepPrivate")}</p>
          <p class={styles.word} dir="auto" lang={dictation.language} translate={false}>
            {dictation.word}
          </p>
          {dictation.hint && <p dir="auto">{dictation.sentence ?? dictation.hint}</p>}
          <SayAgain dictation={dictation} />
        </section>
      )}
      <Pupils {...props} />
    </>
  );
}

/** The class is watching, so the word is drawn only if the teacher asks. */
export function TvRound(props: Props): JSX.Element {
  const { room, challenge, dictation } = props;
  const [isShown, setShown] = useState(false);
  const hint = challenge.words[0]?.hint;
  const hasOwnScreen = room.players.some(({ teacher, online }) => teacher && online);
  useVoice(props, room.tvs.find(({ owner }) => owner)?.id === props.tvId);
  return (
    <>
      <section class={`card stack centered ${styles.board}`}>
        <Prompt hint={hint} />
        {dictation && (
          <div class="row centered">
            <SayAgain dictation={dictation} />
            {!hasOwnScreen && (
              <Button
                label={isShown ? <bdi translate={false}>{dictation.word}</bdi> : t("test.showWord")}
                class="quiet"
                aria-pressed={isShown}
                onClick={() => setShown(!isShown)}
              />
            )}
          </div>
        )}
      </section>
      <Pupils {...props} />
    </>
  );
}

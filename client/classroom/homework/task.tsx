import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { HomeworkTask } from "../../../src/protocol/homework.ts";
import { Button } from "../../ui/button.tsx";
import { dictate, SpellingField } from "../../ui/dictation.tsx";
import { hasVoice } from "../../ui/read-aloud.tsx";
import { t } from "../../ui/text.ts";
import { dealt, spelling, waitingTiles } from "../../ui/tile-rack/arrangement.ts";
import { TileRack } from "../../ui/tile-rack/tile-rack.tsx";
import styles from "./homework.module.css";
import type { Given } from "./use-homework.ts";

interface TaskProps {
  task: HomeworkTask;
  language: string;
  isBusy: boolean;
  onAnswer(given: Given): void;
}

function Clue({ task, language, title }: TaskProps & { title: string }): JSX.Element {
  return (
    <div class={`stack centered ${styles.clue}`}>
      <h2>{title}</h2>
      {task.isReview && <p class="muted">{t("homework.fromEarlier")}</p>}
      {task.isBack && <p class="muted">{t("homework.thisOneAgain")}</p>}
      {task.hint && (
        <p class={styles.sentence} dir="auto" translate={false}>
          {task.hint}
        </p>
      )}
      {hasVoice(language) && (
        <p>
          <Button label={t("homework.hearWord")} data-rapid onClick={() => dictate({ ...task, language })} />
        </p>
      )}
    </div>
  );
}

function Buttons({ isBusy, onAnswer, remark }: TaskProps & { remark: string }): JSX.Element {
  return (
    <>
      <p class={styles.remark} role="status">
        {remark}
      </p>
      <div class={styles.buttons}>
        <Button label={t("homework.dontKnow")} class="quiet small" onClick={() => onAnswer({ answer: "" })} />
        <button type="submit" class="button primary" aria-disabled={isBusy}>
          {t("homework.check")}
        </button>
      </div>
    </>
  );
}

export function Scramble(props: TaskProps): JSX.Element {
  const [tiles, setTiles] = useState(() => dealt(props.task.tiles ?? []));
  const [remark, setRemark] = useState("");
  const isFull = waitingTiles(tiles).length === 0;

  function submit(event?: Event): void {
    event?.preventDefault();
    if (isFull) props.onAnswer({ answer: spelling(tiles).join("") });
    else setRemark(t("homework.placeTilesFirst"));
  }

  return (
    <form class={styles.task} onSubmit={submit}>
      <Clue {...props} title={t("homework.unjumble")} />
      <TileRack tiles={tiles} onChange={setTiles} language={props.language} typing onSubmit={submit} />
      <Buttons {...props} remark={isFull ? "" : remark} />
    </form>
  );
}

/** With no voice, it is look, cover and write. */
export function Dictation(props: TaskProps): JSX.Element {
  const { task, language } = props;
  const isHeard = hasVoice(language);
  const [typed, setTyped] = useState("");
  const [look, setLook] = useState<"not yet" | "looking" | "covered">("not yet");
  const [remark, setRemark] = useState("");
  useEffect(() => {
    if (isHeard) dictate({ ...task, language });
  }, []);

  function submit(event: Event): void {
    event.preventDefault();
    const method = isHeard ? undefined : "look-cover-write";
    if (typed.trim()) props.onAnswer({ answer: typed, looked: look !== "not yet", method });
    else setRemark(t("homework.typeFirst"));
  }

  return (
    <form class={styles.task} onSubmit={submit}>
      <Clue {...props} title={isHeard ? t("classroom.listenThenSpell") : t("homework.lookCoverSpell")} />
      {look === "looking" ? (
        <p class={styles.word} dir="auto" lang={language} translate={false} role="status">
          {task.word}
        </p>
      ) : (
        <SpellingField value={typed} language={language} onValue={setTyped} />
      )}
      <Button
        label={look === "looking" ? t("homework.cover") : t("homework.look")}
        class="quiet small"
        onClick={() => setLook(look === "looking" ? "covered" : "looking")}
      />
      <Buttons {...props} remark={typed.trim() ? "" : remark} />
    </form>
  );
}

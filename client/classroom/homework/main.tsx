import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Homework, HomeworkProgress, HomeworkVerdict } from "../../../src/protocol/homework.ts";
import { codeInAddress } from "../../party/session/address.ts";
import { Button } from "../../ui/button.tsx";
import { Confetti } from "../../ui/confetti.tsx";
import { TextField } from "../../ui/fields.tsx";
import { Problem } from "../../ui/notices.tsx";
import { mountPage, Page } from "../../ui/page.tsx";
import { rich, t } from "../../ui/text.ts";
import { Word } from "../../ui/tile.tsx";
import { WordChips } from "../../ui/word-chips.tsx";
import { CardForm, KnownCards } from "../cards/card-form.tsx";
import styles from "./homework.module.css";
import { Race, RaceOffer } from "./race.tsx";
import { Dictation, Scramble } from "./task.tsx";
import { cardOf, device, type HomeworkLink, useHomework } from "./use-homework.ts";

interface Props {
  link: HomeworkLink;
  homework: Homework;
}

function Welcome({ link, homework }: Props): JSX.Element {
  const [name, setName] = useState("");
  const { names } = device.value;

  function submit(event: Event): void {
    event.preventDefault();
    link.begin(name);
  }

  return (
    <form class={`card stack centered ${styles.card}`} onSubmit={submit}>
      <Word text={t("homework.welcomeTiles")} tumble />
      <h2 dir="auto">{homework.name}</h2>
      <p>{t("homework.intro", { count: homework.wordCount })}</p>
      {names.map((known) => (
        <Button
          key={known}
          label={t("homework.itIsMe", { name: known })}
          class="primary"
          onClick={() => link.begin(known)}
        />
      ))}
      <TextField label={t("homework.yourName")} value={name} onValue={setName} dir="auto" autocapitalize="words" />
      <Problem message={link.problem} />
      <button type="submit" class={`button ${names.length > 0 ? "" : "primary"}`} aria-disabled={link.isBusy}>
        {t("homework.begin")}
      </button>
      <p class="muted">{t("homework.whoSees")}</p>
    </form>
  );
}

function WelcomeByCard({ link, homework }: Props): JSX.Element {
  return (
    <section class={`card stack centered ${styles.card}`}>
      <Word text={t("homework.welcomeTiles")} tumble />
      <h2 dir="auto">{homework.name}</h2>
      <p>{t("homework.intro", { count: homework.wordCount })}</p>
      <CardForm code={codeInAddress()} onCard={link.beginWithCard} problem={link.cardProblem ?? link.problem} />
    </section>
  );
}

function Correction({ verdict, onNext }: { verdict: HomeworkVerdict; onNext(): void }): JSX.Element {
  const card = useRef<HTMLElement>(null);
  useLayoutEffect(() => card.current?.querySelector("button")?.focus(), []);
  return (
    <section ref={card} class={`card stack centered ${styles.card}`}>
      <div class="stack" role="alert">
        <h2>{verdict.isOtherWord ? t("homework.otherWord") : t("homework.howItIsSpelt")}</h2>
        <p class={styles.word} dir="auto" translate={false}>
          {verdict.word}
        </p>
        {verdict.typed && <p>{rich("homework.youPut", { typed: <bdi translate={false}>{verdict.typed}</bdi> })}</p>}
      </div>
      <p class="muted">{t("homework.itComesBack")}</p>
      <Button label={t("homework.next")} class="primary" onClick={onNext} />
    </section>
  );
}

function Done({ link, homework, pupil: { toPractise = [], race } }: Props & { pupil: HomeworkProgress }): JSX.Element {
  const [isRacing, setRacing] = useState(false);
  if (race && isRacing && race.ms === undefined)
    return <Race race={race} language={homework.language} onFinish={link.raced} />;
  return (
    <section class={`card stack centered ${styles.card}`}>
      <Confetti />
      <Word text={t("classroom.doneTiles")} tone="gold" tumble />
      <div role="status">
        <h2>{t("homework.allSpelt")}</h2>
      </div>
      {race && <RaceOffer race={race} onStart={() => setRacing(true)} />}
      <p>
        {t("homework.stars", { count: homework.stars })}{" "}
        {homework.goldStars > 0 && t("homework.goldStars", { count: homework.goldStars })}
      </p>
      <p>{toPractise.length > 0 ? t("homework.worthAnotherLook") : t("homework.noSlips")}</p>
      <WordChips words={toPractise} />
      <Button label={t("homework.practiseAgain")} aria-disabled={link.isBusy} onClick={link.again} />
    </section>
  );
}

function Practising({ link, homework, pupil }: Props & { pupil: HomeworkProgress }): JSX.Element {
  const { task, step, done, total } = pupil;
  const [readStep, setReadStep] = useState<number>();
  const { answered } = link;
  const verdict = answered?.type === "answer" && answered.step === step - 1 ? pupil.verdict : undefined;
  const isRight = verdict?.correct && !verdict.isOtherWord;
  const Task = task?.stage === "scramble" ? Scramble : Dictation;
  return (
    <>
      <div class={styles.progress}>
        <p role="status">{isRight && task && <b key={step}>{t("homework.right")}</b>}</p>
        <p class="muted">{t("homework.doneOfTotal", { done, total })}</p>
        <progress value={done} max={total} aria-label={t("homework.progress")} />
      </div>
      <Problem message={link.problem} />
      {verdict && !isRight && readStep !== step ? (
        <Correction verdict={verdict} onNext={() => setReadStep(step)} />
      ) : task ? (
        <Task
          key={`${step} ${task.word}`}
          task={task}
          language={homework.language}
          isBusy={link.isBusy}
          onAnswer={link.answer}
        />
      ) : (
        <Done link={link} homework={homework} pupil={pupil} />
      )}
    </>
  );
}

function Screen({ link }: { link: HomeworkLink }): JSX.Element {
  const { homework } = link;
  if (link.waiting)
    return (
      <p class="notice" role="status">
        {link.waiting}
      </p>
    );
  if (link.isClosed || (link.problem && !homework)) return <Problem message={link.problem} />;
  if (!homework) return <p class="muted centered">{t("ui.loading")}</p>;
  if (!homework.pupil && homework.needsCard) return <WelcomeByCard link={link} homework={homework} />;
  if (!homework.pupil) return <Welcome link={link} homework={homework} />;
  return (
    <Practising
      key={cardOf(link.answered) ?? homework.pupil.name}
      link={link}
      homework={homework}
      pupil={homework.pupil}
    />
  );
}

function HomeworkPage(): JSX.Element {
  const link = useHomework();
  const name = link.isClosed ? undefined : link.homework?.pupil?.name;
  const card = cardOf(link.answered);
  const notMe = name && (
    <Button label={t("homework.notMe", { name })} class={`small quiet ${styles.notMe}`} onClick={link.changePupil} />
  );
  return (
    <Page title={t("homework.title")} class={styles.page} actions={notMe}>
      {link.outage && (
        <p class="notice" role="alert">
          {t("homework.stillTrying", { reason: link.outage })}
        </p>
      )}
      <Screen link={link} />
      {name && card && (
        <div class="row centered">
          <KnownCards code={codeInAddress()} except={card} onCard={link.beginWithCard} />
        </div>
      )}
    </Page>
  );
}

mountPage(<HomeworkPage />);

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Homework, HomeworkProgress, HomeworkVerdict } from "../../../src/protocol/homework.ts";
import { Button } from "../../ui/button.tsx";
import { Confetti } from "../../ui/confetti.tsx";
import { TextField } from "../../ui/fields.tsx";
import { counted } from "../../ui/format.ts";
import { Problem } from "../../ui/notices.tsx";
import { mountPage, Page } from "../../ui/page.tsx";
import { Word } from "../../ui/tile.tsx";
import { WordChips } from "../../ui/word-chips.tsx";
import styles from "./homework.module.css";
import { Dictation, Scramble } from "./task.tsx";
import { device, type HomeworkLink, useHomework } from "./use-homework.ts";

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
      <Word text="SPELL" tumble />
      <h2 dir="auto">{homework.name}</h2>
      <p>{counted(homework.wordCount, "word")} to unjumble, then to spell. Stop and come back whenever you like.</p>
      {names.map((known) => (
        <Button key={known} label={`I’m ${known}`} class="primary" onClick={() => link.begin(known)} />
      ))}
      <TextField label="Your name" value={name} onValue={setName} dir="auto" autocapitalize="words" />
      <Problem message={link.problem} />
      <button type="submit" class={`button ${names.length > 0 ? "" : "primary"}`} aria-disabled={link.isBusy}>
        Begin
      </button>
      <p class="muted">Your teacher sees your name and your answers. Other pupils don’t.</p>
    </form>
  );
}

function Correction({ verdict, onNext }: { verdict: HomeworkVerdict; onNext(): void }): JSX.Element {
  const card = useRef<HTMLElement>(null);
  useLayoutEffect(() => card.current?.querySelector("button")?.focus(), []);
  return (
    <section ref={card} class={`card stack centered ${styles.card}`}>
      <div class="stack" role="alert">
        <h2>{verdict.isOtherWord ? "That’s a word too! Here’s ours" : "Here’s how it’s spelt"}</h2>
        <p class={styles.word} dir="auto" translate={false}>
          {verdict.word}
        </p>
        {verdict.typed && (
          <p>
            You put <bdi translate={false}>{verdict.typed}</bdi>
          </p>
        )}
      </div>
      <p class="muted">Have a good look. It will come back.</p>
      <Button label="Next" class="primary" onClick={onNext} />
    </section>
  );
}

function Done({ link, pupil: { toPractise = [] } }: { link: HomeworkLink; pupil: HomeworkProgress }): JSX.Element {
  return (
    <section class={`card stack centered ${styles.card}`}>
      <Confetti />
      <Word text="DONE" tone="gold" tumble />
      <div role="status">
        <h2>You spelt every word!</h2>
      </div>
      <p>{toPractise.length > 0 ? "These are worth another look:" : "Not one slip. Well done!"}</p>
      <WordChips words={toPractise} />
      <Button label="Practise again" aria-disabled={link.isBusy} onClick={link.again} />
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
        <p role="status">{isRight && task && <b key={step}>✓ That’s right!</b>}</p>
        <p class="muted">
          {done} of {total}
        </p>
        <progress value={done} max={total} aria-label="Progress" />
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
        <Done link={link} pupil={pupil} />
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
  if (!homework) return <p class="muted centered">Loading…</p>;
  if (!homework.pupil) return <Welcome link={link} homework={homework} />;
  return <Practising key={homework.pupil.name} link={link} homework={homework} pupil={homework.pupil} />;
}

function HomeworkPage(): JSX.Element {
  const link = useHomework();
  const name = link.isClosed ? undefined : link.homework?.pupil?.name;
  const notMe = name && (
    <Button label={`Not ${name}?`} class={`small quiet ${styles.notMe}`} onClick={link.changePupil} />
  );
  return (
    <Page title="Homework" class={styles.page} actions={notMe}>
      {link.outage && (
        <p class="notice" role="alert">
          Nothing is lost, and we’ll keep trying. {link.outage}
        </p>
      )}
      <Screen link={link} />
    </Page>
  );
}

mountPage(<HomeworkPage />);

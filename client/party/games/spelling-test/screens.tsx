import type { JSX } from "preact";
import { ENGLISH } from "../../../../src/protocol/languages.ts";
import type { GameOverMessage, RevealedAnswer } from "../../../../src/protocol/messages.ts";
import { SpellingField } from "../../../ui/dictation.tsx";
import { SaveWord } from "../../../ui/save-word.tsx";
import { rich, t } from "../../../ui/text.ts";
import { Tile, Word } from "../../../ui/tile.tsx";
import { WordChips } from "../../../ui/word-chips.tsx";
import { ClassroomLink } from "../../modes/lesson/classroom-link.tsx";
import type { ScreenProps } from "../../session/session.ts";
import { useDraft } from "../../session/use-draft.ts";
import type { GameScreens, PlayProps } from "../game.ts";
import { isPendingIn, useSpoken, VerdictLine } from "../shared/parts.tsx";
import { Prompt } from "./prompt.tsx";
import { Hosting, TvRound } from "./teacher.tsx";
import styles from "./test.module.css";

type Game = "spelling-test";

function withBlankSaid(hint: string | null): string {
  return hint?.replace(/___/g, "…") ?? "";
}

function Play({ session, challenge }: PlayProps<Game>): JSX.Element {
  const { roundId, hint, language, triesLeft } = challenge;
  const [typed, setTyped] = useDraft(session, { roundId });
  const isPending = isPendingIn(session, roundId);
  const hasSeveral = (session.state.room.value?.settings.tries ?? 1) > 1;
  useSpoken(session, withBlankSaid(hint), challenge.hintLanguage ?? ENGLISH);

  function submit(event: Event): void {
    event.preventDefault();
    if (!isPending) session.submit({ roundId, answer: typed });
  }

  return (
    <form class={styles.play} onSubmit={submit}>
      <div class={`stack centered ${styles.listen}`}>
        <Prompt hint={hint} />
      </div>
      <VerdictLine session={session} roundId={roundId} />
      <SpellingField value={typed} language={language} onValue={setTyped} />
      <button type="submit" class="button primary" aria-disabled={isPending}>
        {t("test.submit")}
      </button>
      <p class="muted centered">{hasSeveral ? t("test.triesLeft", { count: triesLeft }) : t("test.oneTry")}</p>
    </form>
  );
}

/** The same whether it was right or wrong, since a neighbour can see it. */
function Finished(): JSX.Element {
  return (
    <section class={`stack centered ${styles.handedIn}`} role="status">
      <span aria-hidden="true">
        <Tile letter="✎" />
      </span>
      <h2>{t("test.handedIn")}</h2>
      <p class="muted">{t("test.spellingComes")}</p>
    </section>
  );
}

function Answer({ revealed }: { revealed: RevealedAnswer<Game> }): JSX.Element {
  const { answer, tiles, hint, sentence, language } = revealed;
  const line = sentence ?? hint;
  return (
    <>
      <Word text={tiles} tone="green" tumble />
      <p class={styles.word} dir="auto" lang={language} translate={false}>
        {answer}
      </p>
      {line && (
        <p class="muted" dir="auto">
          {line}
        </p>
      )}
    </>
  );
}

function OwnTotal({ own }: { own: NonNullable<GameOverMessage["own"]> }): JSX.Element {
  const { right, toPractise } = own;
  const asked = right + toPractise.length;
  if (asked === 0) return <p>{t("test.noneMarked")}</p>;
  return (
    <section class="card stack" aria-label={t("test.yourResult")}>
      <h2>{t("test.ownTotal", { right, count: asked })}</h2>
      {toPractise.length === 0 ? <p>{t("test.nothingToPractise")}</p> : <h3 class="muted">{t("test.toPractise")}</h3>}
      <WordChips words={toPractise} />
    </section>
  );
}

function Ending({ session, result }: ScreenProps & { result: GameOverMessage }): JSX.Element {
  return (
    <div class={`stack centered ${styles.ending}`}>
      <Word text={t("classroom.doneTiles")} tone="gold" tumble />
      <h1>{t("test.over")}</h1>
      {result.own ? <OwnTotal own={result.own} /> : <p class="muted">{t("test.pencilsDown")}</p>}
      {result.reportId && session.isOwner.value && (
        <p>
          <ClassroomLink session={session} label={t("test.openReport")} reportId={result.reportId} />
        </p>
      )}
    </div>
  );
}

export const screens: GameScreens<Game> = {
  describe: ({ hint }) => t("test.spokenPrompt", { hint: hint?.replace(/___/g, t("test.spokenBlank")) ?? "" }),
  Play,
  Finished,
  Hosting,
  Ending,
  TvRound,

  resultsHeading: ({ own }) =>
    own?.outcome.startsWith("right")
      ? t("test.youSpeltIt")
      : own?.typed
        ? t("test.oneToPractise")
        : t("homework.howItIsSpelt"),

  Reveal({ results: { answers, own } }) {
    const [revealed] = answers;
    if (!revealed) return null;
    return (
      <section class={`card stack centered ${styles.reveal}`}>
        <Answer revealed={revealed} />
        {own?.outcome === "wrong" && own.typed && (
          <p>{rich("test.youTyped", { typed: <bdi translate={false}>{own.typed.join(", ")}</bdi> })}</p>
        )}
        {own && (
          <div class="row centered">
            <SaveWord word={revealed.answer} hint={revealed.hint} language={revealed.language} />
          </div>
        )}
      </section>
    );
  },

  TvReveal: ({ results: { answers } }) => (
    <section class={`card stack centered ${styles.board}`}>
      {answers[0] ? <Answer revealed={answers[0]} /> : <p>{t("test.nobodyHere")}</p>}
    </section>
  ),
};

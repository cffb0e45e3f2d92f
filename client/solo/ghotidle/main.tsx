import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { isOutage, messageOf } from "../../net/api.ts";
import { InEnglishNote, Problem } from "../../ui/notices.tsx";
import { mountPage, Page } from "../../ui/page.tsx";
import { t } from "../../ui/text.ts";
import { prefersStillness } from "../../ui/timing.ts";
import { type Choice, ChoiceLink, choice, choose, pinAddress, tutorialSeen } from "./choice.tsx";
import { Dialog, DialogButtons, type DialogName } from "./dialogs.tsx";
import { Ending } from "./ending.tsx";
import styles from "./main.module.css";
import { isTutorial, type Opened, openGame } from "./open-game.ts";
import { createPlay } from "./play.ts";
import { PlayScreen } from "./play-screen.tsx";
import { retryWhileOffline } from "./requests.ts";
import { today } from "./today.tsx";

/** Long enough for the last row to turn over and be read. */
const LAST_ROW_MS = { moving: 1600, still: 700 };

function Game({ opened }: { opened: Opened }): JSX.Element {
  const [play] = useState(() => createPlay(opened));
  const wasOver = opened.game.status !== "playing";
  const [showsEnding, setShowsEnding] = useState(wasOver);
  const game = play.game.value;

  useLayoutEffect(play.connect, []);

  useEffect(() => {
    if (game.status === "playing") return;
    if (isTutorial(game)) tutorialSeen.value = true;
    const timer = setTimeout(() => setShowsEnding(true), LAST_ROW_MS[prefersStillness() ? "still" : "moving"]);
    return () => clearTimeout(timer);
  }, [game.status]);

  // At midnight an untouched board turns over to the new day. A game that has begun goes on.
  useEffect(() => {
    const isStale = choice.value.kind === "today" && opened.todayWas !== undefined && opened.todayWas !== today.value;
    if (isStale && game.rows.length === 0 && play.draft.value.letters === "") choose({ kind: "today" });
  }, [today.value]);

  if (showsEnding && game.solution) {
    return <Ending opened={{ ...opened, game }} solution={game.solution} fresh={!wasOver} />;
  }
  return <PlayScreen play={play} opened={opened} />;
}

type Outcome = { opened: Opened } | { failure: unknown } | { waiting: string };

const LOADING: Outcome = { waiting: t("ghotidle.layingOutTheTiles") };
const UNREACHED: Outcome = { waiting: t("ghotidle.weCantReachTinsel") };

function ChosenGame({ choice }: { choice: Choice }): JSX.Element {
  const [outcome, setOutcome] = useState<Outcome>(LOADING);

  function onReply(opened: Opened): void {
    if (choice.kind === "practice") pinAddress({ kind: "puzzle", id: String(opened.game.puzzle.id) });
    setOutcome({ opened });
  }

  useLayoutEffect(() => {
    setOutcome(LOADING);
    return retryWhileOffline(() => openGame(choice, new Date()), {
      onReply,
      onRefusal: (error) => setOutcome({ failure: error }),
      onOffline: () => setOutcome(UNREACHED),
    });
  }, [choice]);

  if ("opened" in outcome) return <Game opened={outcome.opened} />;
  if ("waiting" in outcome) {
    return (
      <p class={`${styles.standIn} muted centered`} role="status">
        {outcome.waiting}
      </p>
    );
  }
  const isOurFault = isOutage(outcome.failure);
  return (
    <div class={`${styles.standIn} card stack`}>
      <h2>{isOurFault ? t("ghotidle.thePuzzleDidntOpen") : t("ghotidle.noPuzzleHere")}</h2>
      <Problem message={messageOf(outcome.failure)} />
      <ChoiceLink to={isOurFault ? choice : { kind: "today" }} class="button primary">
        {isOurFault ? t("ghotidle.tryAgain") : t("ghotidle.todaysPuzzle")}
      </ChoiceLink>
      <ChoiceLink to={{ kind: "practice" }}>{t("ghotidle.practice")}</ChoiceLink>
    </div>
  );
}

function Ghotidle(): JSX.Element {
  const [dialog, setDialog] = useState<DialogName | null>(null);
  useLayoutEffect(() => setDialog(null), [choice.value]);
  return (
    <Page title={t("ghotidle.ghotidle")} class={styles.page} actions={<DialogButtons onOpen={setDialog} />}>
      <InEnglishNote />
      <ChosenGame choice={choice.value} />
      {dialog && <Dialog name={dialog} onOpen={setDialog} />}
    </Page>
  );
}

mountPage(<Ghotidle />);

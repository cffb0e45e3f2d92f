import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../ui/button.tsx";
import { Modal } from "../../ui/modal.tsx";
import { InEnglishNote, Loading, Problem } from "../../ui/notices.tsx";
import { mountPage, Page } from "../../ui/page.tsx";
import { t } from "../../ui/text.ts";
import { knowsRules } from "../drafts.ts";
import { OpenWordScreen } from "./open-word.tsx";
import styles from "./screens.module.css";
import { HowTo, Start, Welcome } from "./start.tsx";
import { type RunControls, useRun } from "./use-run.ts";
import { BetweenWords, Cooldown, CooldownReview } from "./verdict.tsx";

function Screen({ run, error, refresh, next, answer, onReview }: RunControls & { onReview(): void }): JSX.Element {
  if (!run) return <Loading error={error} onRetry={refresh} />;
  if (run.puzzle) return <OpenWordScreen key={run.puzzle.id} run={run} puzzle={run.puzzle} onAnswer={answer} />;
  if (run.cooldownEndsAt !== null) return <Cooldown run={run} endsAt={run.cooldownEndsAt} onReview={onReview} />;
  if (run.last) return <BetweenWords key={run.last.puzzleId} run={run} verdict={run.last} onNext={next} />;
  return knowsRules.value ? <Start run={run} onNext={next} /> : <Welcome />;
}

function NagARam(): JSX.Element {
  const controls = useRun();
  const [helping, setHelping] = useState(false);
  // Kept here, so that a review goes on when the cooldown ends.
  const [reviewing, setReviewing] = useState(false);
  const help = (
    <Button label="?" class="quiet small" aria-label={t("nag.howToPlay")} onClick={() => setHelping(true)} />
  );
  return (
    <Page title={t("nag.nagARam")} class={styles.page} actions={help}>
      <InEnglishNote />
      <div class={styles.game}>
        {controls.run && <Problem message={controls.error} />}
        <Screen {...controls} onReview={() => setReviewing(true)} />
      </div>
      {reviewing && <CooldownReview onClose={() => setReviewing(false)} />}
      {helping && (
        <Modal title={t("nag.howToPlay")} onClose={() => setHelping(false)}>
          <HowTo />
          <p class="muted">{t("nag.wordEarns10Points")}</p>
        </Modal>
      )}
    </Page>
  );
}

mountPage(<NagARam />);

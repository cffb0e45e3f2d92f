import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { NextWordRequest, Run } from "../../../src/protocol/nag-a-ram.ts";
import { LIVES_PER_RUN, type RunMode, WORD_LENGTHS } from "../../../src/protocol/nag-a-ram.ts";
import { useRequest } from "../../net/use-request.ts";
import { Button } from "../../ui/button.tsx";
import { Problem } from "../../ui/notices.tsx";
import { t } from "../../ui/text.ts";
import { Tile } from "../../ui/tile.tsx";
import { knowsRules } from "../drafts.ts";
import { GamePanel } from "../game-panel.tsx";
import { MainButton, Rearranging } from "./parts.tsx";
import styles from "./screens.module.css";

const STEPS = [
  t("nag.makeNewWordFrom"),
  t("nag.dragTilesTapThem"),
  t("nag.pressCompleteInTime", { lives: LIVES_PER_RUN }),
];

export function HowTo(): JSX.Element {
  return (
    <ol class="plain-list tile-list" style={{ margin: "0 auto" }}>
      {STEPS.map((step, index) => (
        <li key={step}>
          <span aria-hidden="true">
            <Tile letter={`${index + 1}`} />
          </span>
          {step}
        </li>
      ))}
    </ol>
  );
}

export function Welcome(): JSX.Element {
  return (
    <>
      <GamePanel class={styles.panel}>
        <div class={styles.half}>
          <h2>{t("nag.aLemonIsAMelon")}</h2>
          <Rearranging from="lemon" to="melon" slowly />
        </div>
        <div class={styles.half}>
          <HowTo />
        </div>
      </GamePanel>
      <div class={styles.actions}>
        <MainButton
          label={t("nag.gotIt")}
          onPress={() => {
            knowsRules.value = true;
          }}
        />
      </div>
    </>
  );
}

export function modeName(mode: RunMode): string {
  if (mode === "climb") return t("nag.climb");
  if (mode === "random") return t("nag.random");
  return mode === 9 ? t("nag.nineOrMoreLetters") : t("nag.letterCount", { count: mode });
}

function describe(mode: RunMode): string {
  if (mode === "climb") return t("nag.wordsGrowWithYourStreak");
  if (mode === "random") return t("nag.anyLengthMayComeNext");
  return mode === 9 ? t("nag.everyWord9Letters") : t("nag.everyWordHasLengthLetters", { length: mode });
}

interface LengthPickerProps {
  mode: RunMode;
  onMode(mode: RunMode): void;
}

export function LengthPicker({ mode, onMode }: LengthPickerProps): JSX.Element {
  const choice = (option: RunMode): JSX.Element => (
    <Button
      key={option}
      label={typeof option === "string" ? modeName(option) : `${option}${option === 9 ? "+" : ""}`}
      aria-label={modeName(option)}
      aria-pressed={option === mode}
      onClick={() => onMode(option)}
    />
  );
  return (
    <fieldset class={styles.lengthPicker}>
      <legend class="visually-hidden">{t("nag.wordLength")}</legend>
      <div class="choices">{(["climb", "random"] as const).map(choice)}</div>
      <div class={`choices ${styles.lengths}`}>{WORD_LENGTHS.map(choice)}</div>
      <p class="muted centered" aria-live="polite">
        {describe(mode)}
      </p>
    </fieldset>
  );
}

interface StartProps {
  run: Run;
  onNext(request: NextWordRequest): Promise<void>;
}

export function Start({ run, onNext }: StartProps): JSX.Element {
  const [mode, setMode] = useState(run.mode);
  const { busy, error, send } = useRequest();
  return (
    <>
      <GamePanel class={`${styles.panel} ${styles.start}`}>
        <div class={styles.half}>
          <Rearranging from="nagaram" to="anagram" slowly />
          <h2>{t("nag.howLongAWord")}</h2>
          {run.best > 0 && <p class={styles.best}>{t("nag.yourBest", { score: run.best })}</p>}
        </div>
        <div class={styles.half}>
          <LengthPicker mode={mode} onMode={setMode} />
        </div>
      </GamePanel>
      <Problem message={error} />
      <div class={styles.actions}>
        <MainButton label={t("nag.play")} busy={busy} onPress={() => send(() => onNext({ length: mode }))} />
      </div>
    </>
  );
}

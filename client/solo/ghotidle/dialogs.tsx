import type { JSX } from "preact";
import type { GuessRow, LetterColor } from "../../../src/protocol/ghotidle.ts";
import { Button } from "../../ui/button.tsx";
import { JudgedRow } from "../../ui/ghotidle/board.tsx";
import { ClueTile, ColorBlindToggle } from "../../ui/ghotidle/clue-tiles.tsx";
import { Modal } from "../../ui/modal.tsx";
import { rich, t } from "../../ui/text.ts";
import { Archive } from "./archive.tsx";
import { ChoiceLink, TUTORIAL } from "./choice.tsx";
import styles from "./main.module.css";
import { StatsPanel } from "./stats.tsx";
import { Countdown } from "./today.tsx";

const KEY: [letter: string, color: LetterColor, meaning: string][] = [
  ["f", "green", t("ghotidle.tickMeaning")],
  ["s", "yellow", t("ghotidle.ringMeaning")],
  ["t", "gray", t("ghotidle.greyMeaning")],
];

const PHONE_AGAINST_FISH: GuessRow = {
  guess: "phone",
  letters: ["gray", "yellow", "gray", "gray", "gray"],
  sounds: [{ sound: "f", guess: [0, 2], phonetic: [0, 2] }],
  soundKnown: true,
  lengthMatch: false,
  correct: false,
  homophone: false,
  repeat: false,
};

function HowToPlay(): JSX.Element {
  return (
    <div class={`stack ${styles.howToPlay}`}>
      <p>
        {rich("ghotidle.howToPlayOpening", {
          ghoti: <b translate={false}>GHOTI</b>,
          fish: <b translate={false}>fish</b>,
          enough: (
            <span translate={false}>
              enou<u>gh</u>
            </span>
          ),
          women: (
            <span translate={false}>
              w<u>o</u>men
            </span>
          ),
          nation: (
            <span translate={false}>
              na<u>ti</u>on
            </span>
          ),
        })}
      </p>
      <ul class="plain-list tile-list">
        {KEY.map(([letter, color, meaning]) => (
          <li key={color}>
            <span aria-hidden="true">
              <ClueTile letter={letter} color={color} />
            </span>
            {meaning}
          </li>
        ))}
      </ul>
      <p>{t("ghotidle.repeatedLetterColouredOnly")}</p>
      <JudgedRow row={PHONE_AGAINST_FISH} answerLength={4} />
      <p>{t("ghotidle.bracketMarksSoundAnswer")}</p>
      <p>{rich("ghotidle.howTrapsWork", { trap: <b>{t("ghotidle.trap")}</b>, hint: <b>{t("ghotidle.hint")}</b> })}</p>
      <ChoiceLink to={TUTORIAL} class="button primary">
        {t("ghotidle.playTheTutorial")}
      </ChoiceLink>
    </div>
  );
}

export type DialogName = "help" | "stats" | "menu" | "archive";

interface DialogControl {
  onOpen(name: DialogName | null): void;
}

const ICON_PATHS: [DialogName, string][] = [
  ["help", "M8 8.5a4 4 0 1 1 6.2 3.3c-1.4.9-2.2 1.5-2.2 3.2M12 19.5v.1"],
  ["stats", "M5.5 20v-7M12 20V4M18.5 20V9"],
  ["menu", "M4 6h16M4 12h16M4 18h16"],
];

export function DialogButtons({ onOpen }: DialogControl): JSX.Element {
  return (
    <>
      {ICON_PATHS.map(([name, path]) => (
        <Button
          key={name}
          label={
            <svg class="icon" stroke-width="2.75" viewBox="0 0 24 24" aria-hidden="true">
              {" "}
              <path d={path} />{" "}
            </svg>
          }
          class={`quiet ${styles.dialogButton}`}
          aria-label={t(`ghotidle.dialog.${name}`)}
          title={t(`ghotidle.dialog.${name}`)}
          onClick={() => onOpen(name)}
        />
      ))}
    </>
  );
}

function Menu({ onOpen }: DialogControl): JSX.Element {
  return (
    <>
      <ChoiceLink to={{ kind: "today" }} class="button primary">
        {t("ghotidle.todaysPuzzle")}
      </ChoiceLink>
      <ChoiceLink to={{ kind: "practice" }}>{t("ghotidle.practice")}</ChoiceLink>
      <Button label={t("ghotidle.dialog.archive")} onClick={() => onOpen("archive")} />
      <ChoiceLink to={TUTORIAL}>{t("ghotidle.tutorial")}</ChoiceLink>
      <ColorBlindToggle />
      <Countdown />
    </>
  );
}

export function Dialog({ name, onOpen }: DialogControl & { name: DialogName }): JSX.Element {
  return (
    <Modal key={name} title={t(`ghotidle.dialog.${name}`)} onClose={() => onOpen(null)}>
      {name === "help" && <HowToPlay />}
      {name === "stats" && <StatsPanel />}
      {name === "menu" && <Menu onOpen={onOpen} />}
      {name === "archive" && <Archive />}
    </Modal>
  );
}

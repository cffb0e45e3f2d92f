import type { JSX } from "preact";
import { DAILY_BOARD_DAYS_KEPT } from "../../../src/protocol/leaderboard.ts";
import { Logo } from "../../ui/logo.tsx";
import { mountPage, Page } from "../../ui/page.tsx";
import { rich, t } from "../../ui/text.ts";
import { GamePanel } from "../game-panel.tsx";
import styles from "./about.module.css";
import { Credits } from "./credits.tsx";

function WhatIsStored(): JSX.Element {
  return (
    <section class="card stack" id="stored">
      <h2>{t("about.whatIsStoredAboutPlayers")}</h2>
      <p>{t("about.nothingTracksYouNothing")}</p>
      <dl class={styles.list}>
        <dt>{t("about.inARoom")}</dt>
        <dd>{t("about.storedInRoom")}</dd>
        <dt>{t("about.inATeachersReports")}</dt>
        <dd>{t("about.storedInReports")}</dd>
        <dt>{t("about.inASoloProfile")}</dt>
        <dd>{rich("about.storedInProfile", { link: <a href="/me">{t("about.myProfile")}</a> })}</dd>
        <dt>{t("about.onTheLeaderboards")}</dt>
        <dd>{t("about.storedOnLeaderboards", { days: DAILY_BOARD_DAYS_KEPT })}</dd>
        <dt>{t("about.inALeague")}</dt>
        <dd>{t("about.storedInLeague")}</dd>
        <dt>{t("about.onYourDevice")}</dt>
        <dd>{t("about.storedOnDevice")}</dd>
        <dt>{t("about.yourNetworkAddress")}</dt>
        <dd>{t("about.usedCountRequestsMinute")}</dd>
        <dt>{t("about.readingAloud")}</dt>
        <dd>{t("about.usesYourBrowsersOwn")}</dd>
        <dt>{t("about.afterErasing")}</dt>
        <dd>{t("about.ifSiteRunsCloudflare")}</dd>
      </dl>
    </section>
  );
}

export function About(): JSX.Element {
  return (
    <Page title={t("about.about")}>
      <GamePanel class={styles.intro}>
        <Logo />
        <h2>{t("about.wordGamesWholeFamily")}</h2>
        <p>{t("about.putTinselTvPlay")}</p>
      </GamePanel>
      <section class="card stack">
        <h2>{t("about.theGames")}</h2>
        <dl class={styles.list}>
          <dt>
            <a href="/">{t("about.wordScramble")}</a>
          </dt>
          <dd>{t("about.raceRoomPutYour")}</dd>
          <dt>
            <a href="/nag-a-ram">{t("about.nagARam")}</a>
          </dt>
          <dd>{t("about.turnOneWordIntoAnother")}</dd>
          <dt>
            <a href="/ghotidle">{t("about.ghotidle")}</a>
          </dt>
          <dd>{t("about.ghotiSpellsFishIf")}</dd>
          <dt>
            <a href="/">{t("game.say-it.name")}</a>
          </dt>
          <dd>{t("game.say-it.tagline")}</dd>
          <dt>
            <a href="/">{t("game.stands-for.name")}</a>
          </dt>
          <dd>{t("game.stands-for.tagline")}</dd>
          <dt>
            <a href="/">{t("about.sleighRace")}</a>
          </dt>
          <dd>{t("about.eachWordMovesYour")}</dd>
          <dt>
            <a href="/">{t("about.spellItWrong")}</a>
          </dt>
          <dd>{t("about.inventOddSpellingRead")}</dd>
          <dt>
            <a href="/">{t("about.spellingTest")}</a>
          </dt>
          <dd>{t("about.classKitchenTableWeeks")}</dd>
        </dl>
      </section>
      <WhatIsStored />
      <Credits />
    </Page>
  );
}

mountPage(<About />);

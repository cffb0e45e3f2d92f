import type { JSX } from "preact";
import type { ClimbBoard, GhotidleBoard } from "../../src/protocol/leaderboard.ts";
import type { ProfileSummary } from "../../src/protocol/profile.ts";
import { callApi } from "../net/api.ts";
import { announce } from "../ui/announce.ts";
import { formatDate, localDate } from "../ui/format.ts";
import { Loading } from "../ui/notices.tsx";
import { mountPage, Page } from "../ui/page.tsx";
import { rich, t } from "../ui/text.ts";
import { NameCard } from "./name-card.tsx";
import styles from "./ranking.module.css";
import { Ranking } from "./ranking.tsx";
import { useLoaded } from "./use-loaded.ts";

interface Boards {
  ghotidle: GhotidleBoard;
  climb: ClimbBoard;
}

function BoardCards({ ghotidle, climb }: Boards): JSX.Element {
  return (
    <div class={styles.boards}>
      <section class="card stack" aria-labelledby="ghotidle-board">
        <header>
          <h2 id="ghotidle-board">{t("leaderboards.todaysGhotidle")}</h2>
          <p class="muted">
            {t("leaderboards.fewestGuessesOnDate", {
              date: formatDate(ghotidle.date, { month: "long", day: "numeric" }),
            })}
          </p>
        </header>
        <Ranking board={ghotidle} measure={t("leaderboards.guesses")} resultOf={(entry) => entry.guesses}>
          {t("leaderboards.nobodyTodaysBoardYet")}
        </Ranking>
        <a class="button" href="/ghotidle">
          {t("leaderboards.playGhotidle")}
        </a>
      </section>
      <section class="card stack" aria-labelledby="climb-board">
        <header>
          <h2 id="climb-board">{t("leaderboards.nagARam")}</h2>
          <p class="muted">{t("leaderboards.eachPlayersBestClimb")}</p>
        </header>
        <Ranking board={climb} measure={t("leaderboards.score")} resultOf={(entry) => entry.score}>
          {t("leaderboards.noClimbsYet")}
        </Ranking>
        <a class="button" href="/nag-a-ram">
          {t("leaderboards.playNagARam")}
        </a>
      </section>
    </div>
  );
}

async function fetchPage(token: string | null): Promise<{ boards: Boards; summary: ProfileSummary | null }> {
  const [ghotidle, climb, summary] = await Promise.all([
    callApi("GET", `/api/leaderboards/ghotidle?date=${localDate()}`, { token }),
    callApi("GET", "/api/leaderboards/nag-a-ram", { token }),
    token ? callApi("GET", "/api/user/profile", { token }) : null,
  ]);
  return { boards: { ghotidle, climb }, summary };
}

function Leaderboards(): JSX.Element {
  const { value, problem: error, retry: reload } = useLoaded(fetchPage);

  function onRegistered(news: string): void {
    announce(news);
    reload();
  }

  if (!value || error) return <Loading error={error} onRetry={reload} />;
  const { name = null, nameRemoved } = value.summary ?? {};
  const isListed = value.boards.ghotidle.you !== null || value.boards.climb.you !== null;
  return (
    <>
      <BoardCards {...value.boards} />
      {name === null || nameRemoved ? (
        <NameCard name={name} nameRemoved={nameRemoved} onChanged={onRegistered} />
      ) : (
        <p class="muted centered">
          {rich("leaderboards.youPlayAsName", { name: <bdi>{name}</bdi> })}{" "}
          {!isListed && `${t("leaderboards.winTodaysGhotidleScore")} `}
          {rich("leaderboards.changeYourNameLeave", { profileLink: <a href="/me">{t("leaderboards.myProfile")}</a> })}
        </p>
      )}
    </>
  );
}

mountPage(
  <Page title={t("leaderboards.leaderboards")} wide>
    <Leaderboards />
  </Page>,
);

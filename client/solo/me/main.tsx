import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { ProfileSummary, Stats } from "../../../src/protocol/profile.ts";
import { callApi } from "../../net/api.ts";
import { useRequest } from "../../net/use-request.ts";
import { existingProfileToken, noteProfileExists } from "../../storage/profile-token.ts";
import { Button } from "../../ui/button.tsx";
import { download } from "../../ui/download.ts";
import { Confirm } from "../../ui/modal.tsx";
import { Loading, Problem } from "../../ui/notices.tsx";
import { mountPage, Page } from "../../ui/page.tsx";
import { rich, t } from "../../ui/text.ts";
import { Word } from "../../ui/tile.tsx";
import { dailyFigures, fetchStats } from "../daily-stats.ts";
import { switchProfile } from "../drafts.ts";
import { Figures, GamePanel, type NamedFigures } from "../game-panel.tsx";
import { NameCard } from "../name-card.tsx";
import { useLoaded } from "../use-loaded.ts";
import { HomeScreen, RecoveryCard } from "./keep-profile.tsx";
import styles from "./me.module.css";
import { OpenProfile } from "./open-profile.tsx";

function GameFigures({ title, href, figures }: { title: string; href: string; figures: NamedFigures }): JSX.Element {
  return (
    <div class={styles.figures}>
      <h3>
        <a href={href}>{title}</a>
      </h3>
      <Figures figures={figures} />
    </div>
  );
}

function ProfileStats({ summary, stats }: { summary?: ProfileSummary; stats?: Stats }): JSX.Element {
  if (!summary || !stats) {
    return (
      <GamePanel class={styles.greeting}>
        <Word text={t("profile.tiles")} tumble />
        <h2>{t("profile.noSignUpNeeded")}</h2>
        <p>{t("profile.yourProfileBeginsYour")}</p>
        <div class="row centered">
          <a class="button" href="/nag-a-ram">
            {t("profile.playNagARam")}
          </a>
          <a class="button" href="/ghotidle">
            {t("profile.playGhotidle")}
          </a>
        </div>
      </GamePanel>
    );
  }

  const { best, bestClimb } = stats.nagARam;
  return (
    <GamePanel class={styles.greeting}>
      <h2>
        {summary.name ? rich("profile.helloName", { name: <bdi>{summary.name}</bdi> }) : t("profile.helloPlayer")}
      </h2>
      <p class="muted">
        {t("profile.winCount", { count: summary.wins })} ·{" "}
        <a href="/words">{t("profile.savedWordCount", { count: summary.savedWords })}</a>
      </p>
      <GameFigures
        title={t("profile.nagARam")}
        href="/nag-a-ram"
        figures={[
          [t("profile.bestRun"), best],
          [t("profile.bestClimb"), bestClimb],
        ]}
      />
      <GameFigures title={t("profile.dailyGhotidle")} href="/ghotidle" figures={dailyFigures(stats.ghotidle)} />
    </GamePanel>
  );
}

interface YourDataProps {
  token: string;
  onErased(news: string): void;
}

function YourData({ token, onErased }: YourDataProps): JSX.Element {
  const [confirming, setConfirming] = useState(false);
  const exporting = useRequest();

  async function exportAll(): Promise<void> {
    const everything = await callApi("GET", "/api/user/export", { token });
    download("tinsel-profile.json", `${JSON.stringify(everything, null, 2)}\n`, "application/json");
  }

  async function erase(): Promise<void> {
    await callApi("DELETE", "/api/user", { token });
    switchProfile(null);
    onErased(t("profile.yourProfileHasBeenErased"));
  }

  return (
    <section class="card stack">
      <h2>{t("profile.yourData")}</h2>
      <p class="muted">
        {t("profile.yoursTakeErase")} <a href="/about#stored">{t("profile.seeWhatIsStored")}</a>
      </p>
      <Problem message={exporting.error} />
      <div class="row">
        <Button
          label={t("profile.downloadItAll")}
          aria-disabled={exporting.busy}
          onClick={() => exporting.send(exportAll)}
        />
        <Button label={t("profile.eraseMyProfile")} class="quiet" onClick={() => setConfirming(true)} />
      </div>
      {confirming && (
        <Confirm
          title={t("profile.eraseYourProfile")}
          verb={t("profile.eraseEverything")}
          onConfirm={erase}
          onClose={() => setConfirming(false)}
        >
          {t("profile.yourNameScoresStreaks")}
        </Confirm>
      )}
    </section>
  );
}

interface Overview {
  /** Null until this device has played or saved something. */
  profile: { token: string; summary: ProfileSummary; stats: Stats } | null;
}

async function loadOverview(token: string | null): Promise<Overview> {
  if (!token) return { profile: null };
  const [summary, stats] = await Promise.all([callApi("GET", "/api/user/profile", { token }), fetchStats(token)]);
  if (summary.exists && token === existingProfileToken()) noteProfileExists();
  return { profile: summary.exists ? { token, summary, stats } : null };
}

function MyProfile(): JSX.Element {
  const { value, problem: error, retry: reload } = useLoaded(loadOverview);
  const [news, setNews] = useState<{ text: string } | null>(null);
  const newsBox = useRef<HTMLParagraphElement>(null);
  const profile = value?.profile;
  const token = profile?.token ?? null;
  const heldToken = existingProfileToken();

  function tell(text: string): void {
    setNews({ text });
    reload();
  }

  // The button that was pressed may be gone, and far down the page.
  useEffect(() => newsBox.current?.focus(), [news]);

  return (
    <Page title={t("profile.myProfile")} class={styles.page}>
      {news && (
        <p ref={newsBox} class="notice good" tabIndex={-1}>
          {news.text}
        </p>
      )}
      {(!value || error) && <Loading error={error} onRetry={reload} />}
      {/* A profile that can't be read can still be erased. */}
      {error && !value && heldToken && <YourData token={heldToken} onErased={tell} />}
      {value && (
        <>
          <ProfileStats summary={profile?.summary} stats={profile?.stats} />
          <NameCard
            key={profile?.summary.name}
            name={profile?.summary.name ?? null}
            nameRemoved={profile?.summary.nameRemoved}
            onChanged={tell}
          />
          {token && <RecoveryCard token={token} />}
          <OpenProfile present={profile ?? null} onOpened={tell} />
          <HomeScreen token={token} />
          {token && <YourData token={token} onErased={tell} />}
        </>
      )}
    </Page>
  );
}

mountPage(<MyProfile />);

import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { ProfileExport, ProfileSummary, Stats } from "../../../src/protocol/profile.ts";
import { api } from "../../net/api.ts";
import { useRequest } from "../../net/use-request.ts";
import { existingProfileToken, noteProfileExists } from "../../storage/profile-token.ts";
import { Button } from "../../ui/button.tsx";
import { download } from "../../ui/download.ts";
import { counted } from "../../ui/format.ts";
import { Confirm } from "../../ui/modal.tsx";
import { Loading, Problem } from "../../ui/notices.tsx";
import { mountPage, Page } from "../../ui/page.tsx";
import { Word } from "../../ui/tile.tsx";
import { switchProfile } from "../drafts.ts";
import { fetchStats } from "../fetch-stats.ts";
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
        <Word text="hello" tumble />
        <h2>No sign-up needed</h2>
        <p>Your profile begins with your first game, and lives on this device.</p>
        <div class="row centered">
          <a class="button" href="/nag-a-ram">
            Play Nag a Ram
          </a>
          <a class="button" href="/ghotidle">
            Play Ghotidle
          </a>
        </div>
      </GamePanel>
    );
  }
  const { played, won, streak, bestStreak } = stats.ghotidle;
  const { best, bestClimb } = stats.nagARam;
  return (
    <GamePanel class={styles.greeting}>
      <h2>
        Hello, <bdi>{summary.name ?? "player"}</bdi>
      </h2>
      <p class="muted">
        {counted(summary.wins, "win")} · <a href="/words">{counted(summary.savedWords, "saved word")}</a>
      </p>
      <GameFigures title="Nag a Ram" href="/nag-a-ram" figures={{ "Best run": best, "Best Climb": bestClimb }} />
      <GameFigures
        title="Daily Ghotidle"
        href="/ghotidle"
        figures={{ Played: played, Won: won, Streak: streak, "Best streak": bestStreak }}
      />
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
    const everything = await api<ProfileExport>("GET", "/api/user/export", { token });
    download("tinsel-profile.json", `${JSON.stringify(everything, null, 2)}\n`, "application/json");
  }

  async function erase(): Promise<void> {
    await api("DELETE", "/api/user", { token });
    switchProfile(null);
    onErased("Your profile has been erased.");
  }

  return (
    <section class="card stack">
      <h2>Your data</h2>
      <p class="muted">
        It is yours to take or to erase. <a href="/about#stored">See what is stored.</a>
      </p>
      <Problem message={exporting.error} />
      <div class="row">
        <Button label="Download it all" aria-disabled={exporting.busy} onClick={() => exporting.send(exportAll)} />
        <Button label="Erase my profile" class="quiet" onClick={() => setConfirming(true)} />
      </div>
      {confirming && (
        <Confirm
          title="Erase your profile?"
          verb="Erase everything"
          onConfirm={erase}
          onClose={() => setConfirming(false)}
        >
          Your name, scores, streaks and saved words go from every device, leaderboard and league. This can’t be undone.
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
  const [summary, stats] = await Promise.all([
    api<ProfileSummary>("GET", "/api/user/profile", { token }),
    fetchStats(token),
  ]);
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
    <Page title="My profile" class={styles.page}>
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

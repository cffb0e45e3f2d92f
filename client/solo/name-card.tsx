import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { callApi } from "../net/api.ts";
import { useRequest } from "../net/use-request.ts";
import { postToProfile, profileToken } from "../storage/profile-token.ts";
import { Button } from "../ui/button.tsx";
import { TextField } from "../ui/fields.tsx";
import { Problem } from "../ui/notices.tsx";
import { rich, t } from "../ui/text.ts";
import { A_NAME } from "../ui/typing.ts";

const NAME_REMOVED = t("profile.sitesOwnerTakenName");

interface NameCardProps {
  name: string | null;
  nameRemoved?: boolean;
  onChanged(news: string): void;
}

export function NameCard({ name, nameRemoved, onChanged }: NameCardProps): JSX.Element {
  const [typed, setTyped] = useState(name ?? "");
  const { busy, error, send, submit } = useRequest();

  async function register(): Promise<void> {
    const chosen = await postToProfile("/api/user/register", { name: typed });
    const shows = t("profile.yourDailyGhotidleWins");
    onChanged(`${t("profile.yourNameIsName", { name: chosen.name })} ${chosen.nameRemoved ? NAME_REMOVED : shows}`);
  }

  async function leave(): Promise<void> {
    await callApi("DELETE", "/api/user/name", { token: profileToken() });
    onChanged(t("profile.yourNameOffLeaderboards"));
  }

  return (
    <form class="card stack" onSubmit={submit(register)}>
      <h2>{t("profile.yourNameOnTheLeaderboards")}</h2>
      <p class="muted">
        {rich("profile.anyoneCanSeeLink", { link: <a href="/leaderboards">{t("profile.leaderboards")}</a> })}
      </p>
      <TextField label={t("profile.displayName")} required dir="auto" {...A_NAME} value={typed} onValue={setTyped} />
      <Problem message={error ?? (nameRemoved ? NAME_REMOVED : null)} />
      <div class="row">
        <Button
          label={name ? t("profile.changeName") : t("profile.joinTheLeaderboards")}
          type="submit"
          aria-disabled={busy}
        />
        {name && (
          <Button
            label={t("profile.leaveTheLeaderboards")}
            class="quiet"
            aria-disabled={busy}
            onClick={() => send(leave)}
          />
        )}
      </div>
    </form>
  );
}

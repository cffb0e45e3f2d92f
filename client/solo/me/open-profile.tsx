import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { ProfileSummary } from "../../../src/protocol/profile.ts";
import { ApiError, callApi } from "../../net/api.ts";
import { useRequest } from "../../net/use-request.ts";
import { Button } from "../../ui/button.tsx";
import { TextField } from "../../ui/fields.tsx";
import { listOf } from "../../ui/format.ts";
import { Modal } from "../../ui/modal.tsx";
import { Problem } from "../../ui/notices.tsx";
import { rich, t } from "../../ui/text.ts";
import { switchProfile } from "../drafts.ts";
import { RecoveryCode, takeCodeFromAddress, tokenIn } from "../recovery.tsx";
import styles from "./me.module.css";

/** The code of a recovery link that led here, until it is dealt with. Taken at load, before anything is drawn. */
const linkedCode = signal(takeCodeFromAddress());

addEventListener("hashchange", () => {
  linkedCode.value = takeCodeFromAddress();
});

interface KnownProfile {
  token: string;
  summary: ProfileSummary;
}

function contentsOf({ wins, savedWords }: ProfileSummary): string {
  return listOf([t("profile.winCount", { count: wins }), t("profile.savedWordCount", { count: savedWords })]);
}

interface ConfirmSwitchProps {
  from: KnownProfile | null;
  to: KnownProfile;
  onConfirm(): void;
  onClose(): void;
}

/** Asks before switching profiles. It asks even when nothing would be left behind, so that a link alone never puts a device on someone's profile. */
function ConfirmSwitch({ from, to, onConfirm, onClose }: ConfirmSwitchProps): JSX.Element {
  const leagues = from?.summary.leagues ?? 0;
  const [isMoving, setMoving] = useState(true);
  const { busy, error, submit } = useRequest();

  async function confirm(): Promise<void> {
    if (leagues > 0 && isMoving)
      await callApi("POST", "/api/leagues/move", { token: from?.token, body: { toToken: to.token } });
    onConfirm();
  }

  return (
    <Modal title={t("profile.openThisProfile")} onClose={onClose}>
      <p>
        {rich("profile.nameWithContents", {
          name: (
            <strong>
              <bdi>{to.summary.name ?? t("profile.aPlayerWithNoName")}</bdi>
            </strong>
          ),
          contents: contentsOf(to.summary),
        })}
      </p>
      {from && (
        <>
          <p class="notice error">{t("profile.leftBehind", { contents: contentsOf(from.summary) })}</p>
          <details class={styles.presentCode}>
            <summary>{t("profile.showThatCodeFirst")}</summary>
            <RecoveryCode token={from.token} />
          </details>
        </>
      )}
      {leagues > 0 && (
        <label class={styles.moving}>
          <input type="checkbox" checked={isMoving} onChange={() => setMoving(!isMoving)} />
          <span>{t("profile.moveLeagues", { count: leagues })}</span>
        </label>
      )}
      <Problem message={error} />
      <Button
        label={from ? t("profile.leaveItAndSwitch") : t("profile.openIt")}
        class="primary"
        aria-disabled={busy}
        onClick={submit(confirm)}
      />
      <Button label={t("profile.cancel")} class="quiet" onClick={onClose} />
    </Modal>
  );
}

const NOT_A_CODE = {
  code: "bad-token",
  message: t("profile.isntWholeRecoveryCode"),
};
const NO_PROFILE = {
  code: "unknown",
  message: t("profile.noProfileHasThatCode"),
};

async function lookUp(code: string): Promise<KnownProfile> {
  const token = tokenIn(code);
  if (!token) throw new ApiError(NOT_A_CODE);
  const summary = await callApi("GET", "/api/user/profile", { token });
  if (!summary.exists) throw new ApiError(NO_PROFILE);
  return { token, summary };
}

interface OpenProfileProps {
  present: KnownProfile | null;
  onOpened(news: string): void;
}

export function OpenProfile({ present, onOpened }: OpenProfileProps): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState("");
  const [found, setFound] = useState<KnownProfile | null>(null);
  const { busy, error, send, submit } = useRequest();

  function finish(news: string): void {
    setFound(null);
    setTyped("");
    onOpened(news);
  }

  async function check(code: string): Promise<void> {
    const profile = await lookUp(code);
    if (profile.token === present?.token) finish(t("profile.profileAlreadyOpenHere"));
    else setFound(profile);
  }

  function open({ token }: KnownProfile): void {
    switchProfile(token);
    finish(t("profile.yourProfileNowOpen"));
  }

  useEffect(() => {
    const code = linkedCode.value;
    if (code === null) return;
    linkedCode.value = null;
    // The address no longer holds it, so the field does, in case it must be sent again.
    setTyped(code);
    field.current?.scrollIntoView({ block: "center" });
    void send(() => check(code));
  }, [linkedCode.value]);

  return (
    <form class="card stack" onSubmit={submit(() => check(typed))}>
      <h2>{t("profile.playedOnAnotherDevice")}</h2>
      <TextField label={t("profile.recoveryCode")} required inputRef={field} value={typed} onValue={setTyped} />
      <Problem message={error} />
      <div class="row">
        <Button label={t("profile.findMyProfile")} type="submit" aria-disabled={busy} />
      </div>
      {found && (
        <ConfirmSwitch from={present} to={found} onConfirm={() => open(found)} onClose={() => setFound(null)} />
      )}
    </form>
  );
}

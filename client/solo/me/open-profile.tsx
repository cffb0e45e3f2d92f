import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { ProfileSummary } from "../../../src/protocol/profile.ts";
import { ApiError, api } from "../../net/api.ts";
import { useRequest } from "../../net/use-request.ts";
import { Button } from "../../ui/button.tsx";
import { TextField } from "../../ui/fields.tsx";
import { counted } from "../../ui/format.ts";
import { Modal } from "../../ui/modal.tsx";
import { Problem } from "../../ui/notices.tsx";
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
  return `${counted(wins, "win")} and ${counted(savedWords, "saved word")}`;
}

interface ConfirmSwitchProps {
  from: KnownProfile | null;
  to: KnownProfile;
  onConfirm(): void;
  onClose(): void;
}

/** Asked even when nothing would be left behind, so that a link alone never puts a device on someone's profile. */
function ConfirmSwitch({ from, to, onConfirm, onClose }: ConfirmSwitchProps): JSX.Element {
  const leagues = from?.summary.leagues ?? 0;
  const [isMoving, setMoving] = useState(true);
  const { busy, error, submit } = useRequest();

  async function confirm(): Promise<void> {
    if (leagues > 0 && isMoving)
      await api("POST", "/api/leagues/move", { token: from?.token, body: { toToken: to.token } });
    onConfirm();
  }

  return (
    <Modal title="Open this profile?" onClose={onClose}>
      <p>
        <strong>
          <bdi>{to.summary.name ?? "A player with no name"}</bdi>
        </strong>
        , with {contentsOf(to.summary)}.
      </p>
      {from && (
        <>
          <p class="notice error">
            The profile on this device, with {contentsOf(from.summary)}, will be left behind. Only its own recovery code
            can bring it back.
          </p>
          <details class={styles.presentCode}>
            <summary>Show that code first</summary>
            <RecoveryCode token={from.token} />
          </details>
        </>
      )}
      {leagues > 0 && (
        <label class={styles.moving}>
          <input type="checkbox" checked={isMoving} onChange={() => setMoving(!isMoving)} />
          <span>
            Move my {leagues === 1 ? "place in 1 league" : `places in ${leagues} leagues`} to that profile. Untick this
            if it is someone else’s.
          </span>
        </label>
      )}
      <Problem message={error} />
      <Button
        label={from ? "Leave it and switch" : "Open it"}
        class="primary"
        aria-disabled={busy}
        onClick={submit(confirm)}
      />
      <Button label="Cancel" class="quiet" onClick={onClose} />
    </Modal>
  );
}

const NOT_A_CODE = {
  code: "bad-token",
  message: "That isn’t a whole recovery code. Check that none of it is missing.",
};
const NO_PROFILE = {
  code: "unknown",
  message: "No profile has that code. Check each letter. An erased profile can’t be opened.",
};

async function lookUp(code: string): Promise<KnownProfile> {
  const token = tokenIn(code);
  if (!token) throw new ApiError(NOT_A_CODE);
  const summary = await api<ProfileSummary>("GET", "/api/user/profile", { token });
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
    if (profile.token === present?.token) finish("That profile is already open here.");
    else setFound(profile);
  }

  function open({ token }: KnownProfile): void {
    switchProfile(token);
    finish("Your profile is now open on this device.");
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
      <h2>Played on another device?</h2>
      <TextField label="Recovery code" required inputRef={field} value={typed} onValue={setTyped} />
      <Problem message={error} />
      <div class="row">
        <Button label="Find my profile" type="submit" aria-disabled={busy} />
      </div>
      {found && (
        <ConfirmSwitch from={present} to={found} onConfirm={() => open(found)} onClose={() => setFound(null)} />
      )}
    </form>
  );
}

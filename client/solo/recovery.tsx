import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { ProfileSummary } from "../../src/protocol/profile.ts";
import { api } from "../net/api.ts";
import { asOwnToken, existingProfileToken, isToken } from "../storage/profile-token.ts";
import { askForLastingStorage } from "../storage/stored.ts";
import { Button } from "../ui/button.tsx";
import { CopyButton } from "../ui/copy-button.tsx";
import { download } from "../ui/download.ts";
import { Modal } from "../ui/modal.tsx";
import { Qr } from "../ui/qr.tsx";
import styles from "./recovery.module.css";
import { useShareableOrigin } from "./shareable-origin.ts";

const MARK = "#code=";

/** A fragment is never sent to a server, so the token reaches no log. */
function recoveryLink(origin: string, token: string): string {
  return `${origin}/me${MARK}${token}`;
}

/** The token in a typed code or a pasted link, whatever spaces, dashes and capitals came with it. */
export function tokenIn(text: string): string | null {
  const code =
    text
      .replace(/\s/g, "")
      .split(/#code=/i)
      .pop() ?? "";
  return asOwnToken(code) ?? (isToken(code) ? code : null);
}

/** Takes a recovery link's code out of the address bar and the tab's history. */
export function takeCodeFromAddress(): string | null {
  if (!location.hash.startsWith(MARK)) return null;
  const code = location.hash.slice(MARK.length);
  history.replaceState(null, "", location.pathname);
  return code;
}

export function RecoveryCode({ token }: { token: string }): JSX.Element {
  const origin = useShareableOrigin();
  const save = (): void => {
    const text = `Your Tinsel recovery code:\n${token}\n\nEnter it under My profile, or open this link:\n`;
    download("tinsel-recovery-code.txt", `${text}${recoveryLink(origin ?? location.origin, token)}\n`, "text/plain");
  };
  return (
    <div class={`stack ${styles.recovery}`}>
      {origin ? (
        <>
          <div class={styles.qr}>
            <Qr text={recoveryLink(origin, token)} label="QR code that opens this profile" />
          </div>
          <p>Scan this with the other device, or enter the code there under My profile.</p>
        </>
      ) : (
        <p>On the other device, open Tinsel, go to My profile and enter this code.</p>
      )}
      <code class={styles.code} translate={false}>
        {token.match(/.{1,4}/g)?.map((group, index) => (
          <span key={index}>{group}</span>
        ))}
      </code>
      <div class="row centered">
        <CopyButton text={token} label="Copy the code" />
        <Button label="Save as a file" onClick={save} />
      </div>
      <p class="muted">
        Keep it somewhere safe, like a house key: anyone who has it can open your profile. Safari forgets a site after a
        week unvisited, and this is then the only way back.
      </p>
    </div>
  );
}

/** If this fails, the offer is only made once more. */
export function markRecoveryOffered(token: string): void {
  api("POST", "/api/user/recovery-offered", { token }).catch(() => {});
}

/** Offers the recovery code, after a win or in a league. It shows nothing unless the server says that the offer is due. */
export function RecoveryOffer({ heading = "Keep your wins safe." }: { heading?: string }): JSX.Element | null {
  const token = existingProfileToken();
  const [step, setStep] = useState<"none" | "offer" | "code">("none");

  useEffect(() => {
    if (!token) return;
    askForLastingStorage();
    api<ProfileSummary>("GET", "/api/user/profile", { token }).then(
      ({ offerRecovery }) => setStep(offerRecovery ? "offer" : "none"),
      // The next win asks again.
      () => {},
    );
  }, [token]);

  if (!token || step === "none") return null;

  const answer = (next: "none" | "code"): void => {
    markRecoveryOffered(token);
    setStep(next);
  };

  return (
    <section class="notice stack" style={{ "--gap": "0.5rem" }} aria-label="Keep your progress">
      <p>
        <strong>{heading}</strong> A browser can forget your profile. A recovery code opens it on any device.
      </p>
      <div class="row">
        <Button label="Show my code" class="small" onClick={() => answer("code")} />
        <Button label="Not now" class="small quiet" onClick={() => answer("none")} />
      </div>
      {step === "code" && (
        <Modal title="Your recovery code" onClose={() => setStep("none")}>
          <RecoveryCode token={token} />
        </Modal>
      )}
    </section>
  );
}

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { callApi } from "../net/api.ts";
import { asOwnToken, existingProfileToken, isToken } from "../storage/profile-token.ts";
import { askForLastingStorage } from "../storage/stored.ts";
import { Button } from "../ui/button.tsx";
import { CopyButton } from "../ui/copy-button.tsx";
import { download } from "../ui/download.ts";
import { Modal } from "../ui/modal.tsx";
import { Qr } from "../ui/qr.tsx";
import { t } from "../ui/text.ts";
import styles from "./recovery.module.css";
import { useShareableOrigin } from "./shareable-origin.ts";

const MARK = "#code=";

/** A link that opens a profile. A fragment is never sent to a server, so the token reaches no log. */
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
    const link = recoveryLink(origin ?? location.origin, token);
    const text = t("profile.recoveryFile", { code: token, link });
    download("tinsel-recovery-code.txt", `${text}\n`, "text/plain");
  };
  return (
    <div class={`stack ${styles.recovery}`}>
      {origin ? (
        <>
          <div class={styles.qr}>
            <Qr text={recoveryLink(origin, token)} label={t("profile.qrCodeOpensProfile")} />
          </div>
          <p>{t("profile.scanOtherDeviceEnter")}</p>
        </>
      ) : (
        <p>{t("profile.otherDeviceOpenTinsel")}</p>
      )}
      <code class={styles.code} translate={false}>
        {token.match(/.{1,4}/g)?.map((group, index) => (
          <span key={index}>{group}</span>
        ))}
      </code>
      <div class="row centered">
        <CopyButton text={token} label={t("profile.copyTheCode")} />
        <Button label={t("profile.saveAsAFile")} onClick={save} />
      </div>
      <p class="muted">{t("profile.keepSomewhereSafeLike")}</p>
    </div>
  );
}

/** Tells the server that the code has been offered. If this fails, the offer is only made once more. */
export function markRecoveryOffered(token: string): void {
  callApi("POST", "/api/user/recovery-offered", { token }).catch(() => {});
}

/** Offers the recovery code, after a win or in a league. It shows nothing unless the server says that the offer is due. */
export function RecoveryOffer({ heading = "Keep your wins safe." }: { heading?: string }): JSX.Element | null {
  const token = existingProfileToken();
  const [step, setStep] = useState<"none" | "offer" | "code">("none");

  useEffect(() => {
    if (!token) return;
    askForLastingStorage();
    callApi("GET", "/api/user/profile", { token }).then(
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
    <section class="notice stack" style={{ "--gap": "0.5rem" }} aria-label={t("profile.keepYourProgress")}>
      <p>
        <strong>{heading}</strong> {t("profile.browserCanForgetYour")}
      </p>
      <div class="row">
        <Button label={t("profile.showMyCode")} class="small" onClick={() => answer("code")} />
        <Button label={t("profile.notNow")} class="small quiet" onClick={() => answer("none")} />
      </div>
      {step === "code" && (
        <Modal title={t("profile.yourRecoveryCode")} onClose={() => setStep("none")}>
          <RecoveryCode token={token} />
        </Modal>
      )}
    </section>
  );
}

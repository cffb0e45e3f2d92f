import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../ui/button.tsx";
import { Modal } from "../../ui/modal.tsx";
import { rich, t } from "../../ui/text.ts";
import { markRecoveryOffered, RecoveryCode } from "../recovery.tsx";

/** The card for the recovery code, which stays out of sight until asked for, since the page may be on a shared screen. */
export function RecoveryCard({ token }: { token: string }): JSX.Element {
  const [showing, setShowing] = useState(false);

  function show(): void {
    markRecoveryOffered(token);
    setShowing(true);
  }

  return (
    <section class="card stack">
      <h2>{t("profile.yourRecoveryCode")}</h2>
      <p class="muted">{t("profile.thereIsNoPassword")}</p>
      <div class="row">
        <Button label={t("profile.showMyCode")} onClick={show} />
      </div>
      {showing && (
        <Modal title={t("profile.yourRecoveryCode")} onClose={() => setShowing(false)}>
          <RecoveryCode token={token} />
        </Modal>
      )}
    </section>
  );
}

/** Chrome's own offer to install, held back until the player has seen their code. It can be used once. */
const installOffer = signal<(Event & { prompt?(): unknown }) | null>(null);

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  installOffer.value = event;
});

function Instructions({ hasProfile }: { hasProfile: boolean }): JSX.Element {
  return (
    <>
      <p>{rich("profile.installOnApple", { device: <strong>{t("profile.iPhoneOrIPad")}</strong> })}</p>
      <p>{rich("profile.installOnAndroid", { device: <strong>{t("profile.android")}</strong> })}</p>
      {hasProfile && <p class="muted">{t("profile.ifOpensWithoutYour")}</p>}
    </>
  );
}

export function HomeScreen({ token }: { token: string | null }): JSX.Element | null {
  const [step, setStep] = useState<"closed" | "code" | "instructions">("closed");
  if (matchMedia("(display-mode: standalone)").matches) return null;

  function install(): void {
    const offer = installOffer.value;
    if (token) markRecoveryOffered(token);
    installOffer.value = null;
    offer?.prompt?.();
    setStep(offer ? "closed" : "instructions");
  }

  return (
    <section class="card stack">
      <h2>{t("profile.tinselOnYourHomeScreen")}</h2>
      <p class="muted">{t("profile.opensLikeAppNothing")}</p>
      <div class="row">
        <Button label={t("profile.addToHomeScreen")} onClick={token ? () => setStep("code") : install} />
      </div>
      {step === "code" && token && (
        <Modal title={t("profile.firstKeepYourCode")} onClose={() => setStep("closed")}>
          <p>{t("profile.homeScreenTinselMay")}</p>
          <RecoveryCode token={token} />
          <Button label={t("profile.iHaveMyCode")} class="primary" onClick={install} />
        </Modal>
      )}
      {step === "instructions" && (
        <Modal title={t("profile.addToHomeScreen")} onClose={() => setStep("closed")}>
          <Instructions hasProfile={token !== null} />
        </Modal>
      )}
    </section>
  );
}

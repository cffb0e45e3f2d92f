import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Modal } from "../../ui/modal.tsx";
import { RecoveryCode } from "../profile/recovery-code.tsx";
import { markRecoveryOffered } from "../profile/recovery-offer.tsx";

/** The code stays out of sight until asked for, since the page may be on a shared screen. */
export function RecoveryCard({ token }: { token: string }): JSX.Element {
  const [showing, setShowing] = useState(false);

  function show(): void {
    markRecoveryOffered(token);
    setShowing(true);
  }

  return (
    <section class="card stack">
      <h2>Your recovery code</h2>
      <p class="muted">
        There is no password. This code opens your profile on another device, and is the only way back if this one is
        lost.
      </p>
      <div class="row">
        <button type="button" class="button" onClick={show}>
          Show my code
        </button>
      </div>
      {showing && (
        <Modal title="Your recovery code" onClose={() => setShowing(false)}>
          <RecoveryCode token={token} />
        </Modal>
      )}
    </section>
  );
}

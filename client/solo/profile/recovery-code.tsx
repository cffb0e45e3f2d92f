import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { api } from "../../net/api.ts";
import { CopyButton } from "../../ui/copy-button.tsx";
import { Qr } from "../../ui/qr.tsx";
import { recoveryLink } from "./recovery-link.ts";
import "./recovery-code.css";

const THIS_COMPUTER = /\/\/(localhost|127(\.\d+){3}|\[::1\])(:|$)/;

/** Where another device finds this site. A link to localhost would lead it nowhere, so then the server is asked. */
function useShareableOrigin(): string | null {
  const [origin, setOrigin] = useState(location.origin);
  useEffect(() => {
    if (!THIS_COMPUTER.test(origin)) return;
    api<{ origin: string }>("GET", "/api/user/origin").then(
      (reply) => setOrigin(reply.origin),
      // The code can still be typed.
      () => {},
    );
  }, []);
  return THIS_COMPUTER.test(origin) ? null : origin;
}

export function RecoveryCode({ token }: { token: string }): JSX.Element {
  const origin = useShareableOrigin();
  return (
    <div class="stack recovery">
      {origin ? (
        <>
          <div class="recovery-qr">
            <Qr text={recoveryLink(origin, token)} label="QR code that opens this profile" />
          </div>
          <p>Scan this with the other device, or enter the code there under My profile.</p>
        </>
      ) : (
        <p>On the other device, open Tinsel, go to My profile and enter this code.</p>
      )}
      <code class="recovery-code" translate={false}>
        {token.match(/.{1,4}/g)?.map((group, index) => (
          <span key={index}>{group}</span>
        ))}
      </code>
      <div class="row centered">
        <CopyButton text={token} label="Copy the code" />
      </div>
      <p class="muted">Keep it like a house key: anyone who has it can open your profile.</p>
    </div>
  );
}

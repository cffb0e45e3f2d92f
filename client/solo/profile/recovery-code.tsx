import type { JSX } from "preact";
import { CopyButton } from "../../ui/copy-button.tsx";
import { Qr } from "../../ui/qr.tsx";
import { recoveryLink } from "./recovery-link.ts";
import "./recovery-code.css";

const THIS_COMPUTER = /^(localhost|127\.0\.0\.1|\[::1\])$/;

export function RecoveryCode({ token }: { token: string }): JSX.Element {
  return (
    <div class="stack recovery">
      {THIS_COMPUTER.test(location.hostname) ? (
        <p>On the other device, open Tinsel, go to My profile and enter this code.</p>
      ) : (
        <>
          <div class="recovery-qr">
            <Qr text={recoveryLink(location.origin, token)} label="QR code that opens this profile" />
          </div>
          <p>Scan this with the other device, or enter the code there under My profile.</p>
        </>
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

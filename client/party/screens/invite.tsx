import type { JSX } from "preact";
import { CopyButton } from "../../ui/copy-button.tsx";
import { Qr } from "../../ui/qr.tsx";
import { t } from "../../ui/text.ts";
import { reachNote, withoutScheme } from "../session/address.ts";
import styles from "./common.module.css";

export function Invite({ joinUrl }: { joinUrl: string }): JSX.Element {
  const limit = reachNote(joinUrl);
  return (
    <div class={`${styles.invite} stack centered`}>
      <Qr text={joinUrl} label={t("invite.qrCode")} />
      <b>{withoutScheme(joinUrl)}</b>
      {limit && <p class="muted">{limit}</p>}
      <CopyButton text={joinUrl} label={t("invite.share")} share />
    </div>
  );
}

// The teacher's sheet, which opens the class on any device, and the replacing of its key.
import type { JSX } from "preact";
import { callApi } from "../../net/api.ts";
import { newToken } from "../../net/token.ts";
import { ConfirmButton } from "../../party/host/confirm-button.tsx";
import { reachNote } from "../../party/session/address.ts";
import { rememberRoom } from "../../party/session/my-rooms.ts";
import { Button } from "../../ui/button.tsx";
import { download } from "../../ui/download.ts";
import { Qr } from "../../ui/qr.tsx";
import { t } from "../../ui/text.ts";
import { withKey } from "../classes.ts";
import styles from "./cards.module.css";
import { useDesk } from "./desk.ts";
import paper from "./paper.module.css";
import { BackLink, PrintButton, Waiting } from "./parts.tsx";
import { askRoom, code, hostKey, pageOf, ROOM } from "./room.ts";
import { AddListButton, ListAdvice, TestButton } from "./week.tsx";

/** The page makes the new key, so that it still has it if the room's reply is lost. */
const nextKey = newToken();

async function replaceKey(): Promise<void> {
  await askRoom("POST", `${ROOM}/key`, { body: { hostKey: nextKey } }).catch((error) =>
    // This try, or an earlier one, may have worked all the same.
    callApi("GET", `${ROOM}/lists`, { token: nextKey }).catch(() => Promise.reject(error)),
  );
  rememberRoom(code, { hostKey: nextKey });
  history.replaceState(null, "", withKey(location.pathname, code, nextKey));
  location.reload();
}

export function SheetScreen(): JSX.Element {
  const { desk, reply } = useDesk();
  if (!desk) return <Waiting reply={reply} />;
  const { name = t("status.room", { code }), pupils, origin } = desk;
  const url = `${origin}/class/${code}#host=${hostKey}`;
  const about = t("sheet.about");
  const save = (): void =>
    download(`${t("sheet.title")} ${name}.txt`, `\uFEFF${[name, about, url].join("\r\n\r\n")}\r\n`);
  return (
    <>
      <section class={`card stack ${paper.onScreen}`}>
        <h2>{t("sheet.keepIt")}</h2>
        <div class="row">
          <PrintButton label={t("sheet.print")} />
          <Button label={t("sheet.save")} class="small" onClick={save} />
          {pupils.length > 0 && (
            <a class="button small" href={pageOf("cards")}>
              {t("pupils.printCards")}
            </a>
          )}
          <BackLink />
        </div>
        {pupils.length > 0 && (
          <p>
            <b>{t("classroom.pupilCount", { count: pupils.length })}</b>{" "}
            <bdi class="muted" translate={false}>
              {pupils.map((pupil) => pupil.name).join(", ")}
            </bdi>
          </p>
        )}
        <ListAdvice desk={desk} />
        <div class="row">
          {desk.week && <TestButton />}
          <AddListButton desk={desk} />
        </div>
      </section>
      <section class={`stack centered ${paper.sheet}`} aria-label={t("sheet.title")}>
        <p>{t("sheet.heading")}</p>
        <h2 dir="auto">{name}</h2>
        <p>{about}</p>
        <details class={paper.onScreen}>
          <summary class="button">{t("sheet.show")}</summary>
          <Key url={url} />
        </details>
        <div class={paper.onPaper}>
          <Key url={url} />
        </div>
        {reachNote(origin) && <p>{reachNote(origin)}</p>}
        <p>{t("sheet.ifSeen")}</p>
      </section>
      <p class={`centered ${paper.onScreen}`}>
        <ConfirmButton label={t("sheet.replaceKey")} verb={t("sheet.confirmReplace")} onConfirm={replaceKey}>
          {t("sheet.replaceWarning")}
        </ConfirmButton>
      </p>
    </>
  );
}

/** It is hidden on screen until asked for, since that screen may be the class's board. */
function Key({ url }: { url: string }): JSX.Element {
  return (
    <div class={styles.key}>
      <Qr text={url} label={t("sheet.qrCode")} />
      <a href={url} translate={false}>
        {url}
      </a>
    </div>
  );
}

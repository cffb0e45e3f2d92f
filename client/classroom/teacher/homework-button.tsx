import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ListSummary } from "../../../src/protocol/pack.ts";
import { useRequest } from "../../net/use-request.ts";
import { ConfirmButton } from "../../party/host/confirm-button.tsx";
import { reachNote, reachOf } from "../../party/session/address.ts";
import { Button } from "../../ui/button.tsx";
import { CopyButton } from "../../ui/copy-button.tsx";
import { Modal } from "../../ui/modal.tsx";
import { Problem } from "../../ui/notices.tsx";
import { Qr } from "../../ui/qr.tsx";
import { t } from "../../ui/text.ts";
import type { Desk } from "./desk.ts";
import styles from "./overview.module.css";
import { askRoom, ROOM } from "./room.ts";

/** Sets a list as homework, and shows its link. */
export function HomeworkButton({ desk, list }: { desk: Desk; list: ListSummary }): JSX.Element {
  const request = useRequest();
  const [url, setUrl] = useState<string>();
  const path = `${ROOM}/lists/${list.id}/homework` as const;
  const isOpen = desk.reports.some(({ listId, homeworkUrl }) => listId === list.id && homeworkUrl);
  const label = isOpen ? t("classroom.showLink") : t("classroom.setHomework");

  function show(next?: string): void {
    setUrl(next);
    desk.refresh();
  }

  const open = async (): Promise<void> => show((await askRoom("PUT", path)).homeworkUrl);
  return (
    <>
      <Button label={label} aria-label={`${label}: ${list.name}`} onClick={request.submit(open)} />
      <Problem message={request.error} />
      {url && (
        <Modal title={t("classroom.homeworkFor", { list: list.name })} onClose={() => setUrl(undefined)}>
          <div class={styles.qr}>
            <Qr text={url} label={t("classroom.qrCode")} />
          </div>
          <p>{desk.pupils.length > 0 ? t("classroom.aboutLinkAndCards") : t("classroom.aboutLink")}</p>
          {reachOf(url) !== "anyone" && <p class="notice">{t("classroom.notFromHome", { reason: reachNote(url) })}</p>}
          <CopyButton class="primary" label={t("classroom.copyLink")} text={url} />
          <ConfirmButton
            label={t("classroom.closeHomework")}
            verb={t("classroom.confirmClose")}
            onConfirm={() => askRoom("DELETE", path).then(() => show())}
          >
            {t("classroom.closeWarning")}
          </ConfirmButton>
        </Modal>
      )}
    </>
  );
}

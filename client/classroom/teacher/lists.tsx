// A class's lists on its page: adding one, and what can be done with each.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ListSummary } from "../../../src/protocol/pack.ts";
import { useReply, useRequest } from "../../net/use-request.ts";
import { ListEditor } from "../../party/host/pack/pack-editor.tsx";
import { rowOf } from "../../party/host/pack/rows.ts";
import { reachNote } from "../../party/session/address.ts";
import { Button } from "../../ui/button.tsx";
import { CopyButton } from "../../ui/copy-button.tsx";
import { Modal } from "../../ui/modal.tsx";
import { Loading, Problem } from "../../ui/notices.tsx";
import { t } from "../../ui/text.ts";
import { linkTo } from "../shared-list.ts";
import { useFirst } from "../use-first.tsx";
import type { Desk } from "./desk.ts";
import { HomeworkButton } from "./homework-button.tsx";
import styles from "./overview.module.css";
import { askRoom, code, hostKey, pageOf, ROOM } from "./room.ts";

const LISTS_SHOWN = 5;

interface Props {
  desk: Desk;
  list: ListSummary;
}

interface EditorButtonProps {
  desk: Desk;
  label: string;
  class?: string;
  /** The list to change, or null to start a new one. */
  listId: string | null;
}

export function EditorButton({ desk, listId, ...button }: EditorButtonProps): JSX.Element {
  const [isOpen, setOpen] = useState(false);

  function close(): void {
    setOpen(false);
    desk.refresh();
  }

  return (
    <>
      <Button {...button} onClick={() => setOpen(true)} />
      {isOpen && (
        <Modal title={button.label} wide onClose={close}>
          <ListEditor code={code} hostKey={hostKey} listId={listId} onClose={close} />
        </Modal>
      )}
    </>
  );
}

function ShareLink({ desk, list }: Props): JSX.Element {
  const { value, problem, retry } = useReply(list.id, () => askRoom("GET", `${ROOM}/lists/${list.id}`));
  if (!value) return <Loading error={problem} onRetry={retry} />;
  return (
    <>
      <p>{t("sharedList.about")}</p>
      {reachNote(desk.origin) && <p class="notice">{reachNote(desk.origin)}</p>}
      <CopyButton
        class="primary"
        label={t("classroom.copyLink")}
        text={linkTo(desk.origin, { ...value, words: value.words.map(rowOf) })}
      />
    </>
  );
}

export function ListTools({ desk, list }: Props): JSX.Element {
  const [isSharing, setSharing] = useState(false);
  return (
    <>
      <a class="button small quiet" href={pageOf(`worksheets/${list.id}`)}>
        {t("worksheet.title")}
      </a>
      <EditorButton desk={desk} label={t("class.editList")} class="small quiet" listId={list.id} />
      <Button label={t("sharedList.share")} class="small quiet" onClick={() => setSharing(true)} />
      {isSharing && (
        <Modal title={t("sharedList.share")} onClose={() => setSharing(false)}>
          <ShareLink desk={desk} list={list} />
        </Modal>
      )}
    </>
  );
}

function OtherList({ desk, list }: Props): JSX.Element {
  const request = useRequest();
  const isHomework = desk.reports.some(({ listId, homeworkUrl }) => listId === list.id && homeworkUrl);

  async function play(): Promise<void> {
    await askRoom("PATCH", `${ROOM}/lists/${list.id}`, { body: { inPlay: true } });
    desk.refresh();
    scrollTo(0, 0);
  }

  return (
    <li>
      <details class={styles.list}>
        <summary>
          <bdi>{list.name}</bdi>{" "}
          <small class="muted">
            {t("lists.wordCount", { count: list.wordCount })}
            {isHomework && ` · ${t("classroom.homeworkIsOpen")}`}
          </small>
        </summary>
        <div class="row">
          <Button label={t("class.useThisWeek")} onClick={request.submit(play)} />
          <HomeworkButton desk={desk} list={list} />
          <ListTools desk={desk} list={list} />
        </div>
        <Problem message={request.error} />
      </details>
    </li>
  );
}

export function OtherLists({ desk }: { desk: Desk }): JSX.Element | null {
  const others = desk.lists.filter(({ inPlay }) => !inPlay);
  const [shown, showAll] = useFirst(others, LISTS_SHOWN);
  if (others.length === 0) return null;
  return (
    <section class="card stack">
      <h3>{t("classroom.lists")}</h3>
      <ul class={`plain-list ${styles.rows}`} aria-label={t("classroom.lists")}>
        {shown.map((list) => (
          <OtherList key={list.id} desk={desk} list={list} />
        ))}
      </ul>
      {showAll}
    </section>
  );
}

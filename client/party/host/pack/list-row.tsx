import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ENGLISH } from "../../../../src/protocol/languages.ts";
import type { ListSummary } from "../../../../src/protocol/pack.ts";
import { Button } from "../../../ui/button.tsx";
import { t } from "../../../ui/text.ts";
import { ClassroomLink } from "../../modes/lesson/classroom-link.tsx";
import type { ScreenProps } from "../../session/session.ts";
import type { Editing } from "./editing.ts";
import { languageName } from "./language-name.ts";
import { EditorNotice } from "./list-source.tsx";
import styles from "./lists.module.css";

const LISTS_SHOWN = 3;

type Props = ScreenProps & { editing: Editing };

function ListRow({ room, editing, list }: Props & { list: ListSummary }): JSX.Element {
  const { id, name, language, wordCount } = list;
  const isInPlay = room.settings.pack === "custom" && room.list?.id === id;

  async function edit(): Promise<void> {
    if (editing.kept.value?.id !== id) await editing.open(id);
    if (editing.kept.value?.id === id) document.getElementById("open-list")?.focus();
  }

  return (
    <li class={`${styles.list} ${isInPlay ? styles.inPlay : ""}`}>
      <p>
        <b dir="auto">{name}</b>{" "}
        <small class="muted">
          {t("lists.wordCount", { count: wordCount })}
          {language !== ENGLISH && ` · ${languageName(language)}`}
        </small>
      </p>
      <div class={styles.listButtons}>
        <Button
          label={isInPlay ? t("editor.inPlay") : t("editor.play")}
          class={isInPlay ? `small ${styles.playing}` : "small"}
          aria-label={isInPlay ? t("editor.listInPlay", { name }) : t("editor.playList", { name })}
          onClick={() => isInPlay || editing.play(id)}
        />
        <Button
          label={t("editor.edit")}
          class="quiet small"
          aria-label={t("editor.editList", { name })}
          onClick={edit}
        />
      </div>
    </li>
  );
}

/** The newest few, and the one in play, until the host asks for all. */
export function RoomLists(props: Props): JSX.Element {
  const lists = props.editing.lists.value ?? [];
  const [showsAll, setShowsAll] = useState(false);
  const shown = lists.filter(({ inPlay }, at) => showsAll || inPlay || at < LISTS_SHOWN);
  return (
    <>
      {lists.length > 0 && (
        <section class={`${styles.lists} stack`} aria-label={t("editor.roomsLists")}>
          <div class={styles.head}>
            <h3>{t("editor.listCount", { count: lists.length })}</h3>
            {(showsAll || shown.length < lists.length) && (
              <Button
                label={showsAll ? t("editor.showFewer") : t("editor.showAll")}
                class="quiet small"
                onClick={() => setShowsAll(!showsAll)}
              />
            )}
          </div>
          <ul class="plain-list">
            {shown.map((list) => (
              <ListRow key={list.id} {...props} list={list} />
            ))}
          </ul>
          <p>
            <ClassroomLink session={props.session} label={t("editor.homeworkLink")} />
          </p>
        </section>
      )}
      <EditorNotice editing={props.editing} place="lists" />
    </>
  );
}

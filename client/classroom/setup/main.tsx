// The teachers' way in, at /teach: this browser's classes, a list that came by link, and the form for a new class.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { LANGUAGE_NAMES } from "../../../src/protocol/language-names.ts";
import type { Level } from "../../../src/protocol/levels.ts";
import { LIMITS } from "../../../src/protocol/limits.ts";
import { useRequest } from "../../net/use-request.ts";
import { languageName } from "../../party/host/pack/language-name.ts";
import { ListsApi } from "../../party/host/pack/lists-api.ts";
import { myRoom } from "../../party/session/my-rooms.ts";
import { Button } from "../../ui/button.tsx";
import { TextField } from "../../ui/fields.tsx";
import { Problem } from "../../ui/notices.tsx";
import { mountPage, Page } from "../../ui/page.tsx";
import { LANGUAGE, t } from "../../ui/text.ts";
import { AS_TYPED } from "../../ui/typing.ts";
import { WordChips } from "../../ui/word-chips.tsx";
import { myClasses } from "../classes.ts";
import { LevelField, NamesField } from "../names-field.tsx";
import { ReadyListButton } from "../ready-lists/picker.tsx";
import { type LooseList, listInLink } from "../shared-list.ts";
import { makeClass } from "./make-class.ts";

const encoded = new URLSearchParams(location.hash.slice(1)).get("list");
const shared = encoded === null ? undefined : listInLink(encoded);
addEventListener("hashchange", () => location.reload());

function Preview({ list }: { list: LooseList }): JSX.Element {
  return (
    <>
      <h3 dir="auto">{list.name}</h3>
      <WordChips words={list.words.map(({ word }) => word)} />
    </>
  );
}

function SharedList({ list }: { list: LooseList }): JSX.Element {
  const request = useRequest();

  async function copyTo(code: string): Promise<void> {
    // This week's list stays this week's.
    const lists = new ListsApi(code, myRoom(code)?.hostKey ?? "");
    await lists.add({ ...list, inPlay: (await lists.all()).length === 0 });
    location.assign(`/class/${code}`);
  }

  return (
    <section class="card stack">
      <h2>{t("sharedList.title")}</h2>
      <Preview list={list} />
      {myClasses().map(({ code, name }) => (
        <Button
          key={code}
          label={t("sharedList.copyTo", { name })}
          class="primary"
          onClick={request.submit(() => copyTo(code))}
        />
      ))}
      <Problem message={request.error} />
      <p class="muted">{t("sharedList.otherClass")}</p>
    </section>
  );
}

function MyClasses(): JSX.Element | null {
  if (myClasses().length === 0) return null;
  return (
    <section class="card stack">
      <h2>{t("teach.yourClasses")}</h2>
      {myClasses().map(({ code, name }) => (
        <a key={code} class="button" href={`/class/${code}`} dir="auto">
          {name}
        </a>
      ))}
    </section>
  );
}

function NewClassForm(): JSX.Element {
  const request = useRequest();
  const [name, setName] = useState("");
  const [names, setNames] = useState("");
  const [tier, setTier] = useState<Level>("young");
  const [pasted, setPasted] = useState("");
  const [language, setLanguage] = useState(LANGUAGE);
  const [picked, setPicked] = useState(shared);
  const make = async (): Promise<void> =>
    location.assign(await makeClass({ name, names, tier, list: picked ?? pasted, language }));
  return (
    <form class="card stack" onSubmit={request.submit(make)}>
      <h2>{t("teach.newClass")}</h2>
      <p>{t("teach.intro")}</p>
      <TextField
        label={t("teach.className")}
        value={name}
        onValue={setName}
        placeholder={t("teach.defaultName")}
        maxLength={LIMITS.listNameLength}
        dir="auto"
        autocapitalize="words"
        autofocus={!shared && myClasses().length === 0}
      />
      <NamesField value={names} onValue={setNames} />
      {names.trim() ? (
        <LevelField value={tier} onValue={setTier} />
      ) : (
        <p class="muted">{t("teach.namesAreOptional")}</p>
      )}
      {picked ? (
        <>
          <Preview list={picked} />
          <Button label={t("teach.otherList")} class="quiet" onClick={() => setPicked(undefined)} />
        </>
      ) : (
        <>
          <label class="field">
            {t("teach.words")}
            <textarea
              {...AS_TYPED}
              rows={5}
              value={pasted}
              dir="auto"
              placeholder={t("teach.wordsExample")}
              onInput={(event) => setPasted(event.currentTarget.value)}
            />
          </label>
          {pasted.trim() && (
            <label class="field">
              {t("teach.wordsLanguage")}
              <select value={language} onChange={(event) => setLanguage(event.currentTarget.value)}>
                {LANGUAGE_NAMES.map(([tag = ""]) => (
                  <option key={tag} value={tag}>
                    {languageName(tag)}
                  </option>
                ))}
              </select>
            </label>
          )}
          <ReadyListButton onPick={setPicked} />
        </>
      )}
      <Problem message={request.error} />
      <button type="submit" class="button primary" aria-disabled={request.busy}>
        {t("teach.make")}
      </button>
      <p class="muted">{t("teach.haveSheet")}</p>
    </form>
  );
}

mountPage(
  <Page title={t("teach.title")}>
    {encoded !== null && !shared && <Problem message={t("sharedList.broken")} />}
    {shared ? <SharedList list={shared} /> : <MyClasses />}
    <NewClassForm />
  </Page>,
);

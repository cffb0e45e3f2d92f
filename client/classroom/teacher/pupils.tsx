// The class list's page: each pupil's card and name, new pupils, earlier results, and the year's end.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ClassPupil } from "../../../src/protocol/class.ts";
import type { Level } from "../../../src/protocol/levels.ts";
import { newToken } from "../../net/token.ts";
import { useReply, useRequest } from "../../net/use-request.ts";
import { ConfirmButton } from "../../party/host/confirm-button.tsx";
import { Button } from "../../ui/button.tsx";
import { TextField } from "../../ui/fields.tsx";
import { Modal } from "../../ui/modal.tsx";
import { Problem } from "../../ui/notices.tsx";
import { t } from "../../ui/text.ts";
import { LevelField, NamesField } from "../names-field.tsx";
import { Card, type Register, useRegister } from "./cards.tsx";
import { exportEverything } from "./export.ts";
import styles from "./overview.module.css";
import { BackLink, Waiting } from "./parts.tsx";
import { askRoom, pageOf, ROOM } from "./room.ts";

const PREVIEW_AFTER_MS = 400;

interface Props {
  register: Register;
  onChange(): void;
}

function RenameForm({
  label,
  name,
  onName,
}: {
  label: string;
  name: string;
  onName(name: string): Promise<void>;
}): JSX.Element {
  const request = useRequest();
  const [typed, setTyped] = useState(name);
  return (
    <form class="stack" onSubmit={request.submit(() => onName(typed))}>
      <TextField label={label} value={typed} onValue={setTyped} dir="auto" autocapitalize="words" />
      <Problem message={request.error} />
      {typed !== name && (
        <button type="submit" class="button primary">
          {t("pupils.rename")}
        </button>
      )}
    </form>
  );
}

function PupilDialog({
  register,
  pupil,
  onChange,
  onClose,
}: Props & { pupil: ClassPupil; onClose(): void }): JSX.Element {
  const request = useRequest();
  const path = `${ROOM}/pupils/${pupil.id}` as const;
  const change = (body: object): Promise<void> => askRoom("PATCH", path, { body }).then(onChange);
  return (
    <Modal title={pupil.name} onClose={onClose}>
      <p>{t("pupils.forgottenCard")}</p>
      <Card register={register} pupil={pupil} />
      <div class="row">
        <a class="button small" href={pageOf(`cards/${pupil.id}`)}>
          {t("pupils.printCard")}
        </a>
        <ConfirmButton
          label={t("pupils.replaceCard")}
          verb={t("sheet.confirmReplace")}
          onConfirm={() => askRoom("POST", `${path}/card`).then(onChange)}
        >
          {t("pupils.replaceWarning")}
        </ConfirmButton>
      </div>
      <RenameForm key={pupil.name} label={t("pupils.name")} name={pupil.name} onName={(name) => change({ name })} />
      <LevelField value={pupil.tier} onValue={(tier) => request.send(() => change({ tier }))} />
      <Problem message={request.error} />
      <ConfirmButton
        label={t("pupils.erase")}
        verb={t("report.confirmErase")}
        onConfirm={() => askRoom("DELETE", path).then(onChange)}
      >
        {t("pupils.eraseWarning")}
      </ConfirmButton>
    </Modal>
  );
}

function PupilList(props: Props): JSX.Element {
  const { pupils } = props.register;
  const [openId, setOpenId] = useState<string>();
  const open = pupils.find(({ id }) => id === openId);
  const hasNamesakes = new Set(pupils.map(({ name }) => name.toLowerCase())).size < pupils.length;
  return (
    <section class="card stack">
      <h3>{t("classroom.pupilCount", { count: pupils.length })}</h3>
      <a class="button primary" href={pageOf("cards")}>
        {t("pupils.printCards")}
      </a>
      {hasNamesakes && <p class="notice">{t("pupils.namesakes")}</p>}
      <ul class={`plain-list ${styles.rows}`}>
        {pupils.map(({ id, name }) => (
          <li key={id} class={styles.row}>
            <p>
              <a href={pageOf(`pupils/${id}`)} translate={false}>
                <bdi>{name}</bdi>
              </a>
            </p>
            <Button
              label={t("pupils.cardAndName")}
              class="small"
              aria-label={`${t("pupils.cardAndName")}: ${name}`}
              onClick={() => setOpenId(id)}
            />
          </li>
        ))}
      </ul>
      {open && <PupilDialog {...props} pupil={open} onClose={() => setOpenId(undefined)} />}
    </section>
  );
}

function AddPupils({ register: { pupils }, onChange }: Props): JSX.Element {
  const request = useRequest();
  const [names, setNames] = useState("");
  const [requestId, setRequestId] = useState(newToken);
  const [tier, setTier] = useState<Level>(pupils[0]?.tier ?? "young");
  const preview = useReply(
    names,
    async () => {
      if (!names.trim()) return [];
      const list = await askRoom("POST", `${ROOM}/pupils`, { body: { names, dryRun: true } });
      return list.pupils.filter(({ id }) => !pupils.some((old) => old.id === id)).map(({ name }) => name);
    },
    PREVIEW_AFTER_MS,
  );

  async function add(): Promise<void> {
    await askRoom("POST", `${ROOM}/pupils`, { body: { names, tier, requestId } });
    setRequestId(newToken());
    setNames("");
    onChange();
  }

  return (
    <form class="card stack" onSubmit={request.submit(add)}>
      <h3>{t("pupils.add")}</h3>
      {pupils.length === 0 && <p>{t("pupils.aboutClassList")}</p>}
      <NamesField value={names} onValue={setNames} />
      {names.trim() && preview.value?.length ? <p>{t("pupils.willAdd", { names: preview.value.join(", ") })}</p> : null}
      <LevelField value={tier} onValue={setTier} />
      <Problem message={request.error ?? preview.problem} />
      <button type="submit" class="button" aria-disabled={request.busy}>
        {t("pupils.add")}
      </button>
    </form>
  );
}

function EarlierName({
  register: { pupils },
  earlier,
  onChange,
}: Props & { earlier: Register["earlier"][number] }): JSX.Element {
  const namesakes = pupils.filter(({ name }) => name.toLowerCase() === earlier.name.toLowerCase());
  const [pickedId, setPickedId] = useState<string>();
  const pupil = pupils.find(({ id }) => id === (pickedId ?? (namesakes.length === 1 && namesakes[0]?.id)));
  return (
    <div class="stack" style={{ "--gap": "0.4rem" }}>
      <label class="field">
        {t("pupils.whoseResults", { name: earlier.name })}
        <select value={pupil?.id ?? ""} onChange={(event) => setPickedId(event.currentTarget.value)}>
          <option value="">{t("pupils.nobodyListed")}</option>
          {pupils.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
      </label>
      {pupil && (
        <ConfirmButton
          label={t("pupils.joinResults", { name: pupil.name })}
          verb={t("pupils.confirmJoin")}
          onConfirm={() =>
            askRoom("PATCH", `${ROOM}/pupils/${pupil.id}`, { body: { earlierId: earlier.id } }).then(onChange)
          }
        >
          {t("pupils.joinWarning", { earlier: earlier.name, name: pupil.name })}
        </ConfirmButton>
      )}
    </div>
  );
}

function YearEnd({ onChange }: Props): JSX.Element {
  const request = useRequest();
  return (
    <section class="card stack">
      <h3>{t("yearEnd.title")}</h3>
      <p>{t("yearEnd.about")}</p>
      <Button label={t("yearEnd.export")} aria-disabled={request.busy} onClick={request.submit(exportEverything)} />
      <Problem message={request.error} />
      <ConfirmButton
        label={t("yearEnd.erase")}
        verb={t("report.confirmEraseEverywhere")}
        onConfirm={() => askRoom("DELETE", `${ROOM}/pupils`).then(onChange)}
      >
        {t("yearEnd.eraseWarning")}
      </ConfirmButton>
    </section>
  );
}

export function PupilsScreen(): JSX.Element {
  const reply = useRegister();
  const register = reply.value;
  if (!register) return <Waiting reply={reply} />;
  const props = { register, onChange: reply.retry };
  const { name = "", pupils, earlier } = register;
  const nameClass = (name: string): Promise<void> =>
    askRoom("PUT", `${ROOM}/class`, { body: { name } }).then(reply.retry);
  return (
    <>
      <h2>{t("pupils.title")}</h2>
      <p>
        <BackLink />
      </p>
      <Problem message={reply.problem} />
      <div class={styles.overview}>
        {pupils.length > 0 && <PupilList {...props} />}
        <div class="stack">
          {pupils.length > 0 && earlier.length > 0 && (
            <section class="card stack">
              <h3>{t("pupils.earlier")}</h3>
              {earlier.map((one) => (
                <EarlierName key={one.id} {...props} earlier={one} />
              ))}
            </section>
          )}
          <AddPupils {...props} />
          <section class="card">
            <RenameForm key={name} label={t("teach.className")} name={name} onName={nameClass} />
          </section>
          <YearEnd {...props} />
        </div>
      </div>
    </>
  );
}

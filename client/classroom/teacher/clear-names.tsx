import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Report } from "../../../src/protocol/reports.ts";
import { ConfirmButton } from "../../party/host/confirm-button.tsx";
import { Button } from "../../ui/button.tsx";
import { Modal } from "../../ui/modal.tsx";
import { t } from "../../ui/text.ts";
import { askRoom, ROOM } from "./room.ts";
import { totalsOf } from "./wording.ts";

interface Props {
  report: Report;
  onChange(): void;
}

function NamesDialog({ report, onChange, onClose }: Props & { onClose(): void }): JSX.Element {
  const allIds = report.pupils.map(({ id }) => id);
  const idleIds = report.pupils.filter((pupil) => totalsOf(pupil).asked === 0).map(({ id }) => id);
  const [pupilIds, setPupilIds] = useState<string[]>([]);
  const toggle = (id: string): void =>
    setPupilIds(pupilIds.includes(id) ? pupilIds.filter((other) => other !== id) : [...pupilIds, id]);
  const erase = (): Promise<void> =>
    askRoom("POST", `${ROOM}/reports/${report.id}/erase-pupils`, { body: { pupilIds } }).then(onChange).then(onClose);
  return (
    <Modal title={t("report.clearNames")} onClose={onClose}>
      <p>{t("report.pickNames")}</p>
      <div class="row">
        <Button label={t("report.allWithNoMarks")} class="small" onClick={() => setPupilIds(idleIds)} />
        <Button label={t("report.allNames")} class="small" onClick={() => setPupilIds(allIds)} />
        {pupilIds.length > 0 && (
          <ConfirmButton
            label={t("report.eraseNames", { count: pupilIds.length })}
            verb={t("report.confirmErase")}
            onConfirm={erase}
          >
            {t("report.eraseNamesWarning")}
          </ConfirmButton>
        )}
      </div>
      <div class="choices" translate={false} data-rapid>
        {report.pupils.map(({ id, name }) => (
          <Button
            key={id}
            label={name}
            class="small"
            dir="auto"
            aria-pressed={pupilIds.includes(id)}
            onClick={() => toggle(id)}
          />
        ))}
      </div>
    </Modal>
  );
}

/** Erases many rows of a report at once, for when someone has filled it with false names. */
export function ClearNames(props: Props): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button label={t("report.clearNames")} class="small quiet" onClick={() => setOpen(true)} />
      {isOpen && <NamesDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}

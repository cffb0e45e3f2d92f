import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ENGLISH } from "../../../src/protocol/languages.ts";
import { useReply } from "../../net/use-request.ts";
import { Button } from "../../ui/button.tsx";
import { Modal } from "../../ui/modal.tsx";
import { Loading } from "../../ui/notices.tsx";
import { LANGUAGE, t } from "../../ui/text.ts";
import type { LooseList } from "../shared-list.ts";
import { readReadyLists, SPELLINGS, type Spelling } from "./format.ts";
import styles from "./picker.module.css";

const AGES = ["5-to-7", "7-to-9", "9-to-11"] as const;

interface Props {
  onPick(list: LooseList): void;
}

function Weeks({ onPick }: Props): JSX.Element {
  const { value: shipped, problem, retry } = useReply("", () => import("./shipped.ts"));
  const [age, setAge] = useState<(typeof AGES)[number]>("7-to-9");
  const [spelling, setSpelling] = useState<Spelling>(navigator.language === "en-US" ? "en-US" : "en-GB");
  if (!shipped) return <Loading error={problem && t("failure.offline")} onRetry={retry} />;
  return (
    <>
      {LANGUAGE !== ENGLISH && <p>{t("readyLists.areEnglish")}</p>}
      <div class="choices">
        {AGES.map((one) => (
          <Button
            key={one}
            label={t(`readyLists.ages.${one}`)}
            class="small"
            aria-pressed={one === age}
            onClick={() => setAge(one)}
          />
        ))}
      </div>
      <div class="choices">
        {SPELLINGS.map((one) => (
          <Button
            key={one}
            label={t(`readyLists.spelling.${one}`)}
            class="small"
            aria-pressed={one === spelling}
            onClick={() => setSpelling(one)}
          />
        ))}
      </div>
      <ol class={`plain-list ${styles.weeks}`}>
        {readReadyLists(shipped.FILES[age], spelling).map((list, at) => {
          const name = t("readyLists.weekName", { number: at + 1, pattern: list.name });
          const words = list.words.map(({ word }) => word).join(", ");
          return (
            <li key={name} translate={false}>
              <Button label={name} detail={words} class="quiet" onClick={() => onPick({ ...list, name })} />
            </li>
          );
        })}
      </ol>
    </>
  );
}

/** Offers the shipped weekly lists. */
export function ReadyListButton({ onPick }: Props): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const label = t("readyLists.pick");

  function pick(list: LooseList): void {
    setOpen(false);
    onPick(list);
  }

  return (
    <>
      <Button label={label} class="quiet" onClick={() => setOpen(true)} />
      {isOpen && (
        <Modal title={label} wide onClose={() => setOpen(false)}>
          <Weeks onPick={pick} />
        </Modal>
      )}
    </>
  );
}

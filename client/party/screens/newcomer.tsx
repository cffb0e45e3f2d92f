// What is asked of each player who is added to a shared device.
import type { JSX } from "preact";
import { LEVELS } from "../../../src/protocol/levels.ts";
import type { PlayerJoin } from "../../../src/protocol/schemas/commands.ts";
import { t } from "../../ui/text.ts";

export const READERS = ["notReading", ...LEVELS] as const;
export type Reader = (typeof READERS)[number];

export function needsOf(reader: Reader): Pick<PlayerJoin, "tier" | "aids"> {
  return reader === "notReading" ? { tier: "young", aids: [reader] } : { tier: reader };
}

export function wordingOf(reader: Reader): { label: string; detail: string } {
  return reader === "notReading"
    ? { label: t("aid.notReading"), detail: t("joinForm.notReadingDetail") }
    : { label: t(`level.${reader}.name`), detail: `${t(`level.${reader}.ages`)} · ${t(`level.${reader}.sample`)}` };
}

export function ReaderOptions(): JSX.Element {
  return (
    <>
      {READERS.map((reader) => (
        <option key={reader} value={reader}>
          {reader === "notReading"
            ? t("aid.notReading")
            : `${t(`level.${reader}.name`)} · ${t(`level.${reader}.ages`)}`}
        </option>
      ))}
    </>
  );
}

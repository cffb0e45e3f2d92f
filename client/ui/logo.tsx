import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "./text.ts";
import { SlidingWord } from "./tile.tsx";
import { prefersStillness } from "./timing.ts";

const SPELLINGS = ["TINSEL", "LISTEN", "SILENT", "TINSEL"];
const LAST = SPELLINGS.length - 1;
const STEP_MS = 1400;

/** Opens on the name, shuffles once and comes back to it, since endless motion would need a pause button. */
export function Logo({ still }: { still?: boolean }): JSX.Element {
  const [step, setStep] = useState(still || prefersStillness() ? LAST : 0);
  useEffect(() => {
    if (step === LAST) return;
    const timer = setTimeout(() => setStep(step + 1), STEP_MS);
    return () => clearTimeout(timer);
  }, [step]);
  return <SlidingWord tiles={[..."TINSEL"]} shown={[...(SPELLINGS[step] ?? "")]} label={t("common.tinsel")} />;
}

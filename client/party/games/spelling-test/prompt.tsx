import type { JSX } from "preact";
import { t } from "../../../ui/text.ts";
import styles from "./test.module.css";

/** All that a pupil is shown of a word. */
export function Prompt({ hint }: { hint?: string | null }): JSX.Element {
  return (
    <>
      <h2>
        <span aria-hidden="true">👂</span> {t("classroom.listenThenSpell")}
      </h2>
      {hint && (
        <p class={styles.sentence} dir="auto" translate={false}>
          {hint}
        </p>
      )}
    </>
  );
}

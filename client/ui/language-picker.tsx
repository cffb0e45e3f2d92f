import type { JSX } from "preact";
import { isString, slot } from "../storage/slot.ts";
import styles from "./language-picker.module.css";
import { LANGUAGE, t } from "./text.ts";

/** Each page reads this choice as it loads: see scripts/vite/language-choice.ts. */
const choice = slot("localStorage", "language", isString);

/** A language's own name for itself. */
function ownNameOf(language: string): string {
  return TINSEL_LANGUAGES.find(({ tag }) => tag === language)?.name ?? language;
}

interface ChoicesProps {
  /** Shown above the languages. Without it, only a screen reader is told what they are. */
  legend?: string;
  tags: readonly string[];
  chosen: string;
  onChoose(tag: string): void;
}

/** Every name is on show, since whoever needs another language may not be able to read a menu's label. */
export function LanguageChoices({ legend, tags, chosen, onChoose }: ChoicesProps): JSX.Element {
  return (
    <fieldset class={styles.languages}>
      <legend class={legend ? styles.legend : "visually-hidden"}>{legend ?? t("common.language")}</legend>
      {tags.map((tag) => (
        <button
          key={tag}
          type="button"
          lang={tag}
          translate={false}
          aria-pressed={tag === chosen}
          onClick={() => tag === chosen || onChoose(tag)}
        >
          {ownNameOf(tag)}
        </button>
      ))}
    </fieldset>
  );
}

/** Switches this device's screens, which takes a reload. `onLeave` runs first. */
export function LanguagePicker({ legend, onLeave }: { legend?: string; onLeave?(tag: string): void }): JSX.Element {
  function choose(tag: string): void {
    choice.write(tag);
    onLeave?.(tag);
    location.reload();
  }
  const tags = TINSEL_LANGUAGES.map(({ tag }) => tag);
  return <LanguageChoices legend={legend} tags={tags} chosen={LANGUAGE} onChoose={choose} />;
}

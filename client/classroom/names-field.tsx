import type { JSX } from "preact";
import { LEVELS, type Level } from "../../src/protocol/levels.ts";
import { t } from "../ui/text.ts";
import { AS_TYPED } from "../ui/typing.ts";

export function NamesField({ value, onValue }: { value: string; onValue(names: string): void }): JSX.Element {
  return (
    <label class="field">
      {t("teach.names")}
      <textarea
        {...AS_TYPED}
        rows={5}
        value={value}
        dir="auto"
        autocapitalize="words"
        placeholder={t("teach.namesExample")}
        onInput={(event) => onValue(event.currentTarget.value)}
      />
    </label>
  );
}

export function LevelField({ value, onValue }: { value: Level; onValue(level: Level): void }): JSX.Element {
  return (
    <label class="field">
      {t("teach.level")}
      <select value={value} onChange={(event) => onValue(event.currentTarget.value as Level)}>
        {LEVELS.map((level) => (
          <option key={level} value={level}>
            {t(`level.${level}.ages`)}
          </option>
        ))}
      </select>
    </label>
  );
}

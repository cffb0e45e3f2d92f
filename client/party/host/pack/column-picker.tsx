import type { JSX } from "preact";
import type { Layout } from "../../../../src/protocol/pack.ts";
import { Button } from "../../../ui/button.tsx";
import { t } from "../../../ui/text.ts";
import { Switch } from "../switch.tsx";
import type { Editing } from "./editing.ts";
import styles from "./lists.module.css";
import { pickLayout, type Source } from "./reading.ts";

const ROLES = {
  wordColumn: t("editor.column.word"),
  hintColumn: t("editor.column.hint"),
  levelColumn: t("editor.column.level"),
} as const;
const ROLE_NAMES = Object.keys(ROLES) as Role[];
const ROWS_SHOWN = 4;

type Role = keyof typeof ROLES;

/** The column that had the role takes this one's old role, and the words always keep a column. */
function withRole(layout: Layout, column: number, role: Role | undefined, width: number): Layout {
  const next = { ...layout };
  const old = ROLE_NAMES.find((name) => layout[name] === column);
  if (old) next[old] = role ? layout[role] : 0;
  if (role) next[role] = column;
  if (next.wordColumn > 0) return next;
  const others = Array.from({ length: width }, (_, at) => at + 1).filter((other) => other !== column);
  const wordColumn = others.find((other) => ROLE_NAMES.every((name) => next[name] !== other)) ?? others[0];
  return wordColumn ? withRole({ ...next, wordColumn: 0 }, wordColumn, "wordColumn", width) : layout;
}

/** The first rows of the list that was just read, with a picker above each column. */
export function ColumnPicker({ editing, source }: { editing: Editing; source: Source }): JSX.Element {
  const { rows, language: _, ...layout } = source.table;
  const [first = []] = rows;
  const isEveryCell = layout.wordColumn === 0;
  const isPlain = !layout.header && (first.length === 1 || (isEveryCell && rows.length === 1));
  const pick = (next: Partial<Layout>): Promise<void> => pickLayout(editing, source, next);
  const roleOf = (column: number): string =>
    isEveryCell ? "wordColumn" : (ROLE_NAMES.find((name) => layout[name] === column) ?? "");

  async function choose(column: number, select: HTMLSelectElement): Promise<void> {
    const before = editing.source.value;
    await pick(
      withRole(
        layout,
        column,
        ROLE_NAMES.find((name) => name === select.value),
        first.length,
      ),
    );
    if (editing.source.value === before) select.value = roleOf(column);
  }

  return (
    <details class={styles.columns} open={source.isInDoubt || !isPlain || Object.keys(source.layout).length > 0}>
      <summary>{t("editor.howRead")}</summary>
      <div class={styles.scroller}>
        <table>
          <thead>
            <tr>
              {first.map((_, at) => (
                <th key={at} scope="col" class="field">
                  <select
                    aria-label={t("editor.columnNumber", { number: at + 1 })}
                    value={roleOf(at + 1)}
                    class={roleOf(at + 1) && styles.used}
                    onChange={(event) => choose(at + 1, event.currentTarget)}
                  >
                    {ROLE_NAMES.slice(0, first.length > 1 ? undefined : 1).map((name) => (
                      <option key={name} value={name}>
                        {ROLES[name]}
                      </option>
                    ))}
                    {first.length > 1 && <option value="">{t("editor.unusedColumn")}</option>}
                  </select>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.slice(0, ROWS_SHOWN).map((cells, line) => (
              <tr key={line} class={line === 0 && layout.header ? styles.headings : ""}>
                {cells.map((cell, at) => (
                  <td key={at} dir="auto" class={roleOf(at + 1) ? "" : "muted"}>
                    {cell}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <Switch
        label={t("editor.firstRowIsHeadings")}
        on={layout.header}
        onChange={(header) => pick({ ...source.layout, header })}
      />
      {first.length > 1 && (
        <Switch
          label={t("editor.everyCellIsAWord")}
          on={isEveryCell}
          onChange={(on) => pick({ header: layout.header, wordColumn: on ? 0 : 1 })}
        />
      )}
      {source.isInDoubt && (
        <Button
          label={t("editor.useColumns")}
          class="primary"
          aria-disabled={editing.isBusy.value}
          onClick={() => pick(layout)}
        />
      )}
    </details>
  );
}

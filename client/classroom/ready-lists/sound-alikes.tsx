import type { JSX } from "preact";
import { isEnglish } from "../../../src/protocol/languages.ts";
import { useReply } from "../../net/use-request.ts";
import type { WordRow } from "../../party/host/pack/rows.ts";
import { Button } from "../../ui/button.tsx";
import { listOf } from "../../ui/format.ts";
import { t } from "../../ui/text.ts";

const MOST_NAMED = 8;

interface Props {
  rows: readonly WordRow[];
  language: string;
  /** Whether the words start unfolded, as on a `<details>`. */
  open?: boolean;
  /** Is given the rows with the shipped sentences added. */
  onSentences(rows: WordRow[]): void;
}

/** Points out words that have no sentence and sound like another, since a pupil who hears one can't know which is meant. */
export function SoundAlikes({ rows, language, open, onSentences }: Props): JSX.Element | null {
  const isBare = ({ word, hint }: WordRow): boolean => word.trim() !== "" && hint.trim() === "";
  const bare = isEnglish(language) ? rows.filter(isBare) : [];
  const hasAny = bare.length > 0;
  const { value: shipped } = useReply(`${hasAny}`, async () => (hasAny ? import("./shipped.ts") : undefined));
  if (!shipped) return null;
  const keyOf = ({ word }: WordRow): string => word.trim().toLowerCase().replace("’", "'");
  const sentenceFor = (row: WordRow): string | undefined =>
    isBare(row) ? shipped.SENTENCES.get(keyOf(row)) : undefined;
  const unclear = bare.filter((row) => shipped.SOUND_ALIKES.has(keyOf(row)));
  const count = unclear.filter(sentenceFor).length;
  if (unclear.length === 0) return null;
  const withSentence = (row: WordRow): WordRow =>
    unclear.includes(row) ? { ...row, hint: sentenceFor(row) ?? "" } : row;
  const lines = unclear.slice(0, MOST_NAMED).map((row, at) => (
    <p key={at}>
      {t("soundAlikes.soundsLike", { word: row.word, others: listOf(shipped.SOUND_ALIKES.get(keyOf(row)) ?? []) })}{" "}
      {sentenceFor(row) && <span class="muted">{t("soundAlikes.offer", { sentence: sentenceFor(row) ?? "" })}</span>}
    </p>
  ));
  return (
    <div class="notice stack" style={{ "--gap": "0.4rem" }}>
      <details open={open}>
        <summary style={{ padding: "0.75rem 0" }}>
          <b>{t("soundAlikes.title", { count: unclear.length })}</b>
        </summary>
        {lines}
      </details>
      {count > 0 && (
        <p>
          <Button
            label={t("soundAlikes.use", { count })}
            class="small"
            onClick={() => onSentences(rows.map(withSentence))}
          />
        </p>
      )}
    </div>
  );
}

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../../ui/text.ts";
import type { Editing } from "./editing.ts";
import { bytesOf } from "./picked-file.ts";
import { pickCharset, type Request } from "./reading.ts";

/** What Windows, Excel and old Macs save plain text as, by the language that the computer is set to. */
const ENCODINGS = {
  "windows-1252": t("editor.encoding.westernEuropean"),
  "windows-1250": t("editor.encoding.centralEuropean"),
  "windows-1251": t("editor.encoding.cyrillic"),
  "windows-1253": t("editor.encoding.greek"),
  "windows-1254": t("editor.encoding.turkish"),
  "windows-1255": t("editor.encoding.hebrew"),
  "windows-1256": t("editor.encoding.arabic"),
  "windows-1257": t("editor.encoding.baltic"),
  "windows-1258": t("editor.encoding.vietnamese"),
  "windows-874": t("editor.encoding.thai"),
  gb18030: t("editor.encoding.chineseSimplified"),
  big5: t("editor.encoding.chineseTraditional"),
  shift_jis: t("editor.encoding.japanese"),
  "euc-kr": t("editor.encoding.korean"),
  macintosh: t("editor.encoding.westernEuropeanMac"),
};
const WORDS_SHOWN = 3;

/** Each encoding that can read the file, labelled with the first words on which encodings differ. */
function choicesFor(bytes: ArrayBuffer): { charset: string; label: string }[] {
  return Object.entries(ENCODINGS).flatMap(([charset, name]) => {
    const text = new TextDecoder(charset).decode(bytes);
    const words = text.split(/[\t\r\n ,;"]+/).filter((word) => /[^ -~]/.test(word));
    // Dashes and bullets are shown only where no letter differs.
    const lettered = words.filter((word) => /[\u00c0-\u1fff\u3040-\uffff]/.test(word));
    const sample = (lettered.length > 0 ? lettered : words).slice(0, WORDS_SHOWN).join(", ").slice(0, 40);
    return /[\x80-\x9f\ufffd]/.test(text) ? [] : [{ charset, label: `${sample} (${name})` }];
  });
}

/** Asks how a file that is not UTF-8 was saved. Short lists are too short to guess from, so the host is shown the words. */
export function SavedAs({ editing, request }: { editing: Editing; request: Request }): JSX.Element | null {
  const [choices, setChoices] = useState<ReturnType<typeof choicesFor>>([]);
  const { list, charset = "" } = request;
  useEffect(() => {
    if (typeof list !== "string") void bytesOf(list).then((bytes) => setChoices(choicesFor(bytes)));
  }, [list]);
  if (choices.length === 0) return null;
  return (
    <div class="field">
      <label for="saved-as">{t("editor.savedAs")}</label>
      <select
        id="saved-as"
        value={charset}
        onChange={(event) => pickCharset(editing, request, event.currentTarget.value)}
      >
        <option value="" disabled>
          {t("editor.chooseEncoding")}
        </option>
        {choices.map((choice) => (
          <option key={choice.charset} value={choice.charset}>
            {choice.label}
          </option>
        ))}
      </select>
    </div>
  );
}

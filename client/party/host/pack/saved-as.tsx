import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Editing } from "./editing.ts";
import { bytesOf } from "./picked-file.ts";
import { pickCharset, type Request } from "./reading.ts";

/** What Windows, Excel and old Macs save plain text as, by the language that the computer is set to. */
const ENCODINGS = {
  "windows-1252": "Western European",
  "windows-1250": "Central European",
  "windows-1251": "Cyrillic",
  "windows-1253": "Greek",
  "windows-1254": "Turkish",
  "windows-1255": "Hebrew",
  "windows-1256": "Arabic",
  "windows-1257": "Baltic",
  "windows-1258": "Vietnamese",
  "windows-874": "Thai",
  gb18030: "Chinese, simplified",
  big5: "Chinese, traditional",
  shift_jis: "Japanese",
  "euc-kr": "Korean",
  macintosh: "Western European, Mac",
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
      <label for="saved-as">Saved as</label>
      <select
        id="saved-as"
        value={charset}
        onChange={(event) => pickCharset(editing, request, event.currentTarget.value)}
      >
        <option value="" disabled>
          Choose the words that look right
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

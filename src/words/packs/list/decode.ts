// A list's bytes as text, and its text with one kind of line end and space.
import { legacyHookDecode } from "@exodus/bytes/encoding.js";
import { type Refusal, refusal } from "../../../protocol/refusal.ts";

const PASTE = "Open it, copy the words and paste them in.";
const CONTROL = /[^\P{Cc}\t-\r\cZ\x80-\x9f]/u;
const MARKUP = /^\s*(?:<(?:!doctype|html|\?xml|table|meta)|\{\\rtf|%PDF-)/i;
const JSON_TEXT = /^\s*(?:\{\s*"|\[\s*["{])/;

function notText(message: string): Refusal {
  return refusal(415, "not-a-list", message);
}

function lineAt(text: string, index: number): number {
  return text.slice(0, index).split(/\r\n|[\r\n]/).length;
}

/** The text of a file. Its byte-order mark decides the encoding, and otherwise `charset` does. */
export function decodeList(bytes: Uint8Array, charset = "UTF-8"): string | Refusal {
  const text = legacyHookDecode(bytes, charset);
  const garbledAt = text.indexOf("\ufffd");
  if (garbledAt < 0 || CONTROL.test(text)) return text;
  const message = `This file is not ${charset}: line ${lineAt(text, garbledAt)} has a letter that can’t be read. Say which encoding it was saved as, or save it again as UTF-8.`;
  return refusal(415, "wrong-encoding", message);
}

/** The text with each line end as `\n`, and each space but the ideographic one as a plain space. */
export function plainText(text: string): string | Refusal {
  const controlAt = text.search(CONTROL);
  if (controlAt >= 0) {
    const cause = `line ${lineAt(text, controlAt)} has a control character, as a binary file does`;
    return notText(`This is not plain text: ${cause}. Save it as CSV in UTF-8, or copy the words and paste them in.`);
  }
  if (MARKUP.test(text)) return notText(`This is a web page or a formatted document, not plain text. ${PASTE}`);
  if (JSON_TEXT.test(text)) return notText("This is JSON. Send it as application/json, or give one word a line.");
  // Old Windows programs end a file with Ctrl-Z.
  return text.replace(/\r{1,2}\n|[\r\v\f\x85\u2028\u2029]|\cZ/g, "\n").replace(/(?![ \u3000])\p{Zs}/gu, " ");
}

// A list's bytes as text, and its text with one kind of line end and space.

import { legacyHookDecode } from "@exodus/bytes/encoding.js";
import { type Refusal, refusal } from "../../../protocol/refusal.ts";
import type { Text } from "../../../protocol/text.ts";
import { text } from "../../../protocol/text.ts";

const CONTROL = /[^\P{Cc}\t-\r\cZ\x80-\x9f]/u;
const MARKUP = /^\s*(?:<(?:!doctype|html|\?xml|table|meta)|\{\\rtf|%PDF-)/i;
const JSON_TEXT = /^\s*(?:\{\s*"|\[\s*["{])/;

function notText(message: Text): Refusal {
  return refusal(415, "not-a-list", message);
}

function lineAt(content: string, index: number): number {
  return content.slice(0, index).split(/\r\n|[\r\n]/).length;
}

/** The text of a file. Its byte-order mark decides the encoding, and otherwise `charset` does. */
export function decodeList(bytes: Uint8Array, charset = "UTF-8"): string | Refusal {
  const content = legacyHookDecode(bytes, charset);
  const garbledAt = content.indexOf("\ufffd");
  if (garbledAt < 0 || CONTROL.test(content)) return content;
  const message = text("reader.wrongEncoding", { encoding: charset, line: lineAt(content, garbledAt) });
  return refusal(415, "wrong-encoding", message);
}

/** The text with each line end as `\n`, and each space but the ideographic one as a plain space. */
export function plainText(content: string): string | Refusal {
  const controlAt = content.search(CONTROL);
  if (controlAt >= 0) return notText(text("reader.binaryFile", { line: lineAt(content, controlAt) }));
  if (MARKUP.test(content)) return notText(text("reader.formattedDocument"));
  if (JSON_TEXT.test(content)) return notText(text("reader.json"));
  // Old Windows programs end a file with Ctrl-Z.
  return content.replace(/\r{1,2}\n|[\r\v\f\x85\u2028\u2029]|\cZ/g, "\n").replace(/(?![ \u3000])\p{Zs}/gu, " ");
}

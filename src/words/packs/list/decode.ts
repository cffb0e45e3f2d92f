import { type Refusal, refusal } from "../../../protocol/refusal.ts";

const SAVE_AS_CSV = "Save it as CSV, or copy the words and paste them in.";
const PASTE = "Open it, copy the words and paste them in.";
const SAVE_AS_UTF8 = "Save it again as UTF-8, or copy the words and paste them in.";

/** Matched against a file's first bytes, one character a byte. */
const OTHER_FORMATS: readonly [signature: RegExp, message: string][] = [
  [
    /^PK\p{Cc}{2}/u,
    `This is a workbook or a document (such as .xlsx, .numbers or .docx), not plain text. ${SAVE_AS_CSV}`,
  ],
  [/^\xd0\xcf.\xe0/, `This is an Excel workbook or a Word document (.xls or .doc), not plain text. ${SAVE_AS_CSV}`],
  [/^%PDF-/, `This is a PDF, not plain text. ${PASTE}`],
  [/^\{\\rtf/, `This is a rich text document (.rtf), not plain text. ${PASTE}`],
  [/^(?:\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP|\0.{3}ftyp)/s, "This is a picture, not text. Type the words in."],
  [/^(?:\xff\xfe\0\0|\0\0\xfe\xff)/, `This file is saved as UTF-32. ${SAVE_AS_UTF8}`],
];
const MARKUP = /^\s*<(?:!doctype|html|\?xml|table|meta)/i;
const JSON_TEXT = /^\s*(?:\{\s*"|\[\s*["{])/;
const CONTROL = /[^\P{Cc}\t-\r\x80-\x9f]/u;

/** Bytes that are not UTF-8 always decode as Windows-1252, so other encodings show only as text nobody would write. */
const NOT_WESTERN = [
  /[\xa1-\xff]{4}|[\x81\x8d\x8f\x90\x9d]/, // Cyrillic, Greek and East Asian code pages
  /[a-z][ŽŒŠŸ‡ˆ‰ƒ†˜¤]|[a-z][–‚„³¹][a-z]/, // Mac Roman, DOS and Central European ones
  /[ÃÂ][\xa1-\xbf]|â€/, // UTF-8 with some other encoding mixed in
];

function notText(message: string): Refusal {
  return refusal(415, "not-a-list", message);
}

/** With no byte-order mark, UTF-16 shows by the zero half of its Latin letters, spaces and line ends. */
function utf16Order(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  const start = bytes.subarray(0, 512);
  const zerosAt = (parity: number): number => start.filter((byte, at) => byte === 0 && at % 2 === parity).length;
  const [even, odd] = [zerosAt(0), zerosAt(1)];
  if (Math.max(even, odd) < Math.max(2, start.length / 40)) return undefined;
  if (odd > even * 8) return "utf-16le";
  return even > odd * 8 ? "utf-16be" : undefined;
}

function decodeStrictly(bytes: Uint8Array, encoding: string): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true, ignoreBOM: false }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** The list's text, with every kind of line end as `\n`. */
export function decodeList(bytes: Uint8Array): string | Refusal {
  const start = String.fromCharCode(...bytes.subarray(0, 16));
  const format = OTHER_FORMATS.find(([signature]) => signature.test(start));
  if (format) return notText(format[1]);

  const unicode = decodeStrictly(bytes, utf16Order(bytes) ?? "utf-8");
  const decoded = unicode ?? new TextDecoder("windows-1252").decode(bytes);
  // Old Windows programs end a file with Ctrl-Z.
  const text = decoded.endsWith("\x1a") ? decoded.slice(0, -1) : decoded;
  if (CONTROL.test(text)) return notText(`This is a binary file, not a list of words. ${SAVE_AS_CSV}`);
  if (unicode === undefined && NOT_WESTERN.some((sign) => sign.test(text))) {
    return notText(
      `This file's encoding is not UTF-8, UTF-16 or Windows-1252, so letters would be wrong. ${SAVE_AS_UTF8}`,
    );
  }
  if (MARKUP.test(text)) return notText(`This is a web page or an XML file, not plain text. ${PASTE}`);
  if (JSON_TEXT.test(text)) return notText("This is JSON. Send it as application/json, or give one word a line.");
  return text.replace(/\r{1,2}\n|[\r\v\f\x85\u2028\u2029]/g, "\n").replace(/[\xa0\u202f]/g, " ");
}

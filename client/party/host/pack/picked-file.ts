// What is sent to the room for a file that the host picks: a workbook's or a document's text, or else the file itself.

import { LIMITS } from "../../../../src/protocol/limits.ts";
import { ApiError } from "../../../net/api.ts";
import { t } from "../../../ui/text.ts";

type Reader = (bytes: ArrayBuffer) => Promise<string>;

const READERS: readonly [name: RegExp, load: () => Promise<Reader>][] = [
  [/\.xlsx$/i, async () => (await import("./workbook.ts")).workbookText],
  [/\.docx$/i, async () => (await import("./word-document.ts")).documentText],
];

function unreadable(message: string): never {
  throw new ApiError({ code: "not-a-list", message });
}

export function bytesOf(file: Blob): Promise<ArrayBuffer> {
  // An old TV's Blob has no arrayBuffer().
  return new Response(file).arrayBuffer();
}

export async function listIn(file: File): Promise<Blob | string> {
  const [, load] = READERS.find(([name]) => name.test(file.name)) ?? [];
  if (!load) return file;
  if (file.size > LIMITS.documentBytes)
    unreadable(t("editor.documentTooLarge", { megabytes: LIMITS.documentBytes / 2 ** 20 }));
  const read = await load().catch(() => unreadable(t("editor.readerNotLoaded")));
  return bytesOf(file)
    .then(read)
    .catch(() => unreadable(t("editor.cannotOpen", { file: file.name })));
}

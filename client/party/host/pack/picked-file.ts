// What is sent to the room for a file that the host picks: a workbook's or a document's text, or else the file itself.
import { LIMITS } from "../../../../src/protocol/limits.ts";
import { ApiError } from "../../../net/api.ts";

type Reader = (bytes: ArrayBuffer) => Promise<string>;

const READERS: readonly [name: RegExp, load: () => Promise<Reader>][] = [
  [/\.xlsx$/i, async () => (await import("./workbook.ts")).workbookText],
  [/\.docx$/i, async () => (await import("./word-document.ts")).documentText],
];
const PASTE = "Copy the words and paste them in.";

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
    unreadable(`A workbook or a document can be ${LIMITS.documentBytes / 2 ** 20} MB at most. ${PASTE}`);
  const read = await load().catch(() => unreadable(`The reader for this kind of file didn’t load. ${PASTE}`));
  return bytesOf(file)
    .then(read)
    .catch(() => unreadable(`“${file.name}” can’t be opened here. It may be damaged, or have a password. ${PASTE}`));
}

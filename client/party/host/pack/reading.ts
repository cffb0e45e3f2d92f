// Bringing a pasted list or a file into the editor's table, and reading it again when the host picks other columns.

import { batch } from "@preact/signals";
import { LIMITS } from "../../../../src/protocol/limits.ts";
import type { Layout, ListTable, OfferedList, PackImport } from "../../../../src/protocol/pack.ts";
import { ApiError, hasCode } from "../../../net/api.ts";
import { LANGUAGE, t } from "../../../ui/text.ts";
import type { Draft } from "./draft.ts";
import type { Editing, Outcome } from "./editing.ts";
import { listIn } from "./picked-file.ts";
import { merged, rowOf, type WordRow } from "./rows.ts";

const TOO_LARGE = t("editor.listTooLarge", { kilobytes: LIMITS.packBytes / 1024 });

const NOT_UTF_8 = t("editor.notUtf8");

export interface Request {
  /** A file, or text. */
  list: Blob | string;
  /** The file's encoding, once the host has said. */
  charset?: string;
  /** The box's text, if that is where the list is from. */
  pasted?: string;
  layout: Partial<Layout>;
  isNewList: boolean;
  /** What the list is added to. */
  base: Pick<Draft, "skipped"> & { rows: WordRow[] };
  /** Until the host chooses one, a heading such as “Spanish” gives the language. */
  takesLanguage: boolean;
}

/** The last list that was read. It lasts as long as the page. */
export interface Source extends Request {
  table: ListTable;
  /** The host must say how to read it. */
  isInDoubt: boolean;
  /** The table as this reading left it. */
  rows: WordRow[];
  sections: OfferedList[];
}

type Reply = Partial<PackImport> & { refusal?: ApiError };

/** A list that is refused may still come with its table, or its weeks. */
async function replyTo(editing: Editing, { list, layout, charset }: Request, language: string): Promise<Reply> {
  try {
    return await editing.api.tryOut(list, { ...layout, language, charset });
  } catch (error) {
    const found: Partial<PackImport> = error instanceof ApiError ? error.details : {};
    if (!(error instanceof ApiError) || !found.table?.rows.length) throw error;
    return { ...found, refusal: error };
  }
}

async function read(editing: Editing, request: Request, chosen: string): Promise<Outcome> {
  const first = await replyTo(editing, request, chosen);
  const language = request.takesLanguage ? (first.table?.language ?? LANGUAGE) : chosen;
  const reply = language === chosen ? first : await replyTo(editing, request, language);
  const { words = [], skipped = [], lists: sections = [], notes, table, title, refusal } = reply;
  const { base, isNewList } = request;
  const draft = editing.draft.value;
  const rows = merged(base.rows, words.map(rowOf));
  const isUsedUp = !refusal && draft.pasted === request.pasted;
  batch(() => {
    if (isNewList) editing.kept.value = undefined;
    const isInDoubt = refusal?.code === "ambiguous-list";
    editing.source.value = table && { ...request, table, isInDoubt, rows, sections };
    editing.change({
      rows,
      skipped: [...base.skipped, ...skipped.filter(({ line }) => !sections.some((section) => section.line === line))],
      ...(language !== chosen && { language }),
      name: draft.name ?? (isNewList ? title : undefined),
      ...(isUsedUp && { pasted: "" }),
    });
  });
  if (sections.length > 0)
    return {
      tone: "good",
      text: t("editor.foundSections", { count: sections.length }),
      notes,
    };
  if (refusal) return { tone: refusal.code === "ambiguous-list" ? "ask" : "error", text: refusal.message };
  const count = words.length;
  const text = isNewList
    ? t("editor.foundWords", { count })
    : t("editor.foundMoreWords", { count, name: editing.name });
  return { tone: "good", text, notes };
}

/** Starts a new list, unless the table has words that are not kept yet, or the host asks to add to it. */
export function readList(
  editing: Editing,
  { file, addsToTable }: { file?: File; addsToTable?: boolean } = {},
): Promise<void> {
  const { pasted, skipped, language } = editing.draft.value;
  const isAdding = addsToTable || editing.isUnkept;
  const rows = isAdding ? editing.rows.value : [];
  const isNewList = !isAdding || (!editing.kept.value && rows.length === 0);
  return editing.attempt("source", async () => {
    editing.notUtf8.value = undefined;
    const list = file ? await listIn(file) : pasted;
    if (new Blob([list]).size > LIMITS.packBytes) return { tone: "error", text: TOO_LARGE };
    if (isNewList && (editing.lists.value?.length ?? 0) >= LIMITS.listsPerRoom) {
      return { tone: "error", text: t("editor.roomIsFull", { max: LIMITS.listsPerRoom }) };
    }
    const base = { rows, skipped: isNewList ? [] : skipped };
    const request = {
      list,
      pasted: file ? undefined : pasted,
      layout: {},
      isNewList,
      base,
      takesLanguage: isNewList && !language,
    };
    return read(editing, request, isAdding ? editing.language : LANGUAGE).catch((error): Outcome => {
      if (!hasCode(error, "wrong-encoding")) throw error;
      editing.notUtf8.value = request;
      return { tone: "ask", text: NOT_UTF_8 };
    });
  });
}

/** Reads a file again in another encoding. What the table had before the file's words stays. */
export async function pickCharset(editing: Editing, request: Request, charset: string): Promise<void> {
  const source = editing.source.value?.list === request.list ? editing.source.value : undefined;
  // Until the file has been read, the host may have gone on working in the table.
  const isAdding = !request.isNewList || editing.isUnkept;
  const base = { ...request.base, rows: isAdding ? editing.rows.value : [] };
  const next = { ...(source ?? { ...request, base, isNewList: request.isNewList && base.rows.length === 0 }), charset };
  editing.notUtf8.value = next;
  if (editing.isBusy.value) return;
  await readAgain(editing, next, source, isAdding ? editing.language : LANGUAGE);
  // Arrow keys can pick another while this one is being read.
  const latest = editing.notUtf8.value;
  if (latest?.charset && latest !== next) await pickCharset(editing, latest, latest.charset);
}

/** Reads a list, and offers to undo that if the host had changed the words of its last reading. */
function readAgain(editing: Editing, request: Request, last: Source | undefined, language: string): Promise<void> {
  const before = !last || editing.rows.value === last.rows ? undefined : editing.draft.value;
  return editing.attempt("source", async () => {
    const outcome = await read(editing, request, language);
    return outcome && before
      ? { ...outcome, text: t("editor.changesReplaced", { outcome: outcome.text }), before }
      : outcome;
  });
}

export function pickLayout(editing: Editing, source: Source, layout: Partial<Layout>): Promise<void> {
  return readAgain(editing, { ...source, layout }, source, editing.language);
}

/** The language decides what is skipped, so a list that the host has not yet changed is read again. */
export async function pickLanguage(editing: Editing, language: string): Promise<void> {
  const source = editing.source.value && { ...editing.source.value, takesLanguage: false };
  editing.source.value = source;
  editing.edit({ language });
  if (source?.rows !== editing.rows.value) return;
  await editing.attempt("table", async () => {
    const outcome = await read(editing, source, language);
    return outcome && { ...outcome, notes: undefined };
  });
}

/** The last goes first, since the room shows its newest list at the top. The first ends up in play. */
export function keepSections(editing: Editing, source: Source, chosen: readonly OfferedList[]): Promise<void> {
  const { language } = editing;
  return editing.attempt("table", async () => {
    const free = LIMITS.listsPerRoom - (await editing.api.all()).length;
    if (chosen.length > free) return { tone: "error", text: t("editor.spaceLeft", { max: LIMITS.listsPerRoom, free }) };
    let { sections } = source;
    for (const section of [...chosen].reverse()) {
      await editing.api.add({ name: section.name, words: section.words, language, inPlay: section === chosen[0] });
      // If the link drops, trying again must not keep this one twice.
      sections = sections.filter((other) => other !== section);
      editing.source.value = { ...source, sections };
    }
    if (editing.draft.value.pasted === source.pasted) editing.change({ pasted: "" });
    await editing.show(undefined);
    return { tone: "good", text: t("editor.keptLists", { count: chosen.length, name: editing.name }) };
  });
}

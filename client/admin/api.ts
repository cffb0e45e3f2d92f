import { signal } from "@preact/signals";
import type { PatternList, PuzzleFields, PuzzleList } from "../../src/protocol/admin.ts";
import { api, hasCode } from "../net/api.ts";
import type { MethodOf, ReplyOf } from "../net/routes.ts";
import { isRecord, isString, slot } from "../storage/slot.ts";

/** What the editor opens with. With an id it changes that puzzle, and without one it adds a new one. */
export type EditorStart = Partial<PuzzleFields> & { id?: number };

/** The catalog as last read, and what any part of the page may do with it. */
export interface Catalog extends PuzzleList, PatternList {
  /** Goes up after each change. */
  revision: number;
  refresh(): void;
  show(id: number): void;
  edit(start: EditorStart): void;
}

// For this tab only: the family shares the computer.
const saved = slot("sessionStorage", "admin-key", isString);

/** Empty while the page is locked. */
export const adminKey = signal(saved.read() ?? "");

function isEditorStart(value: unknown): value is EditorStart {
  return isRecord(value) && isString(value.answer) && Array.isArray(value.patterns) && value.patterns.every(isRecord);
}

/** The puzzle in the editor, until it is saved or cancelled. For this tab only, since it may be a coming daily. */
export const keptDraft = slot("sessionStorage", "admin-draft", isEditorStart);

export function keepKey(key: string): void {
  saved.write(key);
  adminKey.value = key;
}

export async function adminApi<const Path extends string, Method extends MethodOf<`/api/admin${Path}`>>(
  method: Method,
  path: Path,
  body?: unknown,
): Promise<ReplyOf<Method, `/api/admin${Path}`>> {
  try {
    return await api<ReplyOf<Method, `/api/admin${Path}`>>(method, `/api/admin${path}`, {
      body,
      token: adminKey.value,
    });
  } catch (error) {
    // The key has been changed. Only a GET locks the page, so that no draft vanishes under its author.
    if (method === "GET" && hasCode(error, "wrong-key")) keepKey("");
    throw error;
  }
}

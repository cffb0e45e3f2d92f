import type { PatternList, PuzzleFields, PuzzleList } from "../../src/protocol/admin.ts";

/** What the editor opens with. With an id it changes that puzzle, and without one it adds a new one. */
export type EditorStart = Partial<PuzzleFields> & { id?: number };

/** The catalog as last read, and what any part of the page may do with it. */
export interface Desk extends PuzzleList, PatternList {
  /** Goes up after each change. */
  revision: number;
  refresh(): void;
  show(id: number): void;
  edit(start: EditorStart): void;
}

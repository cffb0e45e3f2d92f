import { batch, computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { ListSummary, SkippedLine, WordList } from "../../../../src/protocol/pack.ts";
import type { LooseList } from "../../../classroom/shared-list.ts";
import { hasCode, messageOf } from "../../../net/api.ts";
import { formatDate, localDate } from "../../../ui/format.ts";
import { LANGUAGE, t } from "../../../ui/text.ts";
import { type Draft, draftFor, hasChanges } from "./draft.ts";
import { ListsApi } from "./lists-api.ts";
import type { Request, Source } from "./reading.ts";
import { isFilled, rowOf, type WordRow } from "./rows.ts";

export interface Notice {
  /** The part of the editor that it is shown beside. */
  place: "source" | "lists" | "table";
  tone: "good" | "ask" | "error";
  text: string;
  notes?: SkippedLine[] | undefined;
  /** The draft as it was, where the change can be undone. */
  before?: Draft | undefined;
}

export type Outcome = Omit<Notice, "place"> | undefined;

/** The editor's state, and its actions on the room's lists. Only the server judges words, so each check is a dry run. */
export class Editing {
  readonly api: ListsApi;
  readonly draft: Signal<Draft>;
  /** The room's lists, once they have been fetched. */
  readonly lists = signal<ListSummary[] | undefined>(undefined);
  /** The room's copy of the list in the table. None while the table is a new list. */
  readonly kept = signal<WordList | undefined>(undefined);
  private readonly keptRows = computed(() => this.kept.value?.words.map(rowOf) ?? []);
  readonly rows: ReadonlySignal<WordRow[]> = computed(() => this.draft.value.rows ?? this.keptRows.value);
  readonly source = signal<Source | undefined>(undefined);
  /** The last file that was picked, if it is not UTF-8. */
  readonly notUtf8 = signal<Request | undefined>(undefined);
  /** Why a row can't be kept. Editing a row makes a new one, which clears its problem. */
  readonly problems = signal(new Map<WordRow | undefined, string>());
  readonly notice = signal<Notice | undefined>(undefined);
  readonly isBusy = signal(false);

  constructor(code: string, hostKey: string) {
    this.draft = draftFor(code);
    this.api = new ListsApi(code, hostKey);
  }

  get language(): string {
    return this.draft.value.language ?? this.kept.value?.language ?? LANGUAGE;
  }

  get name(): string {
    return this.draft.value.name ?? this.kept.value?.name ?? this.nameForToday();
  }

  /** Whether the table is a new list, or has changes that the room does not. */
  get isUnkept(): boolean {
    return hasChanges(this.draft.value);
  }

  change(part: Partial<Draft>): void {
    const draft = { ...this.draft.value, ...part };
    this.draft.value = { ...draft, listId: hasChanges(draft) ? (this.kept.value?.id ?? null) : undefined };
  }

  edit(part: Partial<Draft>): void {
    this.change(part);
    this.notice.value = undefined;
  }

  remove(unwanted: readonly WordRow[]): void {
    const before = { ...this.draft.value, rows: this.rows.value };
    this.edit({ rows: before.rows.filter((row) => !unwanted.includes(row)) });
    const count = unwanted.filter(isFilled).length;
    if (count > 0) this.notice.value = { place: "table", tone: "good", text: t("editor.removed", { count }), before };
  }

  undo(before: Draft): Promise<void> {
    return this.attempt("table", async () => {
      const { pasted } = this.draft.value;
      await this.refresh(before.listId === undefined ? this.kept.value?.id : before.listId);
      this.change({ name: undefined, language: undefined, ...before, pasted });
      return undefined;
    });
  }

  load(listId?: string | null): Promise<void> {
    return this.attempt(
      "source",
      async () => void (await this.refresh(this.isUnkept ? this.draft.value.listId : listId)),
    );
  }

  /** Puts a ready list in the table, as a new list. */
  start({ name, language, words }: LooseList): Promise<void> {
    return this.attempt("source", async () => {
      if (this.isUnkept) return { tone: "error", text: t("editor.keepOrDiscardFirst", { name: this.name }) };
      this.kept.value = this.source.value = undefined;
      this.change({ name, language, rows: words, skipped: [] });
      return { tone: "good", text: t("editor.foundWords", { count: words.length }) };
    });
  }

  /** Shows the room's own words again. */
  discard(): Promise<void> {
    const before = this.draft.value;
    return this.attempt("table", async () => {
      await this.show(this.kept.value?.id);
      return { tone: "good", text: t("editor.discarded"), before };
    });
  }

  open(id: string): Promise<void> {
    return this.attempt("lists", async () => {
      if (this.isUnkept) return { tone: "error", text: t("editor.keepOrDiscardFirst", { name: this.name }) };
      await this.show(id);
      return undefined;
    });
  }

  play(id: string): Promise<void> {
    return this.attempt("lists", async () => {
      const { name } = await this.api.change(id, { inPlay: true });
      await (this.isUnkept ? this.refresh(this.draft.value.listId) : this.show(id));
      return { tone: "good", text: t("editor.nowInPlay", { name }) };
    });
  }

  delete({ id, name }: WordList): Promise<void> {
    return this.attempt("lists", async () => {
      await this.api.remove(id);
      await this.show(undefined);
      return { tone: "good", text: t("editor.deleted", { name }) };
    });
  }

  /** Keeps the whole table or none of it, so that no row is dropped unseen. */
  keep(): Promise<void> {
    const words = this.rows.value.filter(isFilled);
    const { name, language } = this;
    return this.attempt("table", async () => {
      if (name.trim() === "") return { tone: "error", text: t("editor.nameNeeded") };
      // A new list’s name is settled now, so that it is the same list if it has to be sent again.
      this.change(this.kept.value ? { rows: words } : { rows: words, name });
      const sent = this.draft.value;
      const { skipped, notes } = await this.api.tryOut(words, { language });
      this.problems.value = new Map(skipped.map(({ line, reason }) => [words[line - 1], reason]));
      if (skipped.length > 0) return { tone: "error", text: t("editor.fixMarked", { count: skipped.length }) };
      const list = await this.save({ name, language, words });
      const { rows, name: nameNow, language: languageNow } = this.draft.value;
      // What was typed while the list was on its way is still to be kept.
      if (rows === words && nameNow === sent.name && languageNow === sent.language) await this.show(list.id);
      else await this.refresh(list.id);
      return { tone: "good", text: t("editor.kept", { count: list.words.length, name: name.trim() }), notes };
    });
  }

  /** Puts a kept list in the table, or else the one in play, with no changes. */
  async show(id: string | undefined): Promise<void> {
    await this.refresh(id, () => {
      this.source.value = undefined;
      this.notUtf8.value = undefined;
      this.draft.value = { pasted: this.draft.value.pasted, rows: null, skipped: [] };
    });
  }

  async attempt(place: Notice["place"], action: () => Promise<Outcome>): Promise<void> {
    if (this.isBusy.value) return;
    this.isBusy.value = true;
    this.notice.value = undefined;
    try {
      const outcome = await action();
      this.notice.value = outcome && { ...outcome, place };
    } catch (error) {
      this.notice.value = { place, tone: "error", text: messageOf(error) };
      // Another device has deleted it.
      if (hasCode(error, "list-not-found")) await this.refresh(this.draft.value.listId).catch(() => undefined);
    } finally {
      this.isBusy.value = false;
    }
  }

  /** A list that another device has deleted meanwhile is kept as a new one. */
  private async save(list: {
    name: string;
    language: string;
    words: WordRow[];
  }): Promise<Pick<WordList, "id" | "words">> {
    const kept = (await this.api.all()).find(({ id }) => id === this.kept.value?.id);
    if (kept) return this.api.change(kept.id, { ...list, inPlay: kept.inPlay || undefined });
    const added = await this.api.add(list);
    // From here on it is this list that changes, even if the next call fails.
    this.kept.value = { ...list, id: added.id, words: added.words };
    this.change({});
    return added;
  }

  /** Null is a new list, as is one that is gone while the table has changes. */
  private async refresh(id: string | null | undefined, alongside?: () => void): Promise<void> {
    const lists = await this.api.all();
    const playing = id === undefined || !this.isUnkept || alongside ? lists.find(({ inPlay }) => inPlay) : undefined;
    const wanted =
      id === null ? undefined : (lists.find((list) => list.id === id) ?? playing ?? (alongside && lists[0]));
    const kept = wanted && (await this.api.one(wanted.id));
    batch(() => {
      this.lists.value = lists;
      this.kept.value = kept;
      alongside?.();
    });
  }

  private nameForToday(): string {
    const name = t("editor.nameForDay", { day: formatDate(localDate(), { day: "numeric", month: "short" }) });
    const taken = this.lists.value?.filter((list) => list.name.startsWith(name)).length ?? 0;
    return taken === 0 ? name : `${name} (${taken + 1})`;
  }
}

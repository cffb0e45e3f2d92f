import type { ListSummary, PackImport, ReadingChoices, WordList } from "../../../../src/protocol/pack.ts";
import { api } from "../../../net/api.ts";

interface ListFields {
  name?: string;
  language?: string;
  words?: readonly object[];
  inPlay?: boolean;
}

/** The routes of a room's lists, for the holder of its key. */
export class ListsApi {
  private readonly path: string;
  private readonly token: string;

  constructor(code: string, hostKey: string) {
    this.path = `/api/rooms/${code}`;
    this.token = hostKey;
  }

  async all(): Promise<ListSummary[]> {
    return (await this.call<{ lists: ListSummary[] }>("GET", "lists")).lists;
  }

  one(id: string): Promise<WordList> {
    return this.call("GET", `lists/${id}`);
  }

  add(list: ListFields): Promise<PackImport & { id: string }> {
    return this.call("POST", "lists", list);
  }

  change(id: string, changes: ListFields): Promise<WordList> {
    return this.call("PATCH", `lists/${id}`, changes);
  }

  remove(id: string): Promise<void> {
    return this.call("DELETE", `lists/${id}`);
  }

  /** What the room would make of a list. Nothing is kept. */
  tryOut(words: Blob | string | readonly object[], choices: ReadingChoices): Promise<PackImport> {
    const query = Object.entries(choices).map(([name, value]) => (value === undefined ? "" : `&${name}=${value}`));
    return this.call("POST", `lists?dryRun=1${query.join("")}`, words instanceof Blob ? words : { words });
  }

  private call<Reply>(method: string, route: string, body?: unknown): Promise<Reply> {
    return api(method, `${this.path}/${route}`, { body, token: this.token });
  }
}

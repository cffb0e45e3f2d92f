import type { ListSummary, PackImport, ReadingChoices, WordList } from "../../../../src/protocol/pack.ts";
import { callApi } from "../../../net/api.ts";

interface ListFields {
  name?: string;
  language?: string;
  words?: readonly object[];
  inPlay?: boolean;
}

/** The routes of a room's lists, for the holder of its key. */
export class ListsApi {
  private readonly path: `/api/rooms/${string}/lists`;
  private readonly token: string;

  constructor(code: string, hostKey: string) {
    this.path = `/api/rooms/${code}/lists`;
    this.token = hostKey;
  }

  async all(): Promise<ListSummary[]> {
    return (await callApi("GET", this.path, { token: this.token })).lists;
  }

  one(id: string): Promise<WordList> {
    return callApi("GET", `${this.path}/${id}`, { token: this.token });
  }

  async add(list: ListFields): Promise<PackImport & { id: string }> {
    const reply = await callApi("POST", this.path, { token: this.token, body: list });
    // Only a dry run has no id.
    return reply as PackImport & { id: string };
  }

  change(id: string, changes: ListFields): Promise<WordList> {
    return callApi("PATCH", `${this.path}/${id}`, { token: this.token, body: changes });
  }

  remove(id: string): Promise<null> {
    return callApi("DELETE", `${this.path}/${id}`, { token: this.token });
  }

  /** What the room would make of a list. Nothing is kept. */
  tryOut(words: Blob | string | readonly object[], choices: ReadingChoices): Promise<PackImport> {
    const query = Object.entries(choices).map(([name, value]) => (value === undefined ? "" : `&${name}=${value}`));
    const body = words instanceof Blob ? words : { words };
    return callApi("POST", `${this.path}?dryRun=1${query.join("")}`, { token: this.token, body });
  }
}

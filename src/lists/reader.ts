// The object in which word lists are read. A free Worker has 10 ms of CPU, and an object has 30 s. It stores nothing.
import { DurableObject } from "cloudflare:workers";
import type { Env } from "../env.ts";
import type { PackImport, ReadingChoices } from "../protocol/pack.ts";
import type { Refusal } from "../protocol/refusal.ts";
import { importList } from "../words/packs/import.ts";

export class ListReader extends DurableObject<Env> {
  read(bytes: Uint8Array, choices: ReadingChoices): PackImport | Refusal {
    return importList(bytes, choices);
  }
}

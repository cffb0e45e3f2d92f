// The object in which word lists are read. A free Worker has 10 ms of CPU, and an object has 30 s. It stores nothing.

import { DurableObject } from "cloudflare:workers";
import type { Env } from "../env.ts";
import { ENGLISH } from "../protocol/languages.ts";
import { asTyped, type PackImport, type ReadingChoices, type WordList } from "../protocol/pack.ts";
import { isRefusal, type Refusal, refusal } from "../protocol/refusal.ts";
import { listChangesSchema, newListSchema } from "../protocol/schemas/pack.ts";
import { text } from "../protocol/text.ts";
import { type GivenList, importing } from "../words/packs/import.ts";
import { hasRudeWord } from "../words/safety.ts";
import { bodyOf, isJson, type ListRequest, queryOf } from "./request.ts";

const NO_NAME = refusal(400, "bad-request", "“name” is missing.");
const RUDE_NAME = refusal(422, "rude-name", text("reader.rudeListName"));

export interface NewList {
  reading: PackImport;
  /** What to keep the words as. Absent in a dry run. */
  label?: { name: string; language: string };
  inPlay?: boolean;
}

export interface ListChanges {
  /** Absent if the words were not read again. */
  reading?: PackImport;
  label: { name?: string; language?: string };
  inPlay: boolean;
}

/** Reads a list with pauses, since objects can share a thread, and a game's answer must not wait for a whole list. */
async function read(list: GivenList, choices: ReadingChoices): Promise<PackImport | Refusal> {
  const steps = importing(list, choices);
  for (let step = steps.next(); ; step = steps.next()) {
    if (step.done) return step.value;
    await scheduler.wait(1);
  }
}

export class ListReader extends DurableObject<Env> {
  /** The body is the list's own bytes if the query has `name` or `dryRun`, and the content type is not JSON's. */
  async newList(request: ListRequest): Promise<NewList | Refusal> {
    const query = queryOf(request);
    if (isRefusal(query)) return query;
    const isBytes = !isJson(request) && (query.name !== undefined || query.dryRun);
    const body = isBytes ? { words: request.bytes } : bodyOf(request, newListSchema);
    if (isRefusal(body)) return body;
    const { name, words, language = ENGLISH, inPlay, dryRun } = { ...query, ...body };
    if (name === undefined && !dryRun) return NO_NAME;
    if (name && hasRudeWord(name, language)) return RUDE_NAME;
    const reading = await read(words, { ...query, language, screenLanguage: request.screenLanguage });
    if (isRefusal(reading)) return reading;
    return name && !dryRun ? { reading, label: { name, language }, inPlay } : { reading };
  }

  async changes(request: ListRequest, before: WordList): Promise<ListChanges | Refusal> {
    const [query, body] = [queryOf(request), bodyOf(request, listChangesSchema)];
    if (isRefusal(query)) return query;
    if (isRefusal(body)) return body;
    const { inPlay = false, words, ...label } = body;
    const { language = before.language } = label;
    if (label.name && hasRudeWord(label.name, language)) return RUDE_NAME;
    if (words === undefined && language === before.language) return { label, inPlay };
    // Another language has other rules, so the words are checked again.
    const given = words ?? before.words.map((entry) => ({ ...entry, word: asTyped(entry) }));
    const reading = await read(given, { ...query, language, screenLanguage: request.screenLanguage });
    if (isRefusal(reading)) return reading;
    const [lost] = words === undefined ? reading.skipped : [];
    if (lost)
      return refusal(422, "wrong-language", text("reader.lostInLanguage", { word: lost.text, reason: lost.reason }));
    return { reading, label, inPlay };
  }
}

// Turns what a teacher has pasted into a room with a list and a class list.
import { ENGLISH } from "../../../src/protocol/languages.ts";
import type { Level } from "../../../src/protocol/levels.ts";
import type { CreatedRoom } from "../../../src/protocol/rooms.ts";
import { callApi, isOutage } from "../../net/api.ts";
import { draftFor } from "../../party/host/pack/draft.ts";
import { ListsApi } from "../../party/host/pack/lists-api.ts";
import { makeRoom } from "../../party/session/my-rooms.ts";
import { t } from "../../ui/text.ts";
import { rememberClass, withKey } from "../classes.ts";
import type { LooseList } from "../shared-list.ts";

export interface NewClass {
  name: string;
  names: string;
  tier: Level;
  /** As it was pasted, or picked. */
  list: string | LooseList;
  /** Of the words that were pasted. */
  language: string;
}

/** Kept from one try to the next, so that a refused name does not leave a spare room behind. */
let made: CreatedRoom | undefined;
// Back can bring this page out of the browser's cache, and the next class must not go into the same room.
addEventListener("pagehide", () => (made = undefined));

/** A pasted list that is not plainly one list of good words waits in the editor, which can ask about it. */
async function addPasted({ code, hostKey }: CreatedRoom, pasted: string, language: string): Promise<void> {
  const lists = new ListsApi(code, hostKey);
  const reading = await lists.tryOut(pasted, { language }).catch((error) => {
    if (isOutage(error)) throw error;
    return undefined;
  });
  const isPlain = reading && reading.skipped.length === 0 && !reading.lists && !reading.table?.language;
  if (isPlain) await lists.add({ name: reading.title ?? t("teach.firstList"), language, words: reading.words });
  const chosen = !isPlain && language !== ENGLISH && { language, listId: null };
  draftFor(code).value = { pasted: isPlain ? "" : pasted, rows: null, skipped: [], ...chosen };
}

/** Gives the address of the new class's sheet. Every step can be done again, if a later one fails. */
export async function makeClass({ name, names, tier, list, language }: NewClass): Promise<string> {
  made ??= await makeRoom();
  const { code, hostKey: token } = made;
  const pupils = `/api/rooms/${code}/pupils` as const;
  const addsPupils = names.trim() !== "" && (await callApi("GET", pupils, { token })).pupils.length === 0;
  if (addsPupils) await callApi("POST", pupils, { token, body: { names, dryRun: true } });
  const className = name.trim() || t("teach.defaultName");
  await callApi("PUT", `/api/rooms/${code}/class`, { token, body: { name: className } });
  if (typeof list !== "string") await new ListsApi(code, token).add(list);
  else if (list.trim()) await addPasted(made, list, language);
  if (addsPupils) await callApi("POST", pupils, { token, body: { names, tier } });
  rememberClass(code, className);
  return withKey(`/class/${code}/sheet`, code, token);
}

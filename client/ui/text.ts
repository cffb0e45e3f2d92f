// The page's words. The build puts each message in place of its id, so a page holds only its own, in one language.
import type { ComponentChild } from "preact";
import { type Message, type MessageId, type Params, piecesOf } from "../../src/protocol/text.ts";

/** The page's language. The build fills it in, as it does the messages. */
export const LANGUAGE: string = TINSEL_LANGUAGE;

/** A message with elements among its parameters, such as a link or a name in `<bdi>`. */
export function rich<Id extends MessageId>(message: Id, ...params: Params<Id, ComponentChild>): ComponentChild[] {
  return piecesOf<ComponentChild>(message as Message, [...params][0], LANGUAGE);
}

/** A message as text. The id must be written in the call: `"podium.title"`, or `` `award.${id}` `` for one of a family. */
export function t<Id extends MessageId>(message: Id, ...params: Params<Id>): string {
  return piecesOf<string | number>(message as Message, [...params][0], LANGUAGE).join("");
}

// How a message of the catalogue (src/messages) is named, and how its parameters are filled in.
import type { ENGLISH_MESSAGES } from "../messages/english.ts";

/** A message that depends on its `count` parameter. With `ordinal`, the forms are those of "1st", "2nd" and so on. */
export type Plural = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string; ordinal?: boolean };
/** Each `{name}` in a message is a parameter. */
export type Message = string | Plural;

export type MessageId = keyof typeof ENGLISH_MESSAGES;

type NamesIn<Form> = Form extends `${string}{${infer Name}}${infer Rest}` ? Name | NamesIn<Rest> : never;
type ParamsOf<Source, Value> = Source extends string
  ? [NamesIn<Source>] extends [never]
    ? []
    : [params: Record<NamesIn<Source>, Value>]
  : [params: Record<NamesIn<Source[keyof Source]>, Value> & { count: number }];

/** The arguments that follow an id: none, or an object with exactly the message's parameters. */
export type Params<Id extends MessageId, Value = string | number> = ParamsOf<(typeof ENGLISH_MESSAGES)[Id], Value>;

/** A message that has not been put into any language yet. This is what is stored, and what the server passes around. */
export interface Text {
  id: MessageId;
  params?: Record<string, string | number | Text>;
}

export function text<Id extends MessageId>(id: Id, ...params: Params<Id, string | number | Text>): Text {
  return params.length > 0 ? { id, params: [...params][0] } : { id };
}

const pluralRules = new Map<string, Intl.PluralRules>();

function formOf(message: Message, count: unknown, language: string): string {
  if (typeof message === "string") return message;
  const type = message.ordinal ? "ordinal" : "cardinal";
  // Brazil's rule gives "0 ponto", where people say "0 pontos", as Portugal's rule has it.
  const rules =
    pluralRules.get(language + type) ?? new Intl.PluralRules(language === "pt" ? "pt-PT" : language, { type });
  pluralRules.set(language + type, rules);
  return message[rules.select(Number(count))] ?? message.other;
}

/** A message's pieces in order: its own words, and the values of its parameters. */
export function piecesOf<Value>(
  message: Message,
  params: Record<string, Value> | undefined,
  language: string,
): (string | Value)[] {
  return formOf(message, params?.count, language)
    .split(/\{(\w+)\}/)
    .map((piece, index) => {
      const value = index % 2 === 0 ? piece : (params?.[piece] ?? "");
      if (typeof value !== "number") return value;
      // A small whole number reads the same in every language, and a slow phone takes a while to load a number format.
      return Number.isInteger(value) && value < 1000 ? String(value) : value.toLocaleString(language);
    });
}

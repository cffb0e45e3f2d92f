// What a request about a list says, in its query and its body.
import { labelToName } from "@exodus/bytes/encoding.js";
import * as v from "valibot";
import { type Refusal, refusal } from "../protocol/refusal.ts";
import { describeIssue } from "../protocol/schemas/describe.ts";
import { listQuerySchema } from "../protocol/schemas/pack.ts";

/** A request as the Worker passes it on, with nothing parsed. */
export interface ListRequest {
  bytes: Uint8Array;
  contentType: string;
  query: Record<string, string | undefined>;
  screenLanguage: string;
}

export type ListQuery = v.InferOutput<typeof listQuerySchema>;

const NOT_JSON = "The request's body is not valid JSON. To send a list's own text, give its “name” in the query.";

function badRequest(message: string): Refusal {
  return refusal(400, "bad-request", message);
}

function parsed<Schema extends v.GenericSchema>(schema: Schema, value: unknown): v.InferOutput<Schema> | Refusal {
  const result = v.safeParse(schema, value, { abortEarly: true });
  return result.success ? result.output : badRequest(describeIssue(result.issues[0]));
}

export function isJson({ contentType }: ListRequest): boolean {
  return /^application\/json\b/i.test(contentType);
}

/** The query's choices. Its `charset` comes before the content type's, and is given by its standard name. */
export function queryOf({ query, contentType }: ListRequest): ListQuery | Refusal {
  const label = query.charset ?? /; *charset="?([^";]+)/i.exec(contentType)?.[1] ?? "utf-8";
  const charset = labelToName(label);
  if (!charset || charset === "replacement")
    return badRequest("“charset” must name an encoding, such as windows-1251.");
  return parsed(listQuerySchema, { ...query, charset });
}

/** No body at all reads as `{}`. */
export function bodyOf<Schema extends v.GenericSchema>(
  { bytes }: ListRequest,
  schema: Schema,
): v.InferOutput<Schema> | Refusal {
  let json: unknown;
  try {
    json = bytes.length === 0 ? {} : JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    return badRequest(NOT_JSON);
  }
  // Valibot would take an array for an object with no fields.
  return Array.isArray(json) ? badRequest("The request's body must be a JSON object.") : parsed(schema, json);
}

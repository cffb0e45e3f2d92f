import * as v from "valibot";
import { LIMITS } from "../../protocol/limits.ts";
import { refusal } from "../../protocol/refusal.ts";
import { describeIssue } from "../../protocol/schemas/describe.ts";
import { Refused } from "./errors.ts";
import type { RouteContext } from "./router.ts";

/** Stops reading at the limit, so that an oversized body is refused before any of it is parsed. */
export async function readBytes(c: RouteContext, maxBytes: number, what: string): Promise<Uint8Array> {
  const tooLarge = refusal(413, "too-large", `${what} can be ${maxBytes / 1024} KB at most.`);
  if (Number(c.req.header("Content-Length")) > maxBytes) throw new Refused(tooLarge);
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of c.req.raw.body ?? []) {
    size += chunk.byteLength;
    if (size > maxBytes) throw new Refused(tooLarge);
    chunks.push(chunk);
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

/** No body at all reads as `{}`. */
export function parseJson<Schema extends v.GenericSchema>(bytes: Uint8Array, schema: Schema): v.InferOutput<Schema> {
  let json: unknown;
  try {
    json = bytes.length === 0 ? {} : JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    throw new Refused(refusal(400, "bad-request", "The request's body is not valid JSON."));
  }
  // Valibot would take an array for an object with no fields.
  if (Array.isArray(json)) throw new Refused(refusal(400, "bad-request", "The request's body must be a JSON object."));
  const parsed = v.safeParse(schema, json, { abortEarly: true });
  if (!parsed.success) throw new Refused(refusal(400, "bad-request", describeIssue(parsed.issues[0])));
  return parsed.output;
}

export async function readJson<Schema extends v.GenericSchema>(
  c: RouteContext,
  schema: Schema,
): Promise<v.InferOutput<Schema>> {
  return parseJson(await readBytes(c, LIMITS.bodyBytes, "A request"), schema);
}

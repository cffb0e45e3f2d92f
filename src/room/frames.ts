// Turns what a socket sent into a command, or into the refusal that says what is wrong with it.
import * as v from "valibot";
import { GAMES } from "../games/registry.ts";
import { LIMITS } from "../protocol/limits.ts";
import { type Refusal, refusal } from "../protocol/refusal.ts";
import { type Command, commandSchemaWith } from "../protocol/schemas/commands.ts";
import { describeIssue } from "../protocol/schemas/describe.ts";
import { PROTOCOL_VERSION } from "../protocol/socket.ts";
import { text } from "../protocol/text.ts";
import { settingsSchema } from "./settings.ts";

const commandSchema = commandSchemaWith(
  settingsSchema,
  Object.assign({}, ...Object.values(GAMES).map(({ commands }) => commands)),
);
const TOO_LARGE = refusal(413, "too-large", `A message can be ${LIMITS.frameBytes / 1024} KB at most.`);
const NOT_AN_OBJECT = refusal(400, "bad-message", "A message must be one JSON object, sent as text.");
const OUTDATED = refusal(426, "outdated", text("close.outdated"));

export interface Frame {
  command: Command | Refusal;
  /** The frame's `id`, which an error echoes, even for a frame that is otherwise malformed. */
  id?: string;
}

function parseObject(data: string): Record<string, unknown> | undefined {
  try {
    const json: unknown = JSON.parse(data);
    return typeof json === "object" && json !== null && !Array.isArray(json) ? { ...json } : undefined;
  } catch {
    return undefined;
  }
}

export function parseFrame(data: string | ArrayBuffer): Frame {
  if (Buffer.byteLength(data) > LIMITS.frameBytes) return { command: TOO_LARGE };
  const json = typeof data === "string" ? parseObject(data) : undefined;
  if (!json) return { command: NOT_AN_OBJECT };
  const id = typeof json.id === "string" ? json.id : undefined;
  // Before the schema, since another version's greeting may have any shape.
  if (json.type === "join" && typeof json.v === "number" && json.v !== PROTOCOL_VERSION)
    return { command: OUTDATED, id };
  const parsed = v.safeParse(commandSchema, json, { abortEarly: true });
  return { command: parsed.success ? parsed.output : refusal(400, "bad-message", describeIssue(parsed.issues[0])), id };
}

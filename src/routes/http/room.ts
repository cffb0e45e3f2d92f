// The room that a route's `:code` names, and the key that the caller has for it.
import type { Teacher } from "../../classroom/teacher.ts";
import type { Refusal } from "../../protocol/refusal.ts";
import { readCode } from "../../room/code.ts";
import type { GameRoom } from "../../room/game-room.ts";
import { ROOM_NOT_FOUND } from "../../room/live-room.ts";
import { hashSecret } from "../../secrets.ts";
import { languageOf, requiredToken } from "./request.ts";
import { accepted, type RouteContext } from "./router.ts";

export function roomOf(c: RouteContext): { code: string; room: DurableObjectStub<GameRoom> } {
  const code = accepted(readCode(c.req.param("code") ?? "") ?? ROOM_NOT_FOUND);
  return { code, room: c.env.ROOMS.getByName(code) };
}

export function keyHashOf(c: RouteContext): string {
  return hashSecret(requiredToken(c));
}

export async function checkKey(c: RouteContext): Promise<void> {
  accepted(await roomOf(c).room.asTeacher(keyHashOf(c), languageOf(c)));
}

/** Calls one of `Teacher`'s methods in the room, with the caller's key. A refusal ends the request. */
export async function asTeacher<Method extends keyof Teacher>(
  c: RouteContext,
  method: Method,
  ...args: Parameters<Teacher[Method]>
): Promise<Exclude<Awaited<ReturnType<Teacher[Method]>>, Refusal>> {
  const reply: unknown = await roomOf(c).room.asTeacher(keyHashOf(c), languageOf(c), method, ...args);
  return accepted(reply as Awaited<ReturnType<Teacher[Method]>>);
}

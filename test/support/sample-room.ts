import { readSample } from "./compat.ts";
import type { TestServer } from "./server.ts";
import { TimedRoom } from "./timed-room.ts";

/** The stored room that is mid-round in this game, with the clock at the moment when it was saved. */
export async function openSampleRoom(server: TestServer, gameType: string, file = "room-v1.json") {
  const { code, hostKey, rooms } = readSample(file);
  const { savedAt, stored, ...known } = rooms[gameType];
  await server.api("DELETE", `/api/rooms/${code}`, { token: hostKey });
  const room = new TimedRoom(server, { code, hostKey });
  await room.object.seed(stored);
  await server.clock.set(savedAt);
  return { room, ...known };
}

import { useEffect, useState } from "preact/hooks";
import type { RoomLookUp } from "../../src/protocol/rooms.ts";
import { api } from "../net/api.ts";

/** The link for phones. It is this page's own address, unless the server knows a better one than localhost. */
export function useJoinUrl(code: string): string {
  const [joinUrl, setJoinUrl] = useState(`${location.origin}/r/${code}`);
  useEffect(() => {
    api<RoomLookUp>("GET", `/api/rooms/${encodeURIComponent(code)}`).then(
      (room) => setJoinUrl(room.joinUrl),
      () => undefined,
    );
  }, [code]);
  return joinUrl;
}

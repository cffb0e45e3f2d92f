import { useEffect, useState } from "preact/hooks";
import { callApi } from "../net/api.ts";
import { reachOf } from "../party/session/address.ts";

/** Where another device finds this site. A link to localhost would lead it nowhere, so then the server is asked. */
export function useShareableOrigin(): string | null {
  const [origin, setOrigin] = useState(location.origin);
  const isLocal = reachOf(origin) === "this-computer";
  useEffect(() => {
    if (!isLocal) return;
    callApi("GET", "/api/user/origin").then(
      (reply) => setOrigin(reply.origin),
      // The page then says that only this computer can open its links.
      () => {},
    );
  }, []);
  return isLocal ? null : origin;
}

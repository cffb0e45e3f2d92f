import { TOKEN_PATTERN } from "../../src/protocol/limits.ts";
import { LANGUAGE } from "../ui/text.ts";

declare global {
  /** Opened by the join form while the app was still loading. */
  var earlySocket: WebSocket | undefined;
}

/**
 * Opens a room's socket. The token goes as the subprotocol, since a browser can set no header here. Rate limits then
 * follow the token, and not an address that a whole school may share.
 */
export function openSocket(code: string, token = ""): WebSocket {
  const url = `${location.origin.replace("http", "ws")}/api/rooms/${encodeURIComponent(code)}/ws?screenLanguage=${LANGUAGE}`;
  return new WebSocket(url, TOKEN_PATTERN.test(token) ? token : []);
}

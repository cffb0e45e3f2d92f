import { crc32 } from "node:zlib";
import type { ViewMessage } from "../../protocol/messages.ts";

/** A digest of the last message of each type that a socket was sent: small enough to ride in its attachment. */
export type Sent = Partial<Record<ViewMessage["type"], number>>;

export interface Changes {
  frames: string[];
  sent: Sent;
}

/** For one event: picks the messages that are news to a viewer. One that many share is encoded once. */
export function changeFinder(now: number): (views: readonly ViewMessage[], before: Sent) => Changes {
  const encoded = new Map<ViewMessage, { frame: string; digest: number }>();

  function encode(view: ViewMessage): { frame: string; digest: number } {
    const json = JSON.stringify(view);
    // The time goes in after the digest is taken, or every message would always be news.
    const entry = { frame: `${json.slice(0, -1)},"now":${now}}`, digest: crc32(json) };
    encoded.set(view, entry);
    return entry;
  }

  return (views, before) => {
    const changes: Changes = { frames: [], sent: {} };
    for (const view of views) {
      const { frame, digest } = encoded.get(view) ?? encode(view);
      changes.sent[view.type] = digest;
      if (before[view.type] !== digest) changes.frames.push(frame);
    }
    return changes;
  };
}

import { crc32 } from "node:zlib";
import type { ViewMessage } from "../../protocol/messages.ts";
import { remembered } from "./remembered.ts";

/** A digest of the last message of each type that a socket was sent: small enough to ride in its attachment. */
export type Sent = Partial<Record<ViewMessage["type"], number>>;

export interface Changes {
  frames: string[];
  sent: Sent;
}

const encoded = new WeakMap<ViewMessage, { json: string; digest: number }>();

/** A message is never changed once it is built, so one that viewers share, or that outlasts an event, is encoded once. */
function encode(view: ViewMessage): { json: string; digest: number } {
  const known = encoded.get(view);
  if (known) return known;
  const json = JSON.stringify(view);
  const entry = { json, digest: crc32(json) };
  encoded.set(view, entry);
  return entry;
}

/** For one event: picks the messages that are news to a viewer. */
export function changeFinder(now: number): (views: readonly ViewMessage[], before: Sent) => Changes {
  // The time goes in after the digest is taken, or every message would always be news.
  const frameOf = remembered((view: ViewMessage) => `${encode(view).json.slice(0, -1)},"now":${now}}`);
  return (views, before) => {
    const changes: Changes = { frames: [], sent: {} };
    for (const view of views) {
      const { digest } = encode(view);
      changes.sent[view.type] = digest;
      if (before[view.type] !== digest) changes.frames.push(frameOf(view));
    }
    return changes;
  };
}

import { join } from "node:path";

/** A path in the checkout. */
export function fromRoot(...parts: string[]): string {
  return join(import.meta.dirname, "..", ...parts);
}

export const DIST = fromRoot("dist");
export const CLIENT_OUT = join(DIST, "client");
export const WORKER_OUT = join(DIST, "worker");

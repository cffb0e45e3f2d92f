import type { Text } from "./text.ts";

export type RefusalStatus = 400 | 401 | 403 | 404 | 409 | 413 | 415 | 422 | 426 | 429;

/** A "no" as a value, so that it crosses an object's RPC boundary intact. */
export interface Refusal {
  readonly refused: true;
  readonly status: RefusalStatus;
  readonly code: string;
  /** A plain string is for a programmer or the site's owner. All that a player can meet is in the catalogue. */
  readonly message: Text | string;
  /** Further fields of the reply’s `error`. */
  readonly details?: object;
}

export interface ErrorBody {
  error: { code: string; message: string };
}

export function refusal(status: RefusalStatus, code: string, message: Text | string): Refusal {
  return { refused: true, status, code, message };
}

export function isRefusal(outcome: unknown): outcome is Refusal {
  return typeof outcome === "object" && outcome !== null && "refused" in outcome;
}

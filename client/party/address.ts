import { CODE_SEPARATORS } from "../../src/protocol/rooms.ts";

export function tidyCode(typed: string): string {
  return typed.replace(CODE_SEPARATORS, "").toUpperCase();
}

/** The code in /r/CODE or /tv/CODE, or "" on /tv. */
export function codeInAddress(): string {
  const part = location.pathname.split("/")[2] ?? "";
  try {
    return tidyCode(decodeURIComponent(part));
  } catch {
    return tidyCode(part);
  }
}

/** A page framed by /preview remembers nothing, and leaves the focus alone. */
export function isPreview(): boolean {
  return window !== parent;
}

export function isHomeNetwork(url: string): boolean {
  return /^(localhost$|127\.|10\.|192\.168\.|172\.(1[6-9]|2\d|3[01])\.|\[)|\.local$/.test(new URL(url).hostname);
}

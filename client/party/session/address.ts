import { CODE_SEPARATORS } from "../../../src/protocol/rooms.ts";
import type { Slot } from "../../storage/slot.ts";
import { isString, slot } from "../../storage/slot.ts";
import { t } from "../../ui/text.ts";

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

/** Who can open a link. */
export function reachOf(url: string): "this-computer" | "this-wifi" | "anyone" {
  const { hostname } = new URL(url);
  if (/^(localhost$|127\.|\[::1\])/.test(hostname)) return "this-computer";
  return /^(10\.|192\.168\.|172\.(1[6-9]|2\d|3[01])\.|\[)|\.local$/.test(hostname) ? "this-wifi" : "anyone";
}

export function reachNote(url: string): string {
  const notes = {
    "this-computer": t("invite.onlyThisComputer"),
    "this-wifi": t("invite.onlyThisWifi"),
    anyone: "",
  };
  return notes[reachOf(url)];
}

export function withoutScheme(url: string): string {
  return url.replace(/^https?:\/\//, "");
}

/** A token that is kept for one tab, so that a reload keeps the seat and another tab can be another player. */
export function tabToken(role: "seat" | "tv" | "tv-seat" | "seat-card" | "homework-card", code: string): Slot<string> {
  return slot("sessionStorage", `${role}.${code}`, isString);
}

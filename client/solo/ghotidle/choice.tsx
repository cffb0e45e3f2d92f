import { signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { TUTORIAL_PUZZLE_ID } from "../../../src/protocol/ghotidle.ts";
import { isBoolean } from "../../storage/slot.ts";
import { stored } from "../../storage/stored.ts";

/** Which game the player asked for. `again` starts a finished one afresh. */
export type Choice =
  | { kind: "today" }
  | { kind: "date"; date: string }
  | { kind: "practice" }
  | { kind: "puzzle"; id: string; again?: boolean };

export const TUTORIAL: Choice = { kind: "puzzle", id: String(TUTORIAL_PUZZLE_ID), again: true };

export const tutorialSeen = stored("ghotidle-tutorial-seen", isBoolean, false);

export function addressOf(wanted: Choice): string {
  if (wanted.kind === "date") return `/ghotidle?date=${encodeURIComponent(wanted.date)}`;
  if (wanted.kind === "puzzle") return `/ghotidle?puzzle=${encodeURIComponent(wanted.id)}`;
  return wanted.kind === "practice" ? "/ghotidle?practice" : "/ghotidle";
}

function choiceInAddress(): Choice {
  const query = new URLSearchParams(location.search);
  const [id, date] = [query.get("puzzle"), query.get("date")];
  if (id) return { kind: "puzzle", id };
  if (date) return { kind: "date", date };
  return { kind: query.has("practice") ? "practice" : "today" };
}

export const choice = signal(choiceInAddress());
let shownQuery = location.search;

/** Puts a choice in the address bar, so that a reload keeps the puzzle that practice drew. */
export function pinAddress(wanted: Choice): void {
  history.replaceState(null, "", addressOf(wanted));
  shownQuery = location.search;
}

/** Opens a game without leaving the page. Where storage fails, a page load would lose the profile. */
export function choose(wanted: Choice): void {
  const address = addressOf(wanted);
  if (address !== location.pathname + location.search) history.pushState(null, "", address);
  shownQuery = location.search;
  choice.value = { ...wanted };
  scrollTo(0, 0);
}

addEventListener("popstate", () => {
  // Back may only have closed a dialog.
  if (location.search !== shownQuery) choice.value = choiceInAddress();
  shownQuery = location.search;
});

interface ChoiceLinkProps {
  to: Choice;
  class?: string;
  "aria-label"?: string;
  children: ComponentChildren;
}

export function ChoiceLink({ to, class: className = "button", ...rest }: ChoiceLinkProps): JSX.Element {
  function follow(event: MouseEvent): void {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    choose(to);
  }
  return <a href={addressOf(to)} class={className} onClick={follow} {...rest} />;
}

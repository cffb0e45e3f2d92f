import type { ReadonlySignal } from "@preact/signals";
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { isString, slot } from "../../storage/slot.ts";
import { Loading } from "../../ui/notices.tsx";
import { t } from "../../ui/text.ts";
import { codeInAddress } from "./address.ts";
import { lookUpRoom } from "./my-rooms.ts";
import type { Session } from "./session.ts";

const NOT_LOADED = t("status.partNotLoaded");

const PRELOAD_AFTER_MS = 300;

const hasMissingPart = signal(false);
const reloadedBuilds = slot("sessionStorage", "reloaded-builds", isString);

/** Names this page's build. The bundler replaces it with a string: see scripts/build-id.ts. */
declare const TINSEL_BUILD: string;

/** Whether the site answers. With no connection, a reload would swap the game for the browser's error page. */
function isSiteUp(): Promise<boolean> {
  return lookUpRoom(codeInAddress()).then(
    () => true,
    () => false,
  );
}

/**
 * Reloads the page, once at most for each build and cause, so that it can't loop. A tab that can't note the reload
 * could not keep its seat either, so it stays.
 */
async function reloadOnce(cause: string, isStillWanted = () => true): Promise<void> {
  const note = `${TINSEL_BUILD}:${cause} `;
  const hasTried = (): boolean => reloadedBuilds.read()?.includes(note) === true;
  if (hasTried() || !(await isSiteUp()) || hasTried() || !isStillWanted()) return;
  if (reloadedBuilds.write((reloadedBuilds.read() ?? "") + note)) location.reload();
}

/** Reloads a page that is out of date, between rounds. The room names its build each time that it is joined. */
export function useUpdates(session: Session | null): void {
  const isConnected = session?.connected.value === true;
  const isOutdated = session?.refusal.value?.code === "outdated";
  const isPlaying = (): boolean => ["lead-in", "round"].includes(session?.state.room.value?.phase ?? "lead-in");
  const roomsBuild = session?.state.joined.value?.build || TINSEL_BUILD;

  useEffect(() => {
    if (isOutdated) reloadOnce("outdated");
    else if (isConnected && roomsBuild !== TINSEL_BUILD) reloadOnce(roomsBuild, () => !isPlaying());
    else if (isConnected && hasMissingPart.value) reloadOnce("missing", () => !isPlaying());
  }, [isOutdated, roomsBuild, hasMissingPart.value, isConnected, isPlaying()]);
}

/** A module that is fetched apart from the page. */
export interface Lazy<Module> {
  readonly module: ReadonlySignal<Module | "failed" | null>;
  load(): void;
  /** Loads it ahead of need, once the screen that has just appeared has had time to settle. */
  preload(): void;
}

/** Makes a lazy module. Only a reload mends a failed one: a browser may remember the failure, and a deploy removes the script. */
export function lazy<Module extends object>(importIt: () => Promise<Module>): Lazy<Module> {
  const module = signal<Module | "failed" | null>(null);
  let hasBegun = false;
  const settle = (outcome: Module | "failed"): void => {
    module.value = outcome;
    if (outcome === "failed") hasMissingPart.value = true;
  };
  function load(): void {
    if (!hasBegun) importIt().then(settle, () => settle("failed"));
    hasBegun = true;
  }
  return { module, load, preload: () => void setTimeout(load, PRELOAD_AFTER_MS) };
}

interface LoadedProps<Module> {
  part: Lazy<Module>;
  children(module: Module): JSX.Element | null;
}

/** Shows what a lazy module draws, once it is here. If it has failed, the page reloads at once, even in a round. */
export function Loaded<Module extends object>({ part, children }: LoadedProps<Module>): JSX.Element | null {
  const module = part.module.value;
  useLayoutEffect(() => {
    if (module === "failed") reloadOnce("missing");
    else part.load();
  }, [part, module]);
  if (module && module !== "failed") return children(module);
  return <Loading error={module && NOT_LOADED} onRetry={() => isSiteUp().then((up) => up && location.reload())} />;
}

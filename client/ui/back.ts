// Back closes a dialog, and does not leave the game. A phone's Back only moves through the tab's history, so an open
// dialog stands on a spare entry. That entry stays when the dialog closes some other way, since taking it off would
// cancel a navigation that the dialog had just begun. The next Back then steps over it.

/** LG's and Samsung's remotes. */
const BACK_KEY_CODES = [461, 10009];
/** A TV may go back in its history as well as send the key. */
const ECHO_MS = 500;

const closers: (() => void)[] = [];
/** What Back does with no dialog open, in place of leaving. */
let guard: (() => void) | undefined;
const isOnSpare = (): boolean => history.state?.dialog === true;
/** The address of the spare entry, while the tab is on it. */
let spareAddress = isOnSpare() ? location.href : null;
let keyedAt = -Infinity;

function stepOntoSpare(): void {
  if (!isOnSpare()) history.pushState({ dialog: true }, "");
  spareAddress = location.href;
}

addEventListener("popstate", () => {
  const hasLeftSpare = spareAddress === location.href && !isOnSpare();
  spareAddress = isOnSpare() ? location.href : null;
  if (!hasLeftSpare) return;
  const isEcho = performance.now() - keyedAt < ECHO_MS;
  const staysOpen = guard !== undefined || closers.length > (isEcho ? 0 : 1);
  if (!isEcho) (closers[closers.length - 1] ?? guard ?? (() => history.back()))();
  if (staysOpen) stepOntoSpare();
});

addEventListener(
  "keydown",
  (event) => {
    const isBack = BACK_KEY_CODES.includes(event.keyCode);
    const close = closers[closers.length - 1] ?? (isBack ? guard : undefined);
    if (!close || !(isBack || event.key === "Escape")) return;
    if (isBack) keyedAt = performance.now();
    event.preventDefault();
    event.stopPropagation();
    close();
  },
  true,
);

/** Back and Escape call `close`, for the latest caller, until the returned function is called. */
export function closeOnBack(close: () => void): () => void {
  closers.push(close);
  stepOntoSpare();
  return () => void closers.splice(closers.indexOf(close), 1);
}

/** With no dialog open, Back calls `ask` and stays on the page, until the returned function is called. */
export function askOnBack(ask: () => void): () => void {
  guard = ask;
  stepOntoSpare();
  return () => {
    guard = undefined;
  };
}

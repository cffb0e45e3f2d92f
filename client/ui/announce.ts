const KEPT_MS = 7000;
const UNHEARD_MS = 200;

/** The page's, then each open dialog's. Made ahead: a live region added together with its text is often not read. */
const regions: HTMLElement[] = [];

/** Announces from inside this element until the returned function is called, since a dialog silences the page. */
export function announceWithin(parent: HTMLElement): () => void {
  const region = parent.appendChild(document.createElement("div"));
  region.className = "visually-hidden";
  region.setAttribute("aria-live", "polite");
  regions.push(region);
  return () => {
    regions.splice(regions.indexOf(region), 1);
    // News of what closed the dialog has not been heard yet.
    const last = region.lastElementChild;
    if (last instanceof HTMLElement && Date.now() - Number(last.dataset.at) < UNHEARD_MS) {
      setTimeout(() => announce(last.textContent));
    }
  };
}

announceWithin(document.body);

/** Tells screen readers, and nobody else. */
export function announce(text: string): void {
  const line = document.createElement("p");
  line.textContent = text;
  line.dataset.at = String(Date.now());
  regions[regions.length - 1]?.append(line);
  setTimeout(() => line.remove(), KEPT_MS);
}

/** Letter by letter, so that a scramble is not pronounced as a word. */
export function spelled(word: string | readonly string[]): string {
  return [...word].join(" ").toUpperCase();
}

let toast: HTMLElement | undefined;

/** Shows a line over the page for a while, for a problem that has no place of its own. Returns a function that hides it. */
export function showToast(text: string, within?: HTMLElement | null): () => void {
  toast?.remove();
  const shown = document.createElement("p");
  shown.className = "notice toast";
  shown.setAttribute("role", "alert");
  shown.textContent = text;
  if (within) within.append(shown);
  else regions[regions.length - 1]?.after(shown);
  setTimeout(() => shown.remove(), KEPT_MS);
  toast = shown;
  return () => shown.remove();
}

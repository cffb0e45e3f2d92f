const KEPT_MS = 7000;

// Made at load: a live region added together with its text is often not read.
const region = document.body.appendChild(document.createElement("div"));
region.className = "visually-hidden";
region.setAttribute("aria-live", "polite");

/** Tells screen readers, and nobody else. */
export function announce(text: string): void {
  const line = region.appendChild(document.createElement("p"));
  line.textContent = text;
  setTimeout(() => line.remove(), KEPT_MS);
}

/** Letter by letter, so that a scramble is not pronounced as a word. */
export function spelled(word: string | readonly string[]): string {
  return [...word].join(" ").toUpperCase();
}

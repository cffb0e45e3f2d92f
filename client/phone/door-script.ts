import { codeInAddress, isPreview } from "../party/address.ts";
import { tabToken } from "../party/tab-token.ts";
import { door, KNOCK, say, showLoadFailure } from "./door.ts";

const code = codeInAddress();
const levels = [...door.form.querySelectorAll("button")];

door.code.textContent = code;
// A returning player is never asked their name, not even for a moment.
door.form.hidden = isPreview() || Boolean(tabToken("seat", code).read());
door.waiting.hidden = !door.form.hidden;
if (typeof history.state === "string") door.name.value = history.state;

addEventListener("error", ({ target }) => target instanceof HTMLScriptElement && showLoadFailure(), true);
door.retry.addEventListener("click", () => {
  // Carries what was typed through the reload.
  history.replaceState(door.name.value, "");
  location.reload();
});

door.form.addEventListener("submit", (event) => {
  event.preventDefault();
  levels[1]?.focus();
});

for (const level of levels) {
  level.addEventListener("click", () => {
    if (!door.name.value.trim()) {
      say("Please type a name first.");
      door.name.focus();
      return;
    }
    say("Joining…", true);
    door.form.dataset.tier = level.value;
    door.form.dispatchEvent(new Event(KNOCK));
  });
}

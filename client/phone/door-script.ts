import { codeInAddress, isPreview } from "../party/address.ts";
import { tabToken } from "../party/tab-token.ts";
import { door, KNOCK, say } from "./door.ts";

const code = codeInAddress();
const levels = [...door.form.querySelectorAll("button")];

door.code.textContent = code;
// A returning player is never asked their name, not even for a moment.
door.root.hidden = isPreview() || Boolean(tabToken("seat", code).read());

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

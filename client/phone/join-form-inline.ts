import { openSocket } from "../net/open-socket.ts";
import { codeInAddress, isPreview, tabToken } from "../party/session/address.ts";
import { rich, t } from "../ui/text.ts";
import { JOIN_EVENT, joinForm, keepName, say, showLoadFailure } from "./join-form.ts";

const code = codeInAddress();
const seatToken = tabToken("seat", code).read();
const levels = [...joinForm.form.querySelectorAll("button")];

joinForm.code.textContent = code;
// The heading has no room code until this script has run.
joinForm.code.previousSibling?.remove();
joinForm.code.parentElement?.append(...(rich("joinForm.title", { code: joinForm.code }) as (string | Node)[]));
// A returning player is never asked their name, not even for a moment.
joinForm.form.hidden = isPreview() || Boolean(seatToken);
joinForm.waiting.hidden = !joinForm.form.hidden;
if (joinForm.form.hidden) window.earlySocket = openSocket(code, seatToken);
if (typeof history.state === "string") joinForm.name.value = history.state;

addEventListener("error", ({ target }) => target instanceof HTMLScriptElement && showLoadFailure(), true);
joinForm.retry.addEventListener("click", () => {
  keepName();
  location.reload();
});

joinForm.form.addEventListener("submit", (event) => {
  event.preventDefault();
  levels.find(({ value }) => value === "middle")?.focus();
});

for (const level of levels) {
  level.addEventListener("click", () => {
    if (!joinForm.name.value.trim()) {
      say(t("joinForm.nameFirst"));
      joinForm.name.focus();
      return;
    }
    say(t("joinForm.joining"), true);
    window.earlySocket ??= openSocket(code);
    joinForm.form.dataset.level = level.value;
    joinForm.form.dispatchEvent(new Event(JOIN_EVENT));
  });
}

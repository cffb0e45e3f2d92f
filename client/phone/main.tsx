import { t } from "../ui/text.ts";
import "../ui/base.css";
// Loaded ahead of any game, so that a press in the lobby unlocks speech.
import "../ui/speech.ts";
import { render } from "preact";
import { isPreview } from "../party/session/address.ts";
import { keepScreenAwake } from "../party/session/wake-lock.ts";
import { LanguagePicker } from "../ui/language-picker.tsx";
import { ignoreSecondTaps } from "../ui/second-taps.ts";
import { JoinFlow, joinFromForm, OtherWaysIn } from "./join-flow.tsx";
import { JOIN_EVENT, joinForm, keepName } from "./join-form.ts";
import { hasSavedSeat, joinByCard, joinRoom } from "./seat.ts";

const linkedCard = new URLSearchParams(location.hash.slice(1)).get("card");
// Off the address bar, so that a reload does not take the seat back from a device that has it now.
if (linkedCard) history.replaceState(null, "", location.pathname);

joinForm.form.addEventListener(JOIN_EVENT, () => joinFromForm());
if (isPreview()) joinRoom({ name: t("players.you"), tier: "middle" });
else if (linkedCard) joinByCard(linkedCard);
else if (joinForm.form.dataset.level) joinFromForm();
else if (hasSavedSeat()) joinRoom();

// From here on, JoinFlow shows or hides the form as a whole.
joinForm.root.hidden = joinForm.form.hidden || Boolean(linkedCard);
joinForm.form.hidden = false;
joinForm.waiting.hidden = true;
keepScreenAwake();
ignoreSecondTaps();
render(<OtherWaysIn />, joinForm.extras);
render(<LanguagePicker onLeave={keepName} />, joinForm.language);
render(<JoinFlow />, document.getElementById("app") ?? document.body);

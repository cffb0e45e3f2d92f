// The join form is plain HTML, so that it works one round trip after the scan. The script inlined beside it and the
// app, which comes later, both reach it through here.

function byId<Kind extends HTMLElement>(id: string): Kind {
  return document.getElementById(id) as Kind;
}

export const joinForm = {
  root: byId("join"),
  code: byId("join-code"),
  extras: byId("join-extras"),
  language: byId("join-language"),
  form: byId<HTMLFormElement>("join-form"),
  name: byId<HTMLInputElement>("join-name"),
  message: byId("join-message"),
  waiting: byId("join-waiting"),
  failure: byId("join-failure"),
  retry: byId("join-retry"),
};

/** Fired on the form. The choice, a level or "notReading", waits in its `data-level`, in case the app has not loaded yet. */
export const JOIN_EVENT = "join";

/** Carries what was typed through a reload. */
export function keepName(): void {
  history.replaceState(joinForm.name.value, "");
}

export function showLoadFailure(): void {
  joinForm.form.hidden = joinForm.waiting.hidden = true;
  joinForm.failure.hidden = false;
}

export function say(message: string, busy = false): void {
  joinForm.form.setAttribute("aria-busy", String(busy));
  joinForm.message.textContent = message;
}

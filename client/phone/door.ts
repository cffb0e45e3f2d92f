// The join form is plain HTML, so that it works one round trip after the scan. The script inlined beside it and the
// app, which comes later, both reach it through here.

function byId<Kind extends HTMLElement>(id: string): Kind {
  return document.getElementById(id) as Kind;
}

export const door = {
  root: byId("door"),
  code: byId("door-code"),
  extras: byId("door-extras"),
  form: byId<HTMLFormElement>("door-form"),
  name: byId<HTMLInputElement>("door-name"),
  message: byId("door-message"),
  waiting: byId("door-waiting"),
  failure: byId("door-failure"),
  retry: byId("door-retry"),
};

/** Fired on the form. The level waits in its `data-tier`, in case the app has not loaded yet. */
export const KNOCK = "knock";

export function showLoadFailure(): void {
  door.form.hidden = door.waiting.hidden = true;
  door.failure.hidden = false;
}

export function say(message: string, busy = false): void {
  door.form.setAttribute("aria-busy", String(busy));
  door.message.textContent = message;
}

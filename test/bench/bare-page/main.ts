import { signal } from "@preact/signals";
import { h, render } from "preact";

const name = signal("");

function Form() {
  const onInput = (event) => {
    name.value = event.currentTarget.value;
  };
  return h("label", null, "Your name", h("input", { value: name, onInput }), h("p", { id: "ready" }, "Hello ", name));
}

render(h(Form, null), document.body);

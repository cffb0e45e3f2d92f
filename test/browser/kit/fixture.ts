// The kit's shared behaviour on a bare page, where a test can make any control appear or change at any moment.
import { h, render } from "preact";
import { CopyButton } from "../../../client/ui/copy-button.tsx";
import { dictate } from "../../../client/ui/dictation.tsx";
import { Confirm, Modal } from "../../../client/ui/modal.tsx";
import { hasVoice, ReadAloud, speak } from "../../../client/ui/read-aloud.tsx";
import { ignoreSecondTaps } from "../../../client/ui/second-taps.ts";
import "../../../client/ui/base.css";

const root = document.body.appendChild(document.createElement("main"));
ignoreSecondTaps();

/** A button that notes each press that reaches it. */
const button = (label, then = () => {}, props = {}) =>
  h("button", { key: label, class: "button", onClick: () => [window.pressed.push(label), then()], ...props }, label);

Object.assign(window, { h, button, Confirm, CopyButton, Modal, ReadAloud, dictate, hasVoice, speak, pressed: [] });
window.show = (...children) => render(h("div", { class: "stack" }, children), root);

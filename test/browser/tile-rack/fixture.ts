// The rack alone on a tall page, so that tests can give it any letters and change them at any moment.
import "../../../client/ui/base.css";
import { h, render } from "preact";
import { TileRack } from "../../../client/ui/tile-rack/tile-rack.tsx";

const root = document.body.appendChild(document.createElement("main"));
root.style.cssText = "height: 300vh; padding-top: 25rem";
let props = {};

window.showRack = (change) => {
  props = { ...props, ...(change.letters && { order: [...change.letters.keys()], placed: 0 }), ...change };
  const onOrder = (order) => window.showRack({ order });
  const onPlaced = (placed) => window.showRack({ placed });
  const onSubmit = () => window.submitted.push(props.order.map((tile) => props.letters[tile]).join(""));
  render(h(TileRack, { ...props, onOrder, onPlaced, onSubmit }), root);
};
window.submitted = [];
window.passedOn = [];
addEventListener("keydown", (event) => window.passedOn.push(event.key));

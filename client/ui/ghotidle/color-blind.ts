import { isBoolean } from "../../net/slot.ts";
import { stored } from "../../net/storage.ts";
import "./colors.css";

export const colorBlind = stored("color-blind", 1, isBoolean, false);

colorBlind.subscribe((isOn) => document.documentElement.classList.toggle("color-blind", isOn));

import { signal } from "@preact/signals";
import { takeCodeFromAddress } from "../profile/recovery-link.ts";

/** The code of a recovery link that led here, until it is dealt with. Taken at load, before anything is drawn. */
export const linkedCode = signal(takeCodeFromAddress());

addEventListener("hashchange", () => {
  linkedCode.value = takeCodeFromAddress();
});

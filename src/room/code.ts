import { pick, type Random } from "../games/random.ts";
import { CODE_LENGTH, CODE_LETTERS, CODE_SEPARATORS } from "../protocol/rooms.ts";
import { showsRude } from "../words/safety.ts";

const CODE_PATTERN = new RegExp(`^[${CODE_LETTERS}]{${CODE_LENGTH}}$`);

export function newCode(random: Random): string {
  const code = Array.from({ length: CODE_LENGTH }, () => pick([...CODE_LETTERS], random)).join("");
  return showsRude(code) ? newCode(random) : code;
}

/** Undefined for what could not be any room's code. */
export function readCode(typed: string): string | undefined {
  const code = typed.replace(CODE_SEPARATORS, "").toUpperCase();
  return CODE_PATTERN.test(code) ? code : undefined;
}

// How the room, a mode or a game declares a setting.
import * as v from "valibot";
import type { Settings } from "../../protocol/settings.ts";

export interface Option<Value> {
  schema: v.GenericSchema<Value>;
  default: Value;
  /** Other settings that change when this one is set, unless they are set with it. */
  implies?: Partial<Settings>;
}

export type Options = { [Name in keyof Settings]?: Option<Settings[Name]> };

export const ON: Option<boolean> = { schema: v.boolean(), default: true };
export const OFF: Option<boolean> = { schema: v.boolean(), default: false };

export function wholeNumber(min: number, max: number, orElse = ""): v.GenericSchema<number> {
  const inRange = (input: unknown): boolean => Number.isInteger(input) && Number(input) >= min && Number(input) <= max;
  return v.custom<number>(inRange, `must be a whole number from ${min} to ${max}${orElse}`);
}

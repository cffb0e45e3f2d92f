import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { fromRoot } from "../../scripts/paths.ts";
import type { TestObject } from "./server.ts";

/** Values that differ from run to run, by the name that stands for them in a recording. */
export type Captures = Record<string, unknown>;

const samplePath = (file: string) => fromRoot("test/compat/samples", file);

export function readSample(file: string) {
  return JSON.parse(readFileSync(samplePath(file), "utf8"));
}

/** Gives an object the data in test/compat/samples/<file>, which holds what `object.stored()` once returned. */
export function seedSample(object: TestObject, file: string): Promise<void> {
  return object.seed(readSample(file));
}

/** Puts captured values in place of each `{{name}}`. */
export function filledIn(recorded, captures: Captures) {
  if (Array.isArray(recorded)) return recorded.map((item) => filledIn(item, captures));
  if (recorded !== null && typeof recorded === "object") {
    return Object.fromEntries(
      Object.entries(recorded).map(([key, value]) => [filledIn(key, captures), filledIn(value, captures)]),
    );
  }
  if (typeof recorded !== "string") return recorded;
  const whole = recorded.match(/^\{\{(\w+)\}\}$/)?.[1];
  if (whole && whole in captures) return captures[whole];
  return recorded.replace(/\{\{(\w+)\}\}/g, (marker, name) => String(captures[name] ?? marker));
}

/**
 * Checks that all of a recorded value is still there; a later release may add fields. In the recording, `"<string>"`,
 * `"<number>"`, `"<boolean>"`, `"<array>"` and `"<object>"` match any value of that type, and `"{{name}}"` captures a
 * value where it first appears, and must equal it from then on.
 */
export function expectCompatible(actual, recorded, captures: Captures = {}, path = "reply"): void {
  if (typeof recorded === "string") {
    const type = recorded.match(/^<(string|number|boolean|array|object)>$/)?.[1];
    const name = recorded.match(/^\{\{(\w+)\}\}$/)?.[1];
    if (type) expect(typeOf(actual), path).toBe(type);
    else if (name && !(name in captures)) {
      expect(actual, path).toBeDefined();
      captures[name] = actual;
    } else expect(actual, path).toEqual(filledIn(recorded, captures));
  } else if (recorded !== null && typeof recorded === "object") {
    expect(typeOf(actual), path).toBe(typeOf(recorded));
    if (Array.isArray(recorded)) expect(actual, path).toHaveLength(recorded.length);
    for (const [key, value] of Object.entries(recorded)) {
      expectCompatible(actual[filledIn(key, captures)], value, captures, `${path}.${key}`);
    }
  } else expect(actual, path).toBe(recorded);
}

function typeOf(value: unknown): string {
  if (value === null) return "null";
  return Array.isArray(value) ? "array" : typeof value;
}

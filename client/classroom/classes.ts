// The classes that this browser has opened. Their keys are kept with its rooms.
import { myRoom } from "../party/session/my-rooms.ts";
import { isRecord, isString } from "../storage/slot.ts";
import { storageWorks, stored } from "../storage/stored.ts";

export interface MyClass {
  code: string;
  name: string;
}

function isClassList(value: unknown): value is MyClass[] {
  return Array.isArray(value) && value.every((one) => isRecord(one) && isString(one.code) && isString(one.name));
}

const classes = stored("classes", isClassList, []);

/** Those whose keys are still here, latest first. */
export function myClasses(): MyClass[] {
  return classes.value.filter(({ code }) => myRoom(code)?.hostKey);
}

export function rememberClass(code: string, name: string): void {
  classes.value = [{ code, name }, ...classes.value.filter((other) => other.code !== code)];
}

/** A link to a page that needs the key. The key goes along only if the browser has not kept it. */
export function withKey(path: string, code: string, hostKey: string): string {
  return storageWorks.value && myRoom(code)?.hostKey === hostKey ? path : `${path}#host=${hostKey}`;
}

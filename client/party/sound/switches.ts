// What this device has been told to play. Every phone loads this, so it makes no sound itself.
import { isBoolean } from "../../storage/slot.ts";
import { stored } from "../../storage/stored.ts";
import type { Session } from "../session/session.ts";

/** Silences all three of the others. */
export const muted = stored("muted", isBoolean, false);
export const musicOn = stored("music", isBoolean, true);
export const effectsOn = stored("effects", isBoolean, true);
export const voiceOn = stored("voice", isBoolean, true);
export const wantsToBeSpeaker = stored("speaker", isBoolean, false);

/** Whether a phone may play the room's sound, which takes a host and a room with no TV. */
export function canBeSpeaker(session: Session): boolean {
  return session.canRun.value && session.state.room.value?.tvs.length === 0;
}

export function isSpeaker(session: Session): boolean {
  return wantsToBeSpeaker.value && canBeSpeaker(session);
}

import type { Phase } from "./messages.ts";

/** With no vowels, a code can't spell a word. */
export const CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ";
export const CODE_LENGTH = 6;
/** What a person may type between a code's letters. */
export const CODE_SEPARATORS = /[\s\u2010-\u2015-]/g;

export interface CreatedRoom {
  code: string;
  hostKey: string;
  joinUrl: string;
  tvUrl: string;
  hostUrl: string;
}

export interface RoomSummary {
  code: string;
  phase: Phase;
  playerCount: number;
  locked: boolean;
  /** True in a room that has a class list. */
  needsCard?: true;
}

export interface RoomLookUp extends RoomSummary {
  joinUrl: string;
}

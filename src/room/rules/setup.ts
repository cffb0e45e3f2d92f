// Making a room, changing its settings and its words, and how long it is kept.
import { isDeepStrictEqual } from "node:util";
import { GAMES } from "../../games/registry.ts";
import { modeOf } from "../../modes/registry.ts";
import type { WordList } from "../../protocol/pack.ts";
import { isRefusal, type Refusal, refusal } from "../../protocol/refusal.ts";
import type { GameType, Settings } from "../../protocol/settings.ts";
import { text } from "../../protocol/text.ts";
import { DEFAULT_SETTINGS, withImplied } from "../settings.ts";
import { NO_HISTORY, type Room, runningGame, type Seat } from "../state.ts";
import { seatBots } from "./bots.ts";
import { DURATIONS_MS } from "./clock.ts";
import { deckOf } from "./packs.ts";

export const GAME_RUNNING = refusal(409, "game-running", text("refusal.gameRunning"));
const NO_CUSTOM_PACK = refusal(422, "no-pack", text("refusal.noPack"));

export interface NewRoom {
  hostKeyHash: string;
  settings: Partial<Settings>;
  preview: boolean;
  /** The language in which a preview's bots are named. */
  language?: string;
}

export function createRoom({ hostKeyHash, settings, preview, language }: NewRoom, now: number): Room | Refusal {
  const empty: Room = {
    hostKeyHash,
    preview,
    hasBeenUsed: false,
    lastUsedAt: now,
    nextId: 1,
    settings: DEFAULT_SETTINGS,
    locked: false,
    seats: [],
    removed: [],
    hostTvIds: [],
    hostlessSince: now,
    emptySince: null,
    timesShown: {},
    game: null,
    history: NO_HISTORY,
    customPack: [],
  };
  const room = configure(empty, settings);
  return preview && !isRefusal(room) ? seatBots(room, now, language) : room;
}

export function configure(room: Room, changes: Partial<Settings>): Room | Refusal {
  const { reactions, ...betweenGames } = changes;
  if (runningGame(room) && (reactions === undefined || Object.keys(betweenGames).length > 0)) return GAME_RUNNING;
  if (changes.pack === "custom" && !room.list) return NO_CUSTOM_PACK;
  const hasChosenRounds = room.hasChosenRounds || changes.totalQuestions !== undefined || undefined;
  const settings = { ...room.settings, ...withImplied(changes) };
  if (!hasChosenRounds)
    settings.totalQuestions = GAMES[settings.gameType as GameType]?.usualRounds ?? DEFAULT_SETTINGS.totalQuestions;
  const keepsTeams = settings.teams === room.settings.teams;
  const seats = keepsTeams ? room.seats : room.seats.map((seat) => ({ ...seat, team: undefined }));
  return { ...room, settings, hasChosenRounds, seats };
}

/** Notes what the mode asks of the room, so that the other rules need not ask it: who is a teacher, and what needs the key. */
export function followMode(room: Room): Room {
  const mode = modeOf(room);
  // A preview's visitor holds the key, and has come to play.
  const hasTeacher = !room.preview && mode.hasTeacher?.(room.settings);
  const roleOf = ({ hasKey }: Seat): Seat["role"] => (hasTeacher && hasKey ? "teacher" : undefined);
  const needsKey = room.reports || room.pupils || mode.needsKey?.(room) ? true : undefined;
  if (needsKey === room.needsKey && room.seats.every((seat) => seat.role === roleOf(seat))) return room;
  return { ...room, needsKey, seats: room.seats.map((seat) => ({ ...seat, role: roleOf(seat) })) };
}

/** Makes a list the room's own, or with none takes it away. During a game only its name can change. */
export function withList(room: Room, given: WordList | undefined): Room | Refusal {
  const list = given && { id: given.id, name: given.name, language: given.language };
  const customPack = given?.words ?? [];
  const isSame = room.list?.id === list?.id && room.list?.language === list?.language;
  if (isSame && isDeepStrictEqual(customPack, room.customPack)) return { ...room, list };
  if (runningGame(room)) return GAME_RUNNING;
  const pack = !list && room.settings.pack === "custom" ? DEFAULT_SETTINGS.pack : room.settings.pack;
  const timesShown = { ...room.timesShown, [deckOf("custom")]: {} };
  return { ...room, list, customPack, timesShown, settings: { ...room.settings, pack } };
}

export function expiresAt({ preview, hasBeenUsed, lastUsedAt }: Room): number {
  if (preview) return lastUsedAt + DURATIONS_MS.previewRoom;
  return lastUsedAt + (hasBeenUsed ? DURATIONS_MS.usedRoom : DURATIONS_MS.unusedRoom);
}

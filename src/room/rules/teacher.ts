// The key's holder as a teacher, who runs a game without playing it, and in a test is the only one told the word.
import { PARTY_GAMES } from "../../games/registry.ts";
import { refusal } from "../../protocol/refusal.ts";
import { type GameChoice, type GameType, MIXED_GAMES } from "../../protocol/settings.ts";
import {
  currentRound,
  type Game,
  type Identity,
  type Room,
  type RuleContext,
  runningGame,
  type Seat,
} from "../state.ts";
import { deadlineOf, pauseClock, resumeClock } from "./clock.ts";
import { holdsKey, isLive } from "./presence.ts";

export const NO_TEACHER = refusal(
  409,
  "no-teacher",
  "Only a device with the host link is told the words, and none is here.",
);

/** A game whose words are dictated is a test: nobody is ranked, and only a pupil's own device hears how they did. */
export function isTest(choice: GameChoice | undefined): boolean {
  return PARTY_GAMES[choice as GameType]?.dictate !== undefined;
}

/** True where a test is picked, or there is homework or a report. A name or a code then opens nothing without the key. */
export function isClassRoom({ settings, reports, game }: Room): boolean {
  return isTest(settings.gameType) || reports !== undefined || game?.report !== undefined;
}

/** For the game that the room has picked. A preview's visitor holds the key, and has come to play. */
export function hostSitsOut({ settings, options, preview }: Room): boolean {
  const types = settings.gameType === "mixed" ? MIXED_GAMES : [settings.gameType as GameType];
  return !preview && types.some((type) => PARTY_GAMES[type]?.hostSitsOut?.(options[type]));
}

/** With no game, it is asked of the next. */
export function isTeacher(room: Room, game: Game | null, seat: Seat): boolean {
  return seat.hasKey === true && (game ? game.hostSitsOut === true : hostSitsOut(room));
}

/** Being a host is not enough, since a host can make a pupil one. */
export function isToldTheWord(room: Room, identity: Identity): boolean {
  return holdsKey(room, identity) && (identity.role === "tv" || !room.preview);
}

export function lacksTeacher(room: Room, choice: GameChoice, { sockets, now }: RuleContext): boolean {
  return isTest(choice) && !sockets.some((socket) => isLive(socket, now) && isToldTheWord(room, socket.identity));
}

/** A test stops while nobody can say its word, and goes on when they are back. A word that has an answer was heard. */
export function waitForTeacher(room: Room, context: RuleContext): Room {
  const game = runningGame(room);
  if (!game || !isTest(game.choice)) return room;
  const { now } = context;
  if (!lacksTeacher(room, game.choice, context)) {
    if (!game.awaitsTeacher) return room;
    return { ...room, game: { ...game, awaitsTeacher: undefined, clock: resumeClock(game.clock, now) } };
  }
  const round = currentRound(game);
  const wasHeard = round && !round.result && Object.keys(round.attempts).length > 0;
  if (game.clock.pausedAt !== null || wasHeard) return room;
  const clock = pauseClock(game.clock, Math.min(now, deadlineOf(game.clock) ?? now));
  return { ...room, game: { ...game, awaitsTeacher: true, clock } };
}

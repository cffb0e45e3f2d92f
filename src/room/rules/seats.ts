// Seats: taking, leaving and handing them over.
import type { PlayerInfo } from "../../games/game-rules.ts";
import { PACE_FORMAT } from "../../games/kit/pace.ts";
import { baseLanguage, ENGLISH, LANGUAGES } from "../../protocol/languages.ts";
import { AIDS, type Aid } from "../../protocol/levels.ts";
import { LIMITS } from "../../protocol/limits.ts";
import { type Refusal, refusal } from "../../protocol/refusal.ts";
import { text } from "../../protocol/text.ts";
import type { RuleContext } from "../context.ts";
import {
  currentRound,
  type Holder,
  type Player,
  type Removal,
  type Room,
  runningGame,
  type Seat,
  seatOf,
  withSeat,
} from "../state.ts";
import { isClaimed, isLongAbsent, isOnline } from "./presence.ts";
import { matesOf } from "./sharing.ts";

const REMEMBERED_REMOVALS = 200;
/** The most players in one game. A game remembers those who have left, so joining and leaving would grow it without end. */
const MOST_ENTRANTS = 4 * LIMITS.playersPerRoom;

const ROOM_FULL = refusal(409, "room-full", text("refusal.roomFull", { most: LIMITS.playersPerRoom }));
const LOOK_TAKEN = refusal(409, "look-taken", text("refusal.lookTaken"));
const UNKNOWN_LANGUAGE = refusal(
  422,
  "unknown-language",
  text("refusal.unknownLanguage", { tags: LANGUAGES.join(", ") }),
);
const GAME_FULL = refusal(409, "room-full", text("refusal.gameFull", { most: MOST_ENTRANTS }));
const TOO_MANY_NAMES = refusal(409, "too-many-names", text("refusal.tooManyNames", { most: LIMITS.namesPerDevice }));

export type Newcomer = Omit<Seat, "id" | "avatarIndex" | "lastSeenAt">;

/** What a game is told of a seat. */
export function playerInfo(room: Room, seat: Seat): PlayerInfo {
  const { settings } = room;
  const { id, level, language, aids, onTv, bot, team, pace } = seat;
  const notReading = aids?.includes("notReading");
  return {
    id,
    level: settings.tier ?? level,
    language,
    notReading,
    onTv,
    sharesDevice: matesOf(room, seat).length > 0 || undefined,
    isBot: bot,
    team: settings.teams ? team : undefined,
    pace: pace && PACE_FORMAT.read(pace),
  };
}

/** The player of this name who left the running game. */
export function leaverNamed(room: Room, nameKey: string): Player | undefined {
  return runningGame(room)?.players.find((player) => player.nameKey === nameKey && !seatOf(room, player.id));
}

function withPlayers(room: Room, change: (players: Player[]) => Player[]): Room {
  return room.game ? { ...room, game: { ...room.game, players: change(room.game.players) } } : room;
}

/** Seats a newcomer. Someone who left a game and is back under the same name is the same player, with the same score, tries and team. */
export function addSeat(room: Room, newcomer: Newcomer, now: number): Room {
  const former = leaverNamed(room, newcomer.nameKey);
  const others = [...room.seats, ...(room.game?.players ?? []).flatMap((one) => (one !== former && one.left) || [])];
  const taken = new Set(others.map(({ avatarIndex }) => avatarIndex));
  let avatarIndex = former?.left?.avatarIndex ?? 0;
  while (taken.has(avatarIndex)) avatarIndex++;
  const id = former?.id ?? `p${room.nextId}`;
  const seat = { team: former?.left?.team, ...newcomer, id, avatarIndex, lastSeenAt: now };
  const seated = {
    ...room,
    nextId: room.nextId + 1,
    seats: [...room.seats, seat],
    readmitted: room.readmitted?.filter((tokenHash) => tokenHash !== seat.tokenHash),
  };
  if (!former) return seated;
  return withPlayers(seated, (players) => players.map((one) => (one === former ? { ...one, left: undefined } : one)));
}

/** Gives a player the animal that they have picked, unless someone else in the room or its game has it. */
export function setLook(room: Room, seat: Seat, avatarIndex: number): Room | Refusal {
  const others = [...room.seats, ...(runningGame(room)?.players.flatMap(({ left }) => left ?? []) ?? [])];
  return others.some((other) => other !== seat && other.avatarIndex === avatarIndex)
    ? LOOK_TAKEN
    : withSeat(room, { ...seat, avatarIndex });
}

/** What a seat keeps of the language that a player asks for. A tag such as `pt-BR` gets its language's words. */
export function wordsIn(tag = ENGLISH): Pick<Seat, "language"> | Refusal {
  const language = baseLanguage(tag).toLowerCase();
  if (!LANGUAGES.some((known) => known === language)) return UNKNOWN_LANGUAGE;
  return { language: language === ENGLISH ? undefined : language };
}

export function aidsOf(chosen: readonly Aid[] = []): Aid[] | undefined {
  return chosen.length > 0 ? AIDS.filter((aid) => chosen.includes(aid)) : undefined;
}

/** Gives up seats. The game keeps each, so that what its player has earned stands. */
export function dropSeats(room: Room, dropped: readonly Seat[], now: number): Room {
  if (dropped.length === 0) return room;
  const without = { ...room, seats: room.seats.filter((seat) => !dropped.includes(seat)) };
  return withPlayers(without, (players) =>
    players.map((player) => {
      const seat = dropped.find(({ id }) => id === player.id);
      if (!seat || seat.role) return player;
      const left = { ...seat, claim: undefined, firstHolder: undefined, aids: undefined, pace: undefined };
      return { ...player, left, offlineSince: player.offlineSince ?? now };
    }),
  );
}

/** Takes a player's seat away, and strikes them out of the game's result. */
export function strikeOut(room: Room, playerId: string): Room {
  const without = { ...room, seats: room.seats.filter(({ id }) => id !== playerId) };
  return withPlayers(without, (players) =>
    players.map((player) => (player.id === playerId ? { ...player, left: undefined } : player)),
  );
}

/** A seat that was taken by name alone is not its holder's to give up, so it goes back to its first device. */
export function leave(room: Room, seat: Seat, now: number): Room {
  return seat.firstHolder ? giveBack(room, seat, seat.firstHolder) : dropSeats(room, [seat], now);
}

/** Those who left the running game with no answer to their name, oldest first. */
export function idleLeavers(room: Room): Player[] {
  const { players = [], rounds = [] } = runningGame(room) ?? {};
  const answered = new Set(rounds.flatMap(({ attempts, solverIds }) => [...Object.keys(attempts), ...solverIds]));
  return players.filter(({ id, score, left }) => !seatOf(room, id) && !left?.hasPlayed && !score && !answered.has(id));
}

export function forgetPlayers(room: Room, gone: readonly Player[]): Room {
  return gone.length === 0 ? room : withPlayers(room, (players) => players.filter((one) => !gone.includes(one)));
}

/** Makes space in the running game for a new name. Whoever last came and went without playing gives way. */
export function makeSpaceInGame(room: Room, tokenHash: string): Room | Refusal {
  const players = runningGame(room)?.players ?? [];
  if (players.filter(({ left }) => left?.tokenHash === tokenHash).length >= LIMITS.namesPerDevice)
    return TOO_MANY_NAMES;
  if (players.length < MOST_ENTRANTS) return room;
  const spare = idleLeavers(room).slice(-1);
  return spare.length > 0 ? forgetPlayers(room, spare) : GAME_FULL;
}

export function withRemoval(room: Room, removal: Removal): Room {
  return { ...room, removed: [...room.removed, removal].slice(-REMEMBERED_REMOVALS) };
}

export function isRemoved(room: Room, deviceHash: string): boolean {
  return room.removed.some((removal) => removal.deviceHash === deviceHash);
}

export function awaySeats(room: Room, context: RuleContext): Seat[] {
  return room.seats.filter((seat) => !isOnline(seat, context) && !isClaimed(seat, context));
}

/**
 * Makes space for a new seat. In a full room an offline seat that never played gives way, or else one that has long been
 * empty. The key's holder always gets in.
 */
export function makeSpace(room: Room, hasKey: boolean, context: RuleContext): Room | Refusal {
  if (room.seats.length < LIMITS.playersPerRoom) return room;
  const attempts = currentRound(room.game)?.attempts ?? {};
  const away = awaySeats(room, context).sort((a, b) => a.lastSeenAt - b.lastSeenAt);
  const spare =
    away.find((seat) => !seat.hasPlayed && !seat.firstHolder?.hasPlayed && !seat.host && !attempts[seat.id]) ??
    away.find((seat) => isLongAbsent(room, seat, context)) ??
    (hasKey ? away[0] : undefined);
  if (spare) return makeSpace(dropSeats(room, [spare], context.now), hasKey, context);
  return hasKey && room.seats.length === LIMITS.playersPerRoom ? room : ROOM_FULL;
}

/** True where a name alone would be a way past a lock, into someone's game, or to private results. */
export function needsHostToReclaim(room: Room): boolean {
  return room.locked || runningGame(room) !== null || room.needsKey === true;
}

/** Gives a seat to another device. A host's rights belong to the device that had them, and do not go with the seat. */
export function handOver(room: Room, seat: Seat, { tokenHash, host, hasKey, onTv, device }: Holder): Room {
  const hasPlayed = seat.hasPlayed ?? seat.firstHolder?.hasPlayed;
  return withSeat(room, {
    ...seat,
    tokenHash,
    host,
    hasKey,
    onTv,
    device,
    hasPlayed,
    claim: undefined,
    firstHolder: undefined,
  });
}

/** Returns a seat that was taken by name to its first device, with the level and aids that it had. */
export function giveBack(room: Room, seat: Seat, first: NonNullable<Seat["firstHolder"]>): Room {
  const { level = seat.level, aids = first.level ? undefined : seat.aids } = first;
  return handOver(room, { ...seat, level, aids, language: first.language }, first);
}

/** Takes a seat by name, with no host's say. Anyone can type a name, so the seat's first device can win it back. */
export function takeOver(room: Room, seat: Seat, holder: Holder, now: number): Room {
  const { tokenHash, host, hasKey, onTv, hasPlayed, level, aids, language } = seat;
  const firstHolder = seat.firstHolder ?? { tokenHash, host, hasKey, onTv, hasPlayed, level, aids, language };
  const moved = { how: "taken", at: now } as const;
  return withSeat(room, {
    ...seat,
    hasKey: undefined,
    onTv: undefined,
    device: undefined,
    hasPlayed: undefined,
    ...holder,
    claim: undefined,
    firstHolder,
    moved,
  });
}

/** A device that has asked for another seat, or taken one, no longer waits for the first. */
export function withdrawClaims(room: Room, tokenHash: string, exceptId: string): Room {
  const claimed = room.seats.find(({ id, claim }) => claim?.tokenHash === tokenHash && id !== exceptId);
  return claimed ? withSeat(room, { ...claimed, claim: undefined }) : room;
}

/** Drops a claim whose seat's owner is back, and grants one that no longer needs a host, as when the game has ended. */
export function settleClaims(room: Room, context: RuleContext): Room {
  return room.seats.reduce((settled, seat) => {
    if (!seat.claim) return settled;
    if (isOnline(seat, context)) return withSeat(settled, { ...seat, claim: undefined });
    if (!isClaimed(seat, context) || needsHostToReclaim(room)) return settled;
    return takeOver(settled, seat, seat.claim, context.now);
  }, room);
}

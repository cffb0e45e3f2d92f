// Changes to a class list. Each gives the next room, with its seats and its last game in step with the list.
import { createHash, randomUUID } from "node:crypto";
import { pick, type Random } from "../games/random.ts";
import { CARD_LENGTH, type ClassPupil } from "../protocol/class.ts";
import type { Level } from "../protocol/levels.ts";
import { LIMITS } from "../protocol/limits.ts";
import { isRefusal, type Refusal, refusal } from "../protocol/refusal.ts";
import { CODE_LETTERS } from "../protocol/rooms.ts";
import type { NewPupils } from "../protocol/schemas/homework.ts";
import { text } from "../protocol/text.ts";
import type { RuleContext } from "../room/context.ts";
import { withSeatLocked } from "../room/rules/cards.ts";
import { GAME_RUNNING } from "../room/rules/setup.ts";
import { type GameState, nameKeyOf, type Pupil, type Room, runningGame } from "../room/state.ts";
import { checkName } from "../words/names.ts";
import { showsRude } from "../words/safety.ts";

const TOO_MANY_PUPILS = refusal(409, "too-many-pupils", text("refusal.tooManyPupils", { most: LIMITS.classPupils }));

/** There are 10 million million cards, so even a class of 300 is not worth guessing at. */
function newCard(random: Random): string {
  const card = Array.from({ length: CARD_LENGTH }, () => pick([...CODE_LETTERS], random)).join("");
  return showsRude(card) ? newCard(random) : card;
}

export function asListed({ id, name, card, level }: Pupil): ClassPupil {
  return { id, name, card: `${card.slice(0, CARD_LENGTH / 2)}-${card.slice(CARD_LENGTH / 2)}`, tier: level };
}

/** A refusal says which name it is about, since a class is pasted whole. */
function checkedName(typed: string): string | Refusal {
  const checked = checkName(typed);
  if (!isRefusal(checked)) return checked.name;
  return { ...checked, message: text("refusal.badPupilName", { name: typed.slice(0, 40), reason: checked.message }) };
}

/** Ids that follow from the request and the name, so that a request which is sent again names the same pupils. */
function withIds(names: readonly string[], requestId: string): Pick<Pupil, "id" | "name">[] {
  const counts = new Map<string, number>();
  return names.map((name) => {
    const namesakes = counts.get(name) ?? 0;
    counts.set(name, namesakes + 1);
    return { id: createHash("sha256").update(`${requestId} ${namesakes} ${name}`).digest("hex").slice(0, 16), name };
  });
}

/** The first pupils turn the room into a class's, so those who were seated by name alone give up their seats. */
export function addPupils(
  room: Room,
  typed: readonly string[],
  { tier: level = "middle", requestId = randomUUID() }: Omit<NewPupils, "names">,
  { now, random }: Omit<RuleContext, "sockets">,
): Room | Refusal {
  const { pupils = [] } = room;
  if (typed.length > LIMITS.classPupils) return TOO_MANY_PUPILS;
  if (!room.pupils && runningGame(room)) return GAME_RUNNING;
  const names: string[] = [];
  for (const name of typed.map(checkedName)) {
    if (isRefusal(name)) return name;
    names.push(name);
  }
  const listed = new Set(pupils.map(({ id }) => id));
  const added = withIds(names, requestId)
    .filter(({ id }) => !listed.has(id))
    .map((pupil) => ({ ...pupil, card: newCard(random), level, addedAt: now }));
  if (pupils.length + added.length > LIMITS.classPupils) return TOO_MANY_PUPILS;
  const seats = room.pupils ? room.seats : room.seats.filter(({ hasKey }) => hasKey);
  return { ...room, seats, pupils: [...pupils, ...added], hasBeenUsed: true, lastUsedAt: now };
}

function withPupil(room: Room, pupil: Pupil): Room {
  return { ...room, pupils: room.pupils?.map((other) => (other.id === pupil.id ? pupil : other)) };
}

/**
 * Renames a pupil in the room's seats, its last game and its history. Past podiums and lists of winners keep only a
 * name, so they change only if no other pupil could be meant by it.
 */
function withName(room: Room, before: Pupil, name: string): Room {
  const { game, history, pupils = [] } = room;
  const isTheirs = ({ nameKey }: { nameKey?: string }): boolean => nameKey === nameKeyOf(before);
  const renamed = <Named extends { nameKey?: string }>(one: Named): Named => (isTheirs(one) ? { ...one, name } : one);
  const ids = [...room.seats, ...(game?.players ?? [])].filter(isTheirs).map(({ id }) => id);
  const hasNamesake = pupils.some((other) => other !== before && other.name === before.name);
  const onPodium = (result: GameState["result"]): GameState["result"] =>
    result && {
      ...result,
      standings: result.standings.map((own) =>
        ids.includes(own.playerId) || (own.name === before.name && !hasNamesake) ? { ...own, name } : own,
      ),
    };
  const winners = history.wins.filter((winner) => winner.name === before.name);
  const asWinner = (past: string): string => (past === before.name && winners.every(isTheirs) ? name : past);
  const players = game?.players.map((player) => ({ ...renamed(player), left: player.left && renamed(player.left) }));
  return {
    ...room,
    seats: room.seats.map(renamed),
    removed: room.removed.map(renamed),
    game: game && { ...game, players: players ?? [], result: onPodium(game.result) },
    history: {
      ...history,
      wins: history.wins.map(renamed),
      games: history.games.map((past) => ({ ...past, winners: past.winners.map(asWinner) })),
      last: onPodium(history.last),
    },
  };
}

export function changePupil(room: Room, before: Pupil, changes: { name?: string; tier?: Level }): Room | Refusal {
  const name = checkedName(changes.name ?? before.name);
  if (isRefusal(name)) return name;
  const { tier: level = before.level } = changes;
  const renamed = withPupil(withName(room, before, name), { ...before, name, level });
  const seats = renamed.seats.map((seat) =>
    seat.nameKey === nameKeyOf(before) ? { ...seat, level: changes.tier ?? seat.level } : seat,
  );
  return { ...renamed, seats };
}

/** The old card stops working at once, and so does the device that it had seated. */
export function replaceCard(room: Room, pupil: Pupil, random: Random): Room {
  return withSeatLocked(withPupil(room, { ...pupil, card: newCard(random) }), nameKeyOf(pupil));
}

/** Whoever held the old key, or was made a host while it was loose, loses those rights at once. */
export function replaceKey(room: Room, hostKeyHash: string, now: number): Room {
  const seats = room.seats
    .filter(({ hasKey }) => !hasKey)
    .map((seat) => ({ ...seat, host: false, firstHolder: undefined }));
  // A player who left mid-game can return to the seat that the game kept for them, so that seat loses its rights too.
  const players = (room.game?.players ?? []).map((player) =>
    player.left ? { ...player, left: { ...player.left, host: false, hasKey: undefined } } : player,
  );
  const game = room.game && { ...room.game, players };
  return { ...room, hostKeyHash, seats, game, hostTvIds: [], keyReplacedAt: now + 1 };
}

// Picking a night's rounds: about 15 minutes, suited to who is here, and different from the room's last night.
import { isDeepStrictEqual } from "node:util";
import type { NightPart, TurnKind } from "../../games/game-rules.ts";
import { GAMES } from "../../games/registry.ts";
import { GAME_TYPES, type GameType } from "../../protocol/settings.ts";
import { turnCount } from "../../room/rules/sharing.ts";
import { type Room, seatOf } from "../../room/state.ts";
import type { LineUp } from "../mode.ts";

const MINUTES = 15;
/** The time that a game's rules take before its first round. */
const RULES_MINUTES = 0.25;
/** While nobody has joined, the lobby shows the night for a family of this size. */
const USUAL_PLAYERS = 4;
const VARIANTS = 6;
/** What each further turn on a shared device adds to a round, as a share of its usual length. */
const TURN_SHARE = 0.5;

interface Part extends NightPart {
  type: GameType;
}

const PARTS: Part[] = GAME_TYPES.flatMap((type) => (GAMES[type].night ? { type, ...GAMES[type].night } : []));
export const NIGHT_GAMES = PARTS.filter(({ kind }) => kind !== "finale").map(({ type }) => type);

/** How many turns the room's most crowded device needs, for each kind of stage. */
type MostTurns = Record<TurnKind, number>;

/** Only the devices of those who are here count, since a seat outlasts its player's visit. */
export function mostTurnsIn(room: Room, here: readonly { id: string }[]): MostTurns {
  const seats = here.flatMap(({ id }) => seatOf(room, id) ?? []);
  const most = (kind: TurnKind): number => Math.max(1, ...seats.map((seat) => turnCount(room, seat, kind)));
  return { timed: most("timed"), secret: most("secret") };
}

export function minutesOf(plan: readonly GameType[], playerCount: number, mostTurns?: MostTurns): number {
  const minutes = plan.map((type) => {
    const part = GAMES[type].night;
    if (!part) return 0;
    const turns = part.kind === "talk" ? 1 : (mostTurns?.[part.kind === "writing" ? "secret" : "timed"] ?? 1);
    return part.minutes(playerCount || USUAL_PLAYERS) * (1 + TURN_SHARE * (turns - 1));
  });
  return minutes.reduce((sum, each) => sum + each, RULES_MINUTES * new Set(plan).size);
}

function rotated<Item>(items: readonly Item[], by: number): Item[] {
  return items.map((_, index) => items[(index + by) % items.length] as Item);
}

/** One way to fill a night from the games that suit. `variant` decides which come first when not all fit. */
function pickedPlan(suited: readonly Part[], playerCount: number, mostTurns: MostTurns, variant: number): GameType[] {
  const ofKind = (kind: Part["kind"]): Part[] =>
    rotated(
      suited.filter((part) => part.kind === kind),
      variant,
    );
  const [opener, ...otherLetters] = suited.filter(({ kind }) => kind === "letters");
  const [talk, writing, finale] = [ofKind("talk"), ofKind("writing"), ofKind("finale")];
  // A player alone has few games to vary, so every other night trades a round of the opener for another game of letters.
  const isOpenerShort = opener?.mostRounds === 1 || (talk.length === 0 && otherLetters.length > 0 && variant % 2 === 1);
  const rounds = [opener, isOpenerShort ? undefined : opener, talk[0], writing[0], finale[0]].flatMap(
    (part) => part ?? [],
  );
  const countOf = (part: Part): number => rounds.filter((other) => other === part).length;
  const isLetters = ({ kind }: Part): boolean => kind === "letters" || kind === "finale";
  /** How many more rounds of arranging letters there could be, with those still under half. */
  const spareLetters = (): number => rounds.length - 1 - 2 * rounds.filter(isLetters).length;
  const minutesWith = (part: Part): number =>
    minutesOf(
      [...rounds, part].map(({ type }) => type),
      playerCount,
      mostTurns,
    );

  // Games that have not had a turn come first. While letters are half the night or more, the quickest round does.
  const fillers = [...rotated([...writing, ...ofKind("puzzle")], Math.floor(variant / 2)), ...talk, ...otherLetters];
  for (;;) {
    const open = fillers.filter((part) => countOf(part) < part.mostRounds && (!isLetters(part) || spareLetters() > 0));
    const fitting = open.filter((part) => minutesWith(part) <= MINUTES + 1).sort((a, b) => countOf(a) - countOf(b));
    const [quickest] = open.sort((a, b) => minutesWith(a) - minutesWith(b));
    const next = fitting[0] ?? (spareLetters() < 0 ? quickest : undefined);
    if (!next) break;
    // Past the time, one word of the opener goes before another long round is added.
    if (!fitting[0] && opener && countOf(opener) > 1) rounds.shift();
    else rounds.push(next);
  }
  const middle = rotated(
    [...new Set(rounds)].filter((part) => part !== opener && part !== finale[0]),
    variant,
  );
  return [opener, ...middle, finale[0]].flatMap((part) => (part ? Array(countOf(part)).fill(part.type) : []));
}

export function planNight({ room, players, mostRounds }: LineUp): GameType[] {
  const { autoNight, nightGames } = room.settings;
  if (!autoNight) {
    const listed = [
      ...nightGames.flatMap((type) => PARTS.filter((part) => part.type === type)),
      ...PARTS.filter(({ kind }) => kind === "finale"),
    ];
    return listed.flatMap(({ type, rounds }) => Array(Math.min(rounds, mostRounds(type))).fill(type));
  }
  const allRead = players.every(({ notReading }) => !notReading);
  const allInEnglish = players.every(({ language }) => !language);
  const suited = PARTS.filter((part) => (allRead || !part.needsReading) && (allInEnglish || !part.needsEnglish))
    .map((part) => ({ ...part, mostRounds: Math.min(part.mostRounds, mostRounds(part.type)) }))
    .filter((part) => part.mostRounds > 0);
  // The pick depends only on the room, so the lobby shows the very night that Start begins.
  const { gameCount, games } = room.history;
  const last = games.find(({ gameType }) => gameType === "game-night")?.plan;
  let plan: GameType[] = [];
  for (let tried = 0; tried < VARIANTS && (tried === 0 || isDeepStrictEqual(plan, last)); tried++)
    plan = pickedPlan(suited, players.length, mostTurnsIn(room, players), gameCount + tried);
  return plan;
}

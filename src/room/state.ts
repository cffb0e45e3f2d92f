// A room's state, and the simplest questions about it.
import type { RoundData, Score, Submission } from "../games/game-rules.ts";
import type { Shown } from "../games/kit/deck.ts";
import type { GameResult, PastGame, StoredAward } from "../protocol/game-result.ts";
import type { Aid, Level } from "../protocol/levels.ts";
import type { MovedSeat, Phase } from "../protocol/messages.ts";
import type { Versioned } from "../protocol/migrations.ts";
import type { ListLabel, PackWord } from "../protocol/pack.ts";
import type { GameType, ModeName, PastChoice, Settings } from "../protocol/settings.ts";
import type { Text } from "../protocol/text.ts";

// From here to `Room`, these types are a stored format. Changing one needs a step in src/migrations/room.ts.

/** A device's token, and the rights that it gives the seat. */
export interface Holder {
  tokenHash: string;
  host: boolean;
  hasKey?: true;
  onTv?: true;
  /** True once this device has seen a round to its end, and so is no stranger to the room. */
  hasPlayed?: true;
  /** Seats with the same `hash` are on one screen, which has room for `atOnce` of them to play at the same time. */
  device?: { hash: string; atOnce: number };
}

export interface Seat extends Holder {
  id: string;
  name: string;
  /** The name as it is compared: two names with one key are the same name. */
  nameKey: string;
  level: Level;
  avatarIndex: number;
  /** When the player was last online. It is only roughly right, so that presence costs few writes. */
  lastSeenAt: number;
  /** A teacher runs the game and is never among its players. The mode decides whether the key's holder is one. */
  role?: "teacher";
  aids?: Aid[];
  /** The language of the player's words, unless it is English. */
  language?: string;
  team?: number;
  /** True if a host chose the player's team, which the room then leaves alone. */
  isPlaced?: true;
  bot?: true;
  /** The device that is waiting for a host to hand it this seat. */
  claim?: Holder;
  /** The device from which the seat was taken by name alone, and what the seat was like then. */
  firstHolder?: Holder & Partial<Pick<Seat, "level" | "aids" | "language">>;
  moved?: Omit<MovedSeat, "playerId">;
  /** How quick the player is with tiles, as the games have measured it. */
  pace?: Versioned;
}

/** The clock of a phase or a stage. A resume moves `startedAt` on, so that a pause is never counted. */
export interface Clock {
  startedAt: number;
  durationMs: number | null;
  pausedAt: number | null;
  resumedAt?: number;
}

/** Someone who has entered a game. The record outlasts their seat. */
export interface Player {
  id: string;
  name: string;
  nameKey: string;
  score: number;
  offlineSince: number | null;
  backAt?: number;
  /** How much of that round the player has missed, in absences that are over. */
  away?: { roundId: string; ms: number };
  /** The player's seat as it was when they left. A player with neither this nor a seat was removed. */
  left?: Seat;
  /** The id of the round that had already begun when the player came. */
  lateIn?: string;
  lettersGiven?: number;
  bonusWords?: number;
}

export interface RoundResult extends Score {
  elapsedMs: number;
  durationMs: number | null;
  answered: number;
  total: number;
  star: boolean;
  gold: boolean;
  /** Each team's points, with team 1's first. */
  teamPoints?: number[];
  skipped?: true;
  /** The players for whom the round had stopped waiting. */
  absentIds?: string[];
  /** What the mode noted as the round ended. The room never looks inside. */
  modeData?: unknown;
}

/** One player's turn with a shared device. Its times are on the stage's clock, so a pause is never counted. */
export interface Turn {
  /** When the device became free for them. */
  calledAtMs?: number;
  beganAtMs?: number;
  end?: { atMs: number; hasFinished?: true };
  /** True if they have nothing to send, so that only they or the clock can end the turn. */
  onlyLooks?: true;
}

export interface Round extends RoundData {
  id: string;
  gameType: GameType;
  /** The version of the game's own format. */
  version: number;
  /** Each bot's next move, at a time on the stage's clock. */
  botMoves: (Submission & { playerId: string; atMs: number })[];
  warmUp?: true;
  /** By player id: what was typed on a socket that has since closed. */
  drafts?: Record<string, string>;
  /** By player id, in a stage in which a device is passed round. */
  turns?: Record<string, Turn>;
  /** In such a stage: how long each solver took, on their own clock. */
  solvedInMs?: Record<string, number>;
  /** Set when the round ends. */
  result?: RoundResult;
}

/** All that has happened since Start was pressed. */
export interface GameState {
  /** "lobby" once the podium is over: the game is kept, so that an answer sent again still gets its verdict. */
  phase: Phase;
  clock: Clock;
  choice: PastChoice;
  mode: ModeName;
  /** The mode's own notes. The room never looks inside. */
  modeData?: unknown;
  /** While a lead-in waits for its players: the ids of those who are ready. */
  readyIds?: string[];
  /** The game to play in each round. */
  plan: GameType[];
  players: Player[];
  rounds: Round[];
  /** The keys of the cards that this game has shown. */
  shown: string[];
  /** The podium. It is fixed as the game ends, whoever leaves afterwards. */
  result?: GameResult<StoredAward>;
}

export interface History {
  gameCount: number;
  ornaments?: number;
  stars: number;
  goldStars: number;
  games: PastGame[];
  /** Wins are counted by name, since seats come and go over the years. */
  wins: { nameKey: string; name: string; wins: number }[];
  last?: GameResult<StoredAward>;
}

export interface Removal {
  id: string;
  name: string | Text;
  nameKey?: string;
  /** The hash of a player's token, or a TV's id. */
  deviceHash: string;
  /** The hash of the device that the player shared, if they did. */
  sharedHash?: string;
}

export interface Pupil {
  id: string;
  name: string;
  /** The secret on the pupil's card. It is not hashed, since the teacher prints cards again. */
  card: string;
  level: Level;
  addedAt: number;
}

/** A pupil's `nameKey`. It is made of their id, since two may share a name, and has a space, which no typed name's key has. */
export function nameKeyOf({ id }: Pick<Pupil, "id">): string {
  return `pupil ${id}`;
}

export const NO_HISTORY: History = { gameCount: 0, stars: 0, goldStars: 0, games: [], wins: [] };

export interface Room {
  hostKeyHash: string;
  preview: boolean;
  /** True once the room has had a game or a list, after which it is kept far longer. */
  hasBeenUsed: boolean;
  lastUsedAt: number;
  /** The number of the next player or round, so that no id is used twice. */
  nextId: number;
  settings: Settings;
  /** True once a host has set the number of rounds. Until then each game uses its own. */
  hasChosenRounds?: true;
  locked: boolean;
  /** True while the room holds something private, so that nobody stands in and only the key hands a seat over. */
  needsKey?: true;
  /** The seats, longest held first. */
  seats: Seat[];
  removed: Removal[];
  /** The token hashes of players who have been let back in, and so pass a lock. */
  readmitted?: string[];
  hostTvIds: string[];
  hostlessSince: number | null;
  /** Since when nobody has been connected. It is kept only while the room is locked. */
  emptySince: number | null;
  timesShown: Shown["times"];
  /** The games that the room has played, whose rules it need not be taught again. */
  metGames?: GameType[];
  /** What each game remembers of this room. */
  memory?: Partial<Record<GameType, Versioned>>;
  game: GameState | null;
  history: History;
  leagueId?: string;
  /** The room's own list in play, and a copy of its words. The classroom keeps all the lists. */
  list?: ListLabel;
  customPack: readonly PackWord[];
  className?: string;
  /** The class list. While there is one, only its pupils and the key's holder have seats. */
  pupils?: Pupil[];
  /** When the key was last replaced. A TV that showed a key before then no longer holds it. */
  keyReplacedAt?: number;
  /** A summary of the classroom's reports, so that no game event need read their tables. Absent while there are none. */
  reports?: { count: number; oldestAt: number };
  /** Set by a migration, until the classroom has taken in what an earlier release kept in the room. */
  isMigrating?: true;
}

export function phaseOf(room: Room): Phase {
  return room.game?.phase ?? "lobby";
}

/** The game in play, from its lead-in to its last results. */
export function runningGame({ game }: Room): GameState | null {
  return game && game.phase !== "lobby" && game.phase !== "podium" ? game : null;
}

/** The round in play, or the one whose results are up. */
export function currentRound(game: GameState | null): Round | undefined {
  return game?.phase === "round" || game?.phase === "results" ? game.rounds.at(-1) : undefined;
}

export function assignedIds({ assignments }: Round): Set<string> {
  return new Set(assignments.flatMap(({ playerIds }) => playerIds));
}

export function scoredRounds(game: GameState): Round[] {
  return game.rounds.filter(({ warmUp }) => !warmUp);
}

/**
 * A look-up by key, in lists that are never changed in place. Each event asks about every seat and socket several
 * times, so searching would cost a full room thousands of steps. Of two items with one key, the later is found.
 */
export function indexedBy<Item>(
  keyOf: (item: Item) => string | null,
): (items: readonly Item[], key: string) => Item | undefined {
  const indexes = new WeakMap<readonly Item[], Map<string | null, Item>>();
  return (items, key) => {
    let index = indexes.get(items);
    if (!index) {
      index = new Map(items.map((item) => [keyOf(item), item]));
      indexes.set(items, index);
    }
    return index.get(key);
  };
}

const findSeat = indexedBy<Seat>(({ id }) => id);

export function seatOf(room: Room, playerId: string): Seat | undefined {
  return findSeat(room.seats, playerId);
}

/** The seats that take part in games, which are all but a teacher's. */
export function playerSeats({ seats }: Room): Seat[] {
  return seats.filter(({ role }) => !role);
}

/** The seat from which a game's player still plays. */
export function playerSeatOf(room: Room, playerId: string): Seat | undefined {
  const seat = seatOf(room, playerId);
  return seat?.role ? undefined : seat;
}

/** The player's seat, or the one that they left. A player who was removed has neither. */
export function lastSeatOf(room: Room, player: Player): Seat | undefined {
  return playerSeatOf(room, player.id) ?? player.left;
}

export function withSeat(room: Room, seat: Seat): Room {
  return { ...room, seats: room.seats.map((other) => (other.id === seat.id ? seat : other)) };
}

export function withRound(game: GameState, round: Round): GameState {
  return { ...game, rounds: game.rounds.map((other) => (other.id === round.id ? round : other)) };
}

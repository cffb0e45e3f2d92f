import type { Shown } from "../games/deck.ts";
import type { Assignment, Attempt, RoundData, Score, Submission } from "../games/party-game.ts";
import type { PictureWord } from "../games/picture-word.ts";
import type { Random } from "../games/random.ts";
import { ENGLISH } from "../protocol/languages.ts";
import type { Aid, Level } from "../protocol/levels.ts";
import type { GameResult, MovedSeat, PastGame, Phase, ProgressMessage } from "../protocol/messages.ts";
import type { Versioned } from "../protocol/migrations.ts";
import type { ListLabel, PackWord, WordList } from "../protocol/pack.ts";
import type { Mark, ReportKind, ReportSummary } from "../protocol/reports.ts";
import type { GameChoice, GameType, RoomSettings } from "../protocol/settings.ts";

// From here to `Room`, these types are a stored format. Changing one needs a step in migrations.ts.

/** A device that holds a seat or asks for one, and what the seat is by it. */
export interface Holder {
  tokenHash: string;
  host: boolean;
  hasKey?: true;
  onTv?: true;
  /** It has seen a round to its end, and so is no stranger to the room. */
  hasPlayed?: true;
}

export interface Seat extends Holder {
  id: string;
  name: string;
  nameKey: string;
  level: Level;
  avatarIndex: number;
  /** Kept only roughly, so that presence costs few writes. */
  lastSeenAt: number;
  aids?: Aid[];
  team?: number;
  /** A host chose its team. */
  isPlaced?: true;
  bot?: true;
  /** Waiting for a host to hand it this seat. */
  claim?: Holder;
  /** From whom the seat was taken by name alone. */
  firstHolder?: Holder & Partial<Pick<Seat, "level" | "aids">>;
  moved?: Omit<MovedSeat, "playerId">;
  /** What each game has learned of this player. */
  memory?: Partial<Record<GameType, Versioned>>;
}

/** A phase's or a stage's clock. A resume moves `startedAt` on, so that a pause is never counted. */
export interface Clock {
  startedAt: number;
  durationMs: number | null;
  pausedAt: number | null;
  resumedAt?: number;
}

export interface Player {
  id: string;
  /** Kept here too, for a player whose seat is gone. */
  name: string;
  nameKey: string;
  score: number;
  offlineSince: number | null;
  backAt?: number;
  /** How much of that round they have missed, in absences that are over. */
  away?: { roundId: string; ms: number };
  /** Their seat as it was when they left. A player with neither this nor a seat was removed. */
  left?: Seat;
  /** The round that had already begun when they came. */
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
  /** Team 1's first. */
  teamPoints?: number[];
  skipped?: true;
  /** Those for whom the round had stopped waiting. */
  absentIds?: string[];
  /** In a round that is marked: those who sent nothing, and can't be blamed for it. */
  excusedIds?: string[];
  /** It was cut short, so it counts as not asked for whoever had sent nothing. */
  isWithdrawn?: true;
}

/** What the room itself notes of a player's round. */
export interface RoomAttempt extends Attempt {
  passed?: true;
  /** On the round's clock, while the player waits for a letter. */
  askedAtMs?: number;
  givenCount?: number;
  bonusWords?: string[];
}

export interface Round extends RoundData {
  attempts: Record<string, RoomAttempt>;
  id: string;
  gameType: GameType;
  /** Of the game's own format. */
  version: number;
  /** Each bot's next move, at a time on the round's clock. */
  botMoves: (Submission & { playerId: string; atMs: number })[];
  warmUp?: true;
  finale?: true;
  /** For everyone who is not reading yet, in a game that has nothing for them. */
  pictureWord?: Assignment<PictureWord>;
  gifts?: ProgressMessage["gifts"];
  /** By player id: what was typed on a socket that has since closed. */
  drafts?: Record<string, string>;
  /** Set when the round ends. */
  result?: RoundResult;
}

export interface Game {
  /** "lobby" once the podium is over: the game stays, so that an answer sent again still gets its verdict. */
  phase: Phase;
  clock: Clock;
  choice: GameChoice;
  /** The game to play in each round. */
  plan: GameType[];
  /** The lasting report that the rounds of these games go into. */
  report?: { id: string; kind: ReportKind; startedAt: number; gameTypes: GameType[] };
  /** The key's holder is its teacher. */
  hostSitsOut?: true;
  /** It paused by itself, as nobody could say the word. */
  awaitsTeacher?: true;
  players: Player[];
  rounds: Round[];
  shown: string[];
  /** Fixed as the game ends, whoever leaves afterwards. */
  result?: GameResult;
}

export interface History {
  gameCount: number;
  ornaments?: number;
  stars: number;
  goldStars: number;
  games: PastGame[];
  /** By name, not by seat, since seats come and go over the years. */
  wins: { nameKey: string; name: string; wins: number }[];
  last?: GameResult;
}

export interface Removal {
  id: string;
  name: string;
  /** A player's token's hash, or a TV's id. */
  deviceHash: string;
}

export const NO_HISTORY: History = { gameCount: 0, stars: 0, goldStars: 0, games: [], wins: [] };

export interface Room {
  hostKeyHash: string;
  preview: boolean;
  /** Whether it ever had a game or a pack, which decides how long it is kept. */
  lasting: boolean;
  lastUsedAt: number;
  /** Numbers players and rounds, so that no id is used twice. */
  nextId: number;
  settings: RoomSettings;
  options: Record<GameType, object>;
  /** Until a host has, `totalQuestions` follows the game. */
  hasChosenRounds?: true;
  locked: boolean;
  /** Longest-seated first. */
  seats: Seat[];
  removed: Removal[];
  /** The tokens' hashes of players who have been let back in, and so pass a lock. */
  readmitted?: string[];
  /** A summary of the reports' tables, which no game event reads. Absent while there is no report. */
  reports?: { count: number; oldestAt: number };
  hostTvIds: string[];
  hostlessSince: number | null;
  /** Kept only while the room is locked. */
  emptySince: number | null;
  timesShown: Shown["times"];
  game: Game | null;
  history: History;
  /** Set by a migration, until the reports have taken in what an earlier release kept in the room. */
  isMigrating?: { hasUnfiledList: boolean };
  /** Never stored: each event ends by handing these to the reports. */
  marked?: MarkedWord[];
  leagueId?: string;
  /** The words of the list in play. The other lists are in the `ListStore`. */
  customPack: readonly PackWord[];
  /** Absent from a room whose pack is from before there were lists. */
  list?: ListLabel;
}

/** `word` is in lower case, and `shown` is as the teacher typed it. */
export interface ReportWord {
  word: string;
  shown: string;
}

/** What a round that has just ended adds to its report. */
export interface MarkedWord {
  report: Pick<ReportSummary, "id" | "kind" | "startedAt" | "name" | "listId" | "language">;
  /** All that the game means to ask, where that is known. */
  listWords: ReportWord[];
  word: ReportWord;
  isWithdrawn?: true;
  marks: { name: string; nameKey: string; mark: Mark }[];
}

export type Identity =
  | { role: "guest" }
  | { role: "tv"; tvId: string; hasKey: boolean }
  | { role: "player"; playerId: string; tokenHash: string; claiming: boolean };

/** What a player has typed so far. It rides on their socket, so that typing writes nothing. */
export interface Draft {
  roundId: string;
  wordNumber?: number;
  answer: string;
}

/** A socket, as the rules see it. */
export interface SocketInfo {
  /** Higher for a socket that was opened later. */
  serial: number;
  openedAt: number;
  /** Its last message or ping. */
  heardAt: number;
  /** Its last message. */
  spokeAt: number;
  draft?: Draft;
  /** True only during the event that reports the close. */
  closed: boolean;
  identity: Identity;
}

/** All that a rule may know beyond the room's state. */
export interface RuleContext {
  now: number;
  random: Random;
  sockets: readonly SocketInfo[];
}

export const FIRST_LIST: ListLabel = { id: "first", name: "Our own words", language: ENGLISH };

export function listLabelOf({ customPack, list = FIRST_LIST }: Room): ListLabel | undefined {
  return customPack.length > 0 ? list : undefined;
}

export function listInPlay(room: Room): WordList | undefined {
  const label = listLabelOf(room);
  return label && { ...label, words: room.customPack };
}

export function phaseOf(room: Room): Phase {
  return room.game?.phase ?? "lobby";
}

/** The game, from its lead-in to its last results. */
export function runningGame({ game }: Room): Game | null {
  return game && game.phase !== "lobby" && game.phase !== "podium" ? game : null;
}

/** The round in play, or the one whose results are up. */
export function currentRound(game: Game | null): Round | undefined {
  return game?.phase === "round" || game?.phase === "results" ? game.rounds.at(-1) : undefined;
}

/** The result of the round that decides a night, once it has ended. */
export function finaleOf(game: Game | null): RoundResult | undefined {
  return game?.rounds.find(({ finale }) => finale)?.result;
}

export function scoredRounds(game: Game): Round[] {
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

/** The player's seat, or the one that they left. Nothing for a player who was removed. */
export function lastSeatOf(room: Room, player: Player): Seat | undefined {
  return seatOf(room, player.id) ?? player.left;
}

export function withSeat(room: Room, seat: Seat): Room {
  return { ...room, seats: room.seats.map((other) => (other.id === seat.id ? seat : other)) };
}

export function withAttempt(round: Round, playerId: string, changes: Partial<RoomAttempt>): Round {
  const attempt = { finished: false, ...round.attempts[playerId], ...changes };
  return { ...round, attempts: { ...round.attempts, [playerId]: attempt } };
}

export function withRound(game: Game, round: Round): Game {
  return { ...game, rounds: game.rounds.map((other) => (other.id === round.id ? round : other)) };
}

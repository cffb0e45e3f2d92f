// The interface between a room and its games. The room owns seats, clocks and the order of arrival; a game owns the rest.
import type * as v from "valibot";
import type { GameResult, StoredAward } from "../protocol/game-result.ts";
import type { GameCommand } from "../protocol/game-views.ts";
import type { Level } from "../protocol/levels.ts";
import type { Placement, ProgressMessage, UnwordedReply } from "../protocol/messages.ts";
import type { Format } from "../protocol/migrations.ts";
import type { ListLabel, PackWord } from "../protocol/pack.ts";
import type { Refusal } from "../protocol/refusal.ts";
import type { ReportKind } from "../protocol/reports.ts";
import type { GameType, Settings } from "../protocol/settings.ts";
import type { Text } from "../protocol/text.ts";
import type { Card, Shown } from "./kit/deck.ts";
import type { Options } from "./kit/options.ts";
import type { Pace } from "./kit/pace.ts";
import type { Random } from "./random.ts";

/** The types of a game's own data. The room stores these as JSON, and never looks inside. */
export interface GameData {
  type: GameType;
  puzzle: unknown;
  /** What the game remembers of one player's tries in a stage. */
  state: unknown;
  /** What belongs to the whole round, such as which stage it is in. */
  shared?: unknown;
  /** What the room remembers for the game between rounds. */
  memory?: unknown;
}

/** A puzzle, and the players who are on it. */
export interface Assignment<Data extends GameData = GameData> {
  id: string;
  playerIds: string[];
  level: Level;
  puzzle: Data["puzzle"];
  /** True if it was dealt to one player alone. A TV shows it only while their clock runs, and at the reveal. */
  isPrivate?: true;
}

export interface NewAssignment<Data extends GameData = GameData> extends Assignment<Data> {
  /** The player's state to begin with. */
  state?: Data["state"];
  /** True if the player has nothing to send in this stage, so that it does not wait for them. */
  finished?: boolean;
  /** The time that this puzzle needs. A late joiner's puzzle lengthens the clock to it. */
  seconds?: number;
}

/** One player's part in a stage. The last three fields belong to the kit's help and bonus words. */
export interface Attempt<Data extends GameData = GameData> {
  state?: Data["state"];
  finished: boolean;
  passed?: true;
  /** When, on the stage's clock, the player solved it. It is kept only if they had all of that time undisturbed. */
  solvedAtMs?: number;
  /** When, on the stage's clock, the player asked for a letter that has not come yet. */
  askedAtMs?: number;
  /** How many leading letters help has put in place. */
  givenCount?: number;
  bonusWords?: string[];
}

export interface RoundData<Data extends GameData = GameData> {
  /** The stage in play, counted from 1. */
  stageNumber: number;
  assignments: Assignment<Data>[];
  /** Attempts by player id. A player who has done nothing worth remembering has none. */
  attempts: Record<string, Attempt<Data>>;
  /** The players who have solved the stage, the quickest first. */
  solverIds: string[];
  shared?: Data["shared"];
  gifts?: ProgressMessage["gifts"];
}

export interface PlayerInfo {
  id: string;
  level: Level;
  /** The language of the player's words, unless it is English. */
  language?: string;
  notReading?: boolean;
  /** True for a seat that is played with a TV's remote. */
  onTv?: boolean;
  sharesDevice?: boolean;
  isAway?: boolean;
  isBot?: boolean;
  team?: number;
  /** In a round that gives head starts: the share of the course that the player's points have bought. */
  headStart?: number;
  pace?: Pace;
}

/** Words to deal. `list` is there if they are the room's own. */
export interface Pack {
  deck: string;
  words: readonly PackWord[];
  language: string;
  list?: ListLabel;
}

/** What a game may know of the room when it deals or judges. */
export interface DealContext<Data extends GameData = GameData> {
  options: Settings;
  /** The words in play, for a player in English. */
  pack: Pack;
  /** The same for a player in any language. */
  packIn(language?: string): Pack;
  /** The same, but with a shipped pack in place of the room's own list. */
  shippedPackIn(language?: string): Pack;
  players: readonly PlayerInfo[];
  /** The players who have left this game. What they made or earned stands. */
  leftIds: readonly string[];
  /** The levels that have a player, or all of them while nobody is here. */
  levels: readonly Level[];
  shown: Shown;
  /** What the room remembers of this game from earlier rounds and earlier days. */
  memory?: Data["memory"];
  /** True if the game is one turn of a longer evening, and so should be short and have no warm-up. */
  isBrief: boolean;
  /** True in a room that has a class's reports or homework. */
  isClass: boolean;
  /** This game's rounds since Start was pressed. */
  rounds: readonly RoundData<Data>[];
  clock: { elapsedMs: number; durationMs: number | null };
  random: Random;
}

/**
 * How players who share a device play a stage. A "timed" one is against the clock, so two can play at once where the
 * screen has room. A "secret" one is always played one at a time.
 */
export type TurnKind = "timed" | "secret";

/** One player's clock, in a stage that is played in turns. */
export interface OwnClock {
  elapsedMs: number;
  isRunning: boolean;
}

/** A round at one moment of its stage. Time spent paused is not counted, and a round that is over stands still. */
export interface Moment<Data extends GameData = GameData> {
  round: RoundData<Data>;
  options: Settings;
  elapsedMs: number;
  durationMs: number | null;
  isOver: boolean;
  isSeated(playerId: string): boolean;
  isOnTv(playerId: string): boolean;
  /** Set while players have clocks of their own. A puzzle's `elapsedMs` is then that of its player. */
  clockOf?(playerId: string): OwnClock;
}

/** One assignment at one moment, with any letters that help has given to the player who is looking at it. */
export type PuzzleContext<Data extends GameData = GameData> = Assignment<Data> &
  Moment<Data> &
  Pick<Attempt, "givenCount">;

/** The start of a round, or of a later stage of it. */
export interface Stage<Data extends GameData = GameData> extends Partial<RoundData<Data>> {
  seconds: number;
  /** True for a round's first stage if it is only a wait, so that a host's time for a round does not replace `seconds`. */
  isWait?: true;
  /** True for an extra round that has no points or stars. */
  warmUp?: true;
}

export interface Submission {
  answer: string;
  /** Which of a round's several puzzles the answer is for. */
  wordNumber?: number;
  /** How long the player has gone with no pause and no break in their link. */
  undisturbedMs?: number;
}

/** The judgement of an answer. A player has solved the stage when a verdict is both correct and finished. */
export interface Verdict<Data extends GameData = GameData> {
  correct: boolean;
  finished?: boolean;
  reason?: string;
  message?: Text | string;
  /** The player's new state. A verdict that has none and finishes nothing writes nothing. */
  state?: Data["state"];
  /** Further fields of the reply. */
  detail?: object;
  /** True for an answer that the state already holds. It is told its result again, even once play has stopped. */
  isRepeat?: true;
}

/** A command of a game's own. The room runs it only for a player in the round, while the clock is running. */
export interface Move<Data extends GameData, Command> {
  /** The schemas of its fields, apart from `type` and `roundId`. */
  fields: { [Name in Exclude<keyof Command, "type" | "roundId">]: v.GenericSchema<Command[Name]> };
  run(
    context: PuzzleContext<Data> & { playerId: string },
    command: Command,
    dealing: DealContext<Data>,
  ): { round: RoundData<Data>; reply?: UnwordedReply } | Refusal;
}

/** A command that only a host may give. It works in a pause and on a round's results too. */
export interface HostMove<Data extends GameData, Command> extends Pick<Move<Data, Command>, "fields"> {
  runAsHost(moment: Moment<Data>, command: Command): { round: RoundData<Data> } | Refusal;
}

/** A game's part in a game night. */
export interface NightPart {
  /** A night opens with its first "letters" game, has a "talk" and a "writing" one if it can, and ends with the "finale". */
  kind: "letters" | "talk" | "writing" | "puzzle" | "finale";
  /** How many rounds it has in a night that a host has listed, and at most in one that is picked. */
  rounds: number;
  mostRounds: number;
  /** About how long one round takes, with its results. */
  minutes(playerCount: number): number;
  /** True if a child who is not reading yet can't really play it. */
  needsReading?: true;
  /** True if it exists only in English. */
  needsEnglish?: true;
}

export interface Score {
  placements: Placement[];
  /** Points by player id, with or without a place. */
  points: Record<string, number>;
  /** True if a later solver can outrank an earlier one, so that no place is told until the results. */
  isProvisional?: true;
  /** Unless the game says, a star needs a solver, and a gold one needs everyone to be a solver. */
  star?: boolean;
  gold?: boolean;
  /** The players who got everything right. Unless the game says, those who have a place. */
  flawlessIds?: string[];
  /** How far each player got, from 0 to 1, in a game that has a finishing line. */
  distances?: Record<string, number>;
}

/** Something that a player could be honoured for. Of the feats that name one award, only the most `merit` counts. */
export interface Feat extends StoredAward {
  playerId: string;
  merit: number;
  /** Set for a small award that exists once for each round or creation, and goes to a player with nothing better. */
  instance?: string | number;
}

/** A game's own fields for one viewer's messages. A player's `progress` and `results` add to those that all players get. */
export interface RoundView {
  challenge?: object;
  /** The room adds `players` to a TV's progress, as a list of who has tried. A game that gives its own `players` here replaces that list. */
  progress?: object;
  results?: object;
  /** For a TV: what it may see of each player's tries, by player id. */
  tries?: Record<string, object>;
}

export interface GameRules<Data extends GameData = GameData> {
  /** The game's settings. Games that name the same one share it. */
  readonly options: Options;
  /** The stored format of its rounds. */
  readonly format: Format<RoundData<Data>>;
  readonly fewestPlayers?: number;
  /** How many rounds it has until a host chooses, if not five. */
  readonly usualRounds?: number;
  /** Its part in a game night. A game without this is left out of nights. */
  readonly night?: NightPart;
  /** For a game that can give everyone one word a round, and so can have a report. */
  readonly marking?: {
    /** The kind of report that these settings ask for, if any. */
    kind(options: Settings): ReportKind | undefined;
    entryOf(puzzle: Data["puzzle"]): Pick<PackWord, "word">;
    triesOf(state: Data["state"]): { wrong?: string[]; helped?: boolean };
  };
  /** True if later rounds or the podium read a round's attempts. Otherwise they are erased as the next round begins. */
  readonly keepsAttempts?: true;

  /** What the room keeps for the game, such as a record. `after` runs as each of its rounds ends. */
  readonly memory?: {
    format: Format<Data["memory"]>;
    after(round: RoundData<Data>, before: Data["memory"] | undefined): Data["memory"];
  };

  canPlay(player: PlayerInfo): boolean;
  /** How many rounds can be played with no repeat. */
  supply(context: DealContext<Data>): number;
  /** A round's first stage, or nothing if no word is left. */
  deal(context: DealContext<Data>): Stage<Data> | undefined;
  /** The puzzle for a player who enters a stage, first or late. A player who gets none sits the stage out. */
  assign(player: PlayerInfo, round: RoundData<Data>, context: DealContext<Data>): NewAssignment<Data> | undefined;
  /** The stage that follows when the time is up or everyone has finished. With none, the round is over. */
  nextStage?(round: RoundData<Data>, context: DealContext<Data>): Stage<Data> | undefined;
  /** How those who share a device play this stage. With no kind, they all look at one screen. */
  turnKind?(round: RoundData<Data>): TurnKind | undefined;
  /** The words that an assignment's players have seen, so that the room does not deal them again soon. */
  cards(assignment: Assignment<Data> & { round: RoundData<Data> }): Card[];

  judge(
    context: PuzzleContext<Data>,
    submission: Submission,
    state: Data["state"] | undefined,
    dealing: DealContext<Data>,
  ): Verdict<Data>;
  /** The answer to hand in for what a player had typed or built when the time ran out. */
  fromDraft?(context: PuzzleContext<Data>, draft: string, random: Random): string | undefined;
  readonly commands?: { [Command in GameCommand as Command["type"]]?: Move<Data, Command> | HostMove<Data, Command> };
  /** Takes down the work of a player whom a host has just removed. */
  withoutWorkOf?(moment: Moment<Data>, playerId: string): RoundData<Data>;
  /** What happens by itself: the times on a player's clock at which a view changes, and the round after them. */
  readonly timers?: {
    dueAtMs(moment: Moment<Data>): number[];
    run?(moment: Moment<Data>): RoundData<Data>;
  };

  score(round: RoundData<Data>): Score;
  /** A player's pace after a round that has ended, which the room keeps with their seat. */
  learnPace?(context: PuzzleContext<Data>, player: PlayerInfo): Pace | undefined;
  /** What the podium can say of these players, from the game's rounds. */
  highlights?(
    rounds: readonly RoundData<Data>[],
    playerIds: ReadonlySet<string>,
  ): { feats: Feat[] } & Pick<GameResult, "favourite" | "creations" | "favouriteEntry">;
  /** All that one player may know of the round. With no `playerId`, all that a TV may. */
  view(moment: Moment<Data>, playerId?: string): RoundView;
  /** What one of the preview's bots sends next, and after how long. */
  botMove?(
    context: PuzzleContext<Data>,
    state: Data["state"] | undefined,
    random: Random,
  ): Submission & { afterMs: number };
}

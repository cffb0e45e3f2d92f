import * as v from "valibot";
import type { GameViews, OptionalView } from "../protocol/game-views.ts";
import type { Level } from "../protocol/levels.ts";
import type { DictationMessage, GameResult, KeptCreation, Placement, ProgressMessage } from "../protocol/messages.ts";
import type { Format } from "../protocol/migrations.ts";
import type { ListLabel, PackWord } from "../protocol/pack.ts";
import type { Refusal } from "../protocol/refusal.ts";
import type { ReportKind } from "../protocol/reports.ts";
import type { GameType } from "../protocol/settings.ts";
import type { Text } from "../protocol/text.ts";
import type { Card, Shown } from "./deck.ts";
import type { Random } from "./random.ts";

/** A game's own data. The room stores it as JSON, and never looks inside. */
export interface GameData {
  type: GameType;
  puzzle: unknown;
  /** What it remembers of one player's tries in a round. */
  state: unknown;
  /** What belongs to a whole round, such as its stage. */
  shared?: unknown;
  /** What it remembers of a seat between games. */
  memory?: unknown;
}

type Views<Data extends GameData> = GameViews[Data["type"]];

/** A puzzle, and who is on it. */
export interface Assignment<Data extends GameData = GameData> {
  id: string;
  playerIds: string[];
  level: Level;
  puzzle: Data["puzzle"];
}

export interface NewAssignment<Data extends GameData = GameData> extends Assignment<Data> {
  /** The player's state to begin with. */
  state?: Data["state"];
  /** They have nothing to send in this stage, so it does not wait for them. */
  finished?: boolean;
}

export interface Attempt<Data extends GameData = GameData> {
  state?: Data["state"];
  finished: boolean;
}

export interface RoundData<Data extends GameData = GameData> {
  assignments: Assignment<Data>[];
  /** By player id. A player who has done nothing worth remembering has none. */
  attempts: Record<string, Attempt<Data>>;
  /** In order of arrival. */
  solverIds: string[];
  shared?: Data["shared"];
}

export interface PlayerInfo<Data extends GameData = GameData> {
  id: string;
  level: Level;
  notReading?: boolean;
  isAway?: boolean;
  /** In a finale: their points so far, as a share of the leader's. */
  lead?: number;
  memory?: Data["memory"];
}

/** What a game may know of the room that it is played in. */
export interface DealContext<Data extends GameData = GameData> {
  options: Views<Data>["options"];
  /** `list` is there for the room's own words. */
  pack: { deck: string; words: readonly PackWord[]; language: string; list?: ListLabel };
  players: readonly PlayerInfo<Data>[];
  /** Those who have left this game. What they made or earned stands. */
  leftIds: readonly string[];
  /** The levels that have a player. With nobody here, any may yet come. */
  levels: readonly Level[];
  shown: Shown;
  /** Its rounds so far, since Start was pressed. */
  rounds: readonly RoundData<Data>[];
  /** Of the stage in play. */
  clock: { elapsedMs: number; durationMs: number | null };
  random: Random;
}

/** One assignment, at one moment of its stage. Time spent paused is not counted. */
export interface PuzzleContext<Data extends GameData = GameData> extends Assignment<Data> {
  round: RoundData<Data>;
  elapsedMs: number;
  durationMs: number | null;
  /** How many leading letters help has put in place for this player. */
  givenCount?: number;
}

/** The start of a round, or of a later stage of it. */
export interface Stage<Data extends GameData = GameData> extends Partial<RoundData<Data>> {
  seconds: number;
  /** An extra round, with no points or stars. */
  warmUp?: true;
}

export interface Submission {
  answer: string;
  /** Which of a round's several puzzles it is for. */
  wordNumber?: number;
  /** How long the player has gone with no pause and no break in their link. */
  undisturbedMs?: number;
}

/** A player has solved the round when a verdict is both correct and finished. */
export interface Verdict<Data extends GameData = GameData> {
  correct: boolean;
  finished?: boolean;
  reason?: string;
  message?: Text | string;
  /** Left out of a verdict that finishes nothing, nothing is written. */
  state?: Data["state"];
  detail?: Views<Data>["verdict"];
  /** An answer that the state already holds. It is told its result again, even once play has stopped. */
  isRepeat?: true;
}

export interface Score {
  placements: Placement[];
  /** By player id, with or without a place. */
  points: Record<string, number>;
  /** Left out, a star needs a solver, and a gold one needs everyone to be. */
  star?: boolean;
  gold?: boolean;
  /** Those who got everything right. Left out, those who have a place. */
  flawlessIds?: string[];
  /** By player id, in a race: how far each got, from 0 to 1. */
  distances?: Record<string, number>;
}

/** Something to honour on the podium. Of those with one title, only the most `merit` counts. */
export interface Feat {
  playerId: string;
  title: string;
  detail: string;
  merit: number;
  /** Used only for a player who has nothing better. */
  minor?: boolean;
  /** For the recap card. */
  creation?: GameResult["favourite"];
}

export interface Option<Value> {
  schema: v.GenericSchema<Value>;
  default: Value;
}

export const ON: Option<boolean> = { schema: v.boolean(), default: true };
export const OFF: Option<boolean> = { schema: v.boolean(), default: false };

/** The room owns seats, clocks, the order of arrival and stars. A game owns the rest. */
export interface PartyGame<Data extends GameData = GameData> {
  /** On the wire these sit among the room's settings. Games that name the same option are set together. */
  readonly options: { [Name in keyof Views<Data>["options"]]: Option<Views<Data>["options"][Name]> };
  readonly format: Format<RoundData<Data>>;
  readonly playsOnTv: boolean;
  readonly fewestPlayers?: number;
  /** How many it has unless a host says, and in a game night. Left out, 5 and 1. */
  readonly rounds?: { usual?: number; night?: number };
  /** It ends a game night, and makes a head start of each player's `lead`. */
  readonly isFinale?: true;
  /** True if a later solver can outrank an earlier one, so that no place is told until the results. */
  readonly placesAtReveal: boolean;
  /** Otherwise a round's attempts are forgotten as the next begins. */
  readonly keepsAttempts?: true;
  /** Otherwise the room gives a player who is not reading yet a picture word of its own. */
  readonly dealsPictures?: true;
  /** `learn` runs for each player as a round ends, and its result is kept with the seat. */
  readonly memory?: {
    format: Format<Data["memory"]>;
    learn(context: PuzzleContext<Data>, player: PlayerInfo<Data>): Data["memory"];
  };

  /** How many rounds can be played with no repeat. */
  supply(context: DealContext<Data>): number;
  /** How many rounds it has, whatever the room's setting says. */
  fixedRounds?(context: DealContext<Data>): number | undefined;
  /** Nothing if no word is left, as when another game of a mixed one has shown the last of a short pack. */
  deal(context: DealContext<Data>): Stage<Data> | undefined;
  /** For each player who enters, first or late: one of the round's assignments or a new one. None sits the stage out. */
  assign(player: PlayerInfo<Data>, round: RoundData<Data>, context: DealContext<Data>): NewAssignment<Data> | undefined;
  /** The time that a puzzle needs. The clock grows to it when someone joins late. */
  secondsFor?(assignment: Assignment<Data>): number;
  /** Asked when a stage's time is up or everyone has finished. With none, the round is over. */
  nextStage?(round: RoundData<Data>, context: DealContext<Data>): Stage<Data> | undefined;
  /** What its players have seen, so that the room does not deal it again soon. */
  cards(context: PuzzleContext<Data>): Card[];

  judge(
    context: PuzzleContext<Data>,
    submission: Submission,
    state: Data["state"] | undefined,
    dealing: DealContext<Data>,
  ): Verdict<Data>;
  /** Another puzzle in place of one that the player is stuck on. */
  swap?(
    context: PuzzleContext<Data>,
    wordNumber: number,
    state: Data["state"],
    dealing: DealContext<Data>,
  ): { state: Data["state"] } | Refusal;
  /** How many leading letters would be in place after one more from help; nothing if no more can be given. */
  nextLetter?(context: PuzzleContext<Data>): number | undefined;
  /** The tiles from which a player who has finished can make bonus words, and the words that do not count as one. */
  bonusLetters?(
    context: PuzzleContext<Data>,
    state: Data["state"] | undefined,
  ): { tiles: string[]; words: string[] } | undefined;
  /** The answer to hand in for what a player had typed when the time ran out. */
  fromDraft?(context: PuzzleContext<Data>, draft: string, random: Random): string | undefined;
  /** The `wordNumber` by which a command names the stage in play. */
  stageNumber?(round: RoundData<Data>): number;
  creations?(rounds: readonly RoundData<Data>[]): KeptCreation[];
  score(round: RoundData<Data>): Score;
  /** Left out, the room honours the longest answer. */
  feats?(rounds: readonly RoundData<Data>[], playerIds: ReadonlySet<string>): Feat[];
  /** How long the player needs for a word, for balancing teams. */
  paceMs?(player: PlayerInfo<Data>): number;
  /** For a game that gives everyone one word a round, and so can have a report. */
  readonly marking?: {
    /** None, if these options ask for no report. */
    kind(options: Views<Data>["options"]): ReportKind | undefined;
    wordOf(context: PuzzleContext<Data>): string;
    triesOf(state: Data["state"]): { wrong?: string[]; helped?: boolean };
  };
  /** Whether the key's holder runs it as a teacher, and is no player. */
  hostSitsOut?(options: Views<Data>["options"]): boolean;
  /** The word to say. A game that has one is a test: it ranks nobody, and is left out of nights and the history. */
  dictate?(context: PuzzleContext<Data>): Omit<DictationMessage, "type" | "roundId">;

  stageView?(round: RoundData<Data>): OptionalView<Data["type"], "stageView"> & object;
  roundResults?(round: RoundData<Data>): OptionalView<Data["type"], "roundResults"> & object;
  publicView(context: PuzzleContext<Data>): Views<Data>["publicView"];
  playerView(context: PuzzleContext<Data>, state: Data["state"] | undefined): Views<Data>["playerView"];
  tvProgress(state: Data["state"] | undefined): Views<Data>["tvProgress"];
  /** What each player's own `progress` adds, by player id. */
  playerProgress?(round: RoundData<Data>): Map<string, Partial<ProgressMessage>>;
  reveal(context: PuzzleContext<Data>): Views<Data>["reveal"] & { answer: string };
  /** A solver's word, where it may not be the answer shown. Only they are sent it, as it may be unfit for the TV. */
  ownAnswer?(state: Data["state"]): string | undefined;
  /** The elapsed time at which a view next changes by itself. */
  nextChangeMs?(context: PuzzleContext<Data>): number | undefined;

  /** What one of the preview's bots sends next, and after how long. */
  botMove(context: PuzzleContext<Data>, state: Data["state"] | undefined, random: Random): BotMove;
}

export interface BotMove extends Submission {
  afterMs: number;
}

// The interface between a room and its modes. A mode decides what is played next, who plays, who may do what, and the result.
import type { PlayerInfo } from "../games/game-rules.ts";
import type { Options } from "../games/kit/options.ts";
import type { ViewMessage } from "../protocol/messages.ts";
import type { Refusal } from "../protocol/refusal.ts";
import type { Command } from "../protocol/schemas/commands.ts";
import type { GameType, Settings } from "../protocol/settings.ts";
import type { RuleContext, StepContext } from "../room/context.ts";
import type { GameState, Room, Round } from "../room/state.ts";
import type { MarkedWord } from "./lesson/marking.ts";

/** Something that a rule has decided, and that is stored outside the room's own state. */
export type Effect = MarkedWord;

/** How a round came to its end, if not by its clock or by everyone finishing. */
export type Cut = "skipped" | "ended";

/** Who is here to play, and what they could play. */
export interface LineUp {
  room: Room;
  players: readonly PlayerInfo[];
  /** How many rounds of a game can be played with no word repeated. It is 0 if too few of the players can play it. */
  mostRounds(gameType: GameType): number;
}

export interface Viewer {
  /** Absent for a TV or a teacher, who watch the whole round. */
  playerId?: string;
  hasKey: boolean;
}

export interface Mode {
  /** The mode's settings. */
  readonly options: Options;
  /** True if its games have winners, and so go into the room's history. */
  readonly isRanked: boolean;
  /** True if each game is one turn of a longer evening, and should be short. */
  readonly isBrief?: true;
  /** Whether these settings ask for this mode. The first in the registry that says so is played. */
  isPicked(settings: Settings): boolean;
  /** The game of each round. */
  plan(lineUp: LineUp): GameType[];
  /** Whether the key's holder runs the game as its teacher, and does not play. */
  hasTeacher?(settings: Settings): boolean;
  /** Whether the room must have no stand-in, and hand a seat over only on the key's say. */
  needsKey?(room: Room): boolean;
  /** Whether everyone has the same word and is marked on it, so that no two may share a device. */
  needsOwnDevices?(settings: Settings): boolean;
  whyNotStart?(room: Room, context: RuleContext): Refusal | undefined;
  /** Refuses a player's command that has no place in this mode. */
  whyNot?(room: Room, command: Command): Refusal | undefined;
  /** A new game's `modeData`. */
  dataFor?(room: Room, plan: readonly GameType[], now: number): unknown;
  /** Does what has fallen due in the mode, and gives the same room if nothing has. */
  catchUp?(room: Room, context: RuleContext): Room;
  /** In a round that gives head starts: the share of the course that each player has been given, by player id. */
  headStarts?(room: Room, game: GameState): Record<string, number> | undefined;
  /** Runs as a round ends. What it returns is kept as the result's `modeData`. */
  endRound?(room: Room, game: GameState, round: Round, context: StepContext, cut?: Cut): unknown;
  /** The game as it goes to the podium, with its `result`. */
  finish(room: Room, game: GameState): GameState;
  /** Gives the function that adds to each viewer's messages, or takes from them. `game` is in play or on the podium. */
  view?(state: {
    room: Room;
    game: GameState | null;
    plan: GameType[];
    now: number;
  }): (messages: ViewMessage[], viewer: Viewer) => ViewMessage[];
}

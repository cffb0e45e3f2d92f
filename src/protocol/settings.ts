import type { GameViews } from "./game-views.ts";
import type { Level } from "./levels.ts";
import type { PackName } from "./pack.ts";
import type { ThemeName } from "./themes.ts";

export const GAME_TYPES = [
  "word-scramble",
  "nag-a-ram",
  "ghotidle",
  "sleigh-race",
  "spell-it-wrong",
  "say-it",
  "stands-for",
  "spelling-test",
] as const;
export type GameType = (typeof GAME_TYPES)[number];
export type GameChoice = GameType | "game-night";
/** What a past game was. A room's history may hold "mixed", which can no longer be picked. */
export type PastChoice = GameChoice | "mixed";

/** How a room plays its games: one by itself, a night of several, a spelling list with tiles, or a spelling test. */
export type ModeName = "single" | "night" | "practice" | "test";

export const TEAM_COUNTS = { min: 2, max: 6 } as const;

/** The settings that are no single game's own. */
interface RoomSettings {
  gameType: GameChoice;
  totalQuestions: number;
  /** "auto" is each game's own time, and null is no clock. */
  roundSeconds: number | "auto" | null;
  /** Null waits for a host. */
  resultsSeconds: number | null;
  pack: PackName;
  theme: ThemeName | "auto";
  /** Whether the rules of a game that the room has never played wait for the players to be ready. */
  waitForReady: boolean;
  /** One level for all. */
  tier: Level | null;
  standIn: boolean;
  teams: number | null;
  /** Whether a night's games are picked for who is here. Setting `nightGames` turns it off. */
  autoNight: boolean;
  /** A host's own list of a night's games, in order, before its finale. */
  nightGames: GameType[];
  help: boolean;
  /** Whether the key's holder plays a spelling list, and is not its teacher. */
  hostPlays: boolean;
  /** The one setting that can change during a game. */
  reactions: boolean;
}

type EveryGamesOptions = { [Game in GameType]: (options: GameViews[Game]["options"]) => void }[GameType] extends (
  options: infer All,
) => void
  ? All
  : never;

/** The room's settings and every game's options are one flat object. */
export type Settings = RoomSettings & EveryGamesOptions;

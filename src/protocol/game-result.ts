// How a game ended: its standings and awards, as the podium shows them and the room's history keeps them.
import type { GameType, PastChoice } from "./settings.ts";
import type { RevealedCreation } from "./spell-it-wrong.ts";
import type { FavouriteEntry } from "./stands-for.ts";
import type { MessageId } from "./text.ts";

export interface TeamStanding {
  team: number;
  /** Its members' mean, to two decimals. */
  score: number;
  rank: number;
  playerIds: string[];
  /** Once a finale has been run: its members' mean points in it, and then their mean distance, decide the rank. */
  finalePoints?: number;
  distance?: number;
}

/** Who won most in one of a night's games. */
export interface Crown {
  gameType: GameType;
  playerIds: string[];
}

type AwardIdIn<Id> = Id extends `award.${infer Name}.title` ? Name : never;

/** An award as a room keeps it. Its words are the catalogue's `award.<id>.title` and `award.<id>.detail`. */
export interface StoredAward {
  id: AwardIdIn<MessageId>;
  params?: Record<string, string | number>;
}

export interface Award extends StoredAward {
  title: string;
  detail: string;
}

export interface FinalStanding<Given = Award> {
  playerId: string;
  name: string;
  score: number;
  rank: number;
  look: number;
  solved: number;
  firsts: number;
  lettersGiven?: number;
  bonusWords?: number;
  team?: number;
  /** After a finale: how far they got, from 0 to 1. */
  distance?: number;
  /** True of this game, and given to nobody else. Missing where there is nothing to say of their play. */
  award?: Given;
}

/** A player's odd spelling, as it is kept after its game. */
export type KeptCreation = Pick<RevealedCreation, "id" | "authorId" | "phonetic" | "word" | "picture">;

export interface GameResult<Given = Award> {
  standings: FinalStanding<Given>[];
  rounds: number;
  teamStandings?: TeamStanding[];
  crowns?: Crown[];
  /** The ranks follow a finale, and not the scores. */
  byFinale?: true;
  favourite?: KeptCreation;
  favouriteEntry?: FavouriteEntry;
  /** Every creation that was shown, so that one can still be sent to a friend. */
  creations?: KeptCreation[];
  ornaments?: number;
  stars: number;
  goldStars: number;
}

export interface PastGame {
  endedAt: number;
  gameType: PastChoice;
  /** The game of each round. */
  plan?: GameType[];
  playerCount: number;
  winners: string[];
  stars: number;
}
